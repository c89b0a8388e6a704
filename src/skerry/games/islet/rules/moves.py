"""A move as one integer: a verb, the cell that it names if any, and what else it says."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.state import Move
from skerry.games.islet.rules.grid import NOWHERE, Cell
from skerry.games.islet.rules.pieces import Bundle, Tile, one

# A verb that says nothing more is a whole move. The comments give each one's `detail`.
END: Final = 0
PLACE: Final = 1  # A tile.
DRAW: Final = 2  # A tile.
DISCARD: Final = 3  # A card.
WALK: Final = 4  # The bundle of cards paid.
LAY: Final = 5  # The bundle of cards paid.
SECURE: Final = 6  # A card.
RELEASE: Final = 7  # A card.
START: Final = 8
TOLL: Final = 9  # Three tiles: see `toll_of`.
TOLL_BAG: Final = 10
JUMP: Final = 11  # The bundle of cards paid.
MEET: Final = 12  # A condition card.
REVEAL: Final = 13  # A condition card.

_VERB_BITS: Final = 4
_VERB: Final = (1 << _VERB_BITS) - 1
_DETAIL_SHIFT: Final = 14  # Above the verb and the cell. As a literal, it compiles to a constant.
_TILE_BITS: Final = 4
_TILE: Final = (1 << _TILE_BITS) - 1


def move_of(verb: i64, detail: i64) -> Move:
    return verb | (detail << _DETAIL_SHIFT)


def move_at(verb: i64, cell: Cell, detail: i64) -> Move:
    return move_of(verb, detail) | (cell << _VERB_BITS)


def verb_of(move: Move) -> i64:
    return move & _VERB


def cell_of(move: Move) -> Cell:
    return (move >> _VERB_BITS) & NOWHERE


def detail_of(move: Move) -> i64:
    return move >> _DETAIL_SHIFT


def toll_of(first: Tile, second: Tile, third: Tile) -> Move:
    """The toll of three tiles, given in rising order."""
    return move_of(TOLL, first | (second << _TILE_BITS) | (third << (2 * _TILE_BITS)))


def tiles_tolled(move: Move) -> Bundle:
    """The bundle that a `toll_of` boxes."""
    tiles = detail_of(move)
    return one(tiles & _TILE) + one((tiles >> _TILE_BITS) & _TILE) + one(tiles >> (2 * _TILE_BITS))
