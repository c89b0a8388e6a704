"""Sets of hexes, side by side in one array, so that a figure or a tile is found without a search."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, filled, lowest
from skerry.core.vec import vec
from skerry.games.survive.rules.board import HEXES, Hex

# The board is too large for the bits of one integer.
_WORDS: Final = 3
_HEXES_A_WORD: Final = 45


def empty_sets(count: i64) -> vec[i64]:
    return filled(count * _WORDS, 0)


def include(sets: vec[i64], which: i64, hex: Hex) -> None:
    sets[which * _WORDS + hex // _HEXES_A_WORD] |= bit(hex % _HEXES_A_WORD)


def exclude(sets: vec[i64], which: i64, hex: Hex) -> None:
    sets[which * _WORDS + hex // _HEXES_A_WORD] &= ~bit(hex % _HEXES_A_WORD)


def first_from(sets: vec[i64], which: i64, start: Hex) -> Hex:
    """A set's first member from `start` on, in reading order. HEXES if it has none."""
    word = start // _HEXES_A_WORD
    members = sets[which * _WORDS + word] & -bit(start % _HEXES_A_WORD)
    while not members:
        word += 1
        if word == _WORDS:
            return HEXES
        members = sets[which * _WORDS + word]
    return word * _HEXES_A_WORD + lowest(members)
