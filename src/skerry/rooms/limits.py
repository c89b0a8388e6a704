"""How much the rooms take on. docs/hosting.md states these figures."""

from dataclasses import dataclass

from skerry.core.io.files import MAX_BYTES

MAX_TOKENS = 10_000
MAX_PLAY_MOVES = 100
MAX_TAP_LENGTH = 100
MAX_BODY_BYTES = 64_000
"""Unless a route takes a file or a list of tokens."""
MAX_FILE_BYTES = MAX_BYTES
MAX_TOKEN_LIST_BYTES = 400_000
SMALL_FILE_BYTES = 8_000
"""A file up to this size is checked in the time of a few moves, whatever it holds."""


@dataclass(frozen=True, slots=True)
class Limits:
    stored_rooms: int = 200_000
    stored_bytes: int = 10_000_000_000
    idle_rooms: int = 1_000
    idle_steps: int = 1_000_000
    idle_seconds: float = 60
    watchers: int = 50
    hello_seconds: float = 10
    send_seconds: float = 20
    running_commands: int = 16
    bot_turn_moves: int = 500


def unlimited() -> None:
    """In place of a rate limit, which is a function that refuses when it is called too often."""
