"""S17 and S34: turning pawns face up, and the count."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, lowest, rest
from skerry.core.native.state import Moves
from skerry.games.survive.rules.board import ALL_SIDES, Hex, ring_of
from skerry.games.survive.rules.moves import VALUE, encode
from skerry.games.survive.rules.pieces import (
    ABSENT,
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

_TALLY_BITS: Final = 4


def unseen_values(table: Table, colour: i64, value: i64) -> i64:
    """How many pawns of a colour have this value and are not face up."""
    return _unseen(_tally_of_values(table, colour), value)


def _tally_of_values(table: Table, colour: i64) -> i64:
    """How many pawns of a colour show each value, a few bits to a value."""
    tally: i64 = 0
    for pawn in range(colour * PER_COLOUR, (colour + 1) * PER_COLOUR):
        tally += bit(table.values[pawn] * _TALLY_BITS)
    return tally


def _unseen(tally: i64, value: i64) -> i64:
    return PAWNS_OF_VALUE[value] - (tally >> value * _TALLY_BITS & bit(_TALLY_BITS) - 1)


def list_values(table: Table, pawn: Pawn, out: Moves) -> None:
    """S17: weighted by the values of the pawn's colour that are not yet face up."""
    tally = _tally_of_values(table, colour_of(pawn))
    for value in range(1, i64(HIGHEST_VALUE + 1)):
        out.add_outcome(encode(VALUE, pawn, 0, value), _unseen(tally, value))


def face_down_near(table: Table, hex: Hex) -> PawnSet:
    """S17: the pawns that a free flip may turn, in the last one's hex or an adjacent one.

    S35: with `flips = tiles`, only from a tile, and only those on tiles.
    """
    if table.settings.flips_by_tile:
        if not table.is_tile(hex):
            return 0
        return (table.crowds[hex] | table.ashore_beside(hex)) & ~table.face_up
    return (table.crowds[hex] | table.pawns_on(ring_of(hex), ALL_SIDES)) & ~table.face_up


def next_to_count(table: Table) -> Pawn:
    """S34: the pawns that are still face down are turned in id order. NO_PAWN once all are."""
    pawns = (bit(PAWNS) - 1) & ~table.face_up
    while pawns:
        if table.where[lowest(pawns)] != ABSENT:
            return lowest(pawns)
        pawns = rest(pawns)
    return NO_PAWN


def points(table: Table, pile: i64) -> i64:
    """What the face-up pawns of SAVED or DEAD are worth."""
    total: i64 = 0
    for pawn in range(i64(PAWNS)):
        if table.where[pawn] == pile:
            total += table.values[pawn]
    return total
