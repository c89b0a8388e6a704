"""A move as one integer: a verb, a subject, and up to two hexes."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.state import Move
from skerry.games.survive.rules.board import Hex

END: Final = 0
WALK: Final = 1
BOARD: Final = 2
SWIM: Final = 3
RESCUE: Final = 4
DRAG: Final = 5
SAIL: Final = 6
RIDE: Final = 7
FLIP: Final = 8
BUILD: Final = 9
PICK: Final = 10
PLAY: Final = 11
PLACE_BOAT: Final = 12
SINK: Final = 13
PLACE_SQUID: Final = 14
VALUE: Final = 15
ROLL: Final = 16
BACK: Final = 17
CREATURE: Final = 18

_FIELD: Final = 0xFF


def encode(verb: i64, subject: i64, source: Hex, target: i64) -> Move:
    """The subject is a pawn, a back or a die's face. The target of a `value` is the value."""
    return verb | subject << 8 | source << 16 | target << 24


def verb_of(move: Move) -> i64:
    return move & _FIELD


def subject_of(move: Move) -> i64:
    return move >> 8 & _FIELD


def source_of(move: Move) -> Hex:
    return move >> 16 & _FIELD


def target_of(move: Move) -> Hex:
    return move >> 24


def is_action(verb: i64) -> bool:
    """S10: a verb of the players' phase, other than `end`."""
    return (verb >= WALK and verb <= BUILD) or verb == PLAY


def names_only_a_hex(verb: i64) -> bool:
    return verb == BUILD or verb == PLACE_BOAT or verb == SINK or verb == PLACE_SQUID
