"""S17 and S34: turning pawns face up, and the count."""

from mypy_extensions import i64

from skerry.core.native.state import Moves
from skerry.games.survive.rules.board import SIDES, Hex, neighbour
from skerry.games.survive.rules.moves import VALUE, encode
from skerry.games.survive.rules.pieces import (
    ABSENT,
    FACE_DOWN,
    HIGHEST_VALUE,
    NO_PAWN,
    PAWNS,
    PAWNS_OF_VALUE,
    PER_COLOUR,
    Pawn,
    PawnSet,
    colour_of,
)
from skerry.games.survive.rules.table import Table


def unseen_values(table: Table, colour: i64, value: i64) -> i64:
    """How many pawns of a colour have this value and are not face up."""
    count = PAWNS_OF_VALUE[value]
    for pawn in range(colour * PER_COLOUR, (colour + 1) * PER_COLOUR):
        if table.values[pawn] == value:
            count -= 1
    return count


def list_values(table: Table, pawn: Pawn, out: Moves) -> None:
    """S17: weighted by the values of the pawn's colour that are not yet face up."""
    for value in range(1, i64(HIGHEST_VALUE + 1)):
        out.add_outcome(encode(VALUE, pawn, 0, value), unseen_values(table, colour_of(pawn), value))


def face_down_near(table: Table, hex: Hex) -> PawnSet:
    """S17: the pawns that a free flip may turn, in the last one's hex or an adjacent one.

    S35: with `flips = tiles`, only from a tile, and only those on tiles.
    """
    if table.settings.flips_by_tile:
        if not table.is_tile(hex):
            return 0
        return (table.crowds[hex] | table.ashore_beside(hex)) & ~table.face_up
    pawns = table.crowds[hex]
    for side in range(i64(SIDES)):
        pawns |= table.crowds[neighbour(hex, side)]
    return pawns & ~table.face_up


def next_to_count(table: Table) -> Pawn:
    """S34: the pawns that are still face down are turned in id order. NO_PAWN once all are."""
    for pawn in range(i64(PAWNS)):
        if table.values[pawn] == FACE_DOWN and table.where[pawn] != ABSENT:
            return pawn
    return NO_PAWN


def points(table: Table, pile: i64) -> i64:
    """What the face-up pawns of SAVED or DEAD are worth."""
    total: i64 = 0
    for pawn in range(i64(PAWNS)):
        if table.where[pawn] == pile:
            total += table.values[pawn]
    return total
