"""A move as the words of its notation. Each word is an action."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.state import Move
from skerry.games.survive.rules.moves import (
    PLAY,
    RIDE,
    SAIL,
    names_only_a_hex,
    source_of,
    subject_of,
    target_of,
    verb_of,
)
from skerry.games.survive.rules.pieces import DOLPHIN_TILE

# The verbs of decisions come first, numbered as the engine does.
FIRST_TILE: Final = 15
FIRST_PAWN: Final = 22  # After the last pawn comes nobody, which a dolphin with no rider is given.
FIRST_HEX: Final = 63


def word_of(move: Move, place: i64) -> i64:
    verb = verb_of(move)
    if place == 0:
        return verb
    if verb == PLAY:
        return FIRST_TILE + subject_of(move) - DOLPHIN_TILE if place == 1 else _journey(move, place - 1)
    if verb == SAIL or (verb == RIDE and place <= 2):
        return _journey(move, place)
    if verb == RIDE or (place == 1 and not names_only_a_hex(verb)):
        return FIRST_PAWN + subject_of(move)
    return FIRST_HEX + target_of(move)


def _journey(move: Move, leg: i64) -> i64:
    return FIRST_HEX + (source_of(move) if leg == 1 else target_of(move))
