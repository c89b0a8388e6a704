"""A move as the words of its notation, with a slot for its cell. Each word is an action."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.state import Move
from skerry.games.islet.encoding.slots import Slots
from skerry.games.islet.rules import moves
from skerry.games.islet.rules.pieces import TILE_KINDS, Bundle, count

# The verbs come first, numbered as the engine does. Two numbers are free for other words.
PAID: Final = 2  # That of a draw, which is no decision. It follows the last card of a price.
BAG: Final = 10  # That of the toll from the bag, which is spelt with two words.
FIRST_CARD: Final = 13
FIRST_TILE: Final = 19
FIRST_CONDITION: Final = 28
FIRST_SLOT: Final = 41


def word_of(move: Move, place: i64, slots: Slots) -> i64:
    verb = moves.verb_of(move)
    if verb == moves.TOLL_BAG:
        return i64(moves.TOLL) if place == 0 else i64(BAG)
    if place == 0:
        return verb
    if verb == moves.PLACE and place == 1:
        return FIRST_TILE + moves.detail_of(move)
    if verb == moves.WALK or verb == moves.JUMP:
        return _slot(move, slots) if place == 1 else _piece(moves.detail_of(move), place - 2, FIRST_CARD)
    if verb == moves.PLACE or verb == moves.START:
        return _slot(move, slots)
    if verb == moves.LAY:
        return _piece(moves.detail_of(move), place - 1, FIRST_CARD)
    if verb == moves.TOLL:
        return _piece(moves.tiles_tolled(move), place - 1, FIRST_TILE)
    return moves.detail_of(move) + (i64(FIRST_CONDITION) if verb == moves.MEET else i64(FIRST_CARD))


def _slot(move: Move, slots: Slots) -> i64:
    return FIRST_SLOT + slots.slot_of[moves.cell_of(move)]


def _piece(bundle: Bundle, index: i64, first_word: i64) -> i64:
    """The pieces of a bundle are spelt in rising order."""
    for kind in range(i64(TILE_KINDS)):
        index -= count(bundle, kind)
        if index < 0:
            return first_word + kind
    return PAID
