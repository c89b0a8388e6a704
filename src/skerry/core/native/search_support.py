"""What the engine of a game adds, so that programs can search it."""

from typing import Any, Final

from mypy_extensions import i64

from skerry.core.native.rng import Rng
from skerry.core.native.state import Move, Moves, SeatIndex, State

LOCAL: Final = 1 << 60
"""Added to an action that means something only in its own state."""
NO_MOVE: Final = -1

_SLOTS: Final = 16_381  # A prime.
_NUMBERS: Final[list[Any]] = [0] * _SLOTS
"""Actions as Python objects, each at its remainder by `_SLOTS`."""


class KeyWriter:
    """Numbers as bytes (signed LEB128), so that two lists of them are equal only if their bytes are."""

    def __init__(self) -> None:
        self._bytes: list[int] = []

    def add(self, number: i64) -> None:
        while number < -64 or number >= 64:
            self._bytes.append(number & 127 | 128)
            number >>= 7
        self._bytes.append(number & 127)

    def flag(self, value: bool) -> None:
        self.add(i64(1) if value else i64(0))

    def written(self) -> bytes:
        return bytes(self._bytes)


class SearchSupport:
    """It keeps nothing, so one serves every state of its game."""

    def action(self, state: State, move: Move) -> i64:
        """The number that programs see. Unless it is LOCAL, it has the same notation in every state."""
        return move

    def write_key(self, state: State, out: KeyWriter) -> None:
        """Write all that the rest of the game depends on, but the options, and nothing of its past."""
        raise NotImplementedError

    def redeal(self, state: State, seat: SeatIndex, rng: Rng) -> None:
        """Deal afresh, in place, whatever the seat does not know."""

    def layout(self, state: State) -> list[list[int]]:
        """What a position does not say, and the order of the moves depends on."""
        return []

    def restore_layout(self, state: State, layout: list[list[int]]) -> None:
        """Give a state the `layout` of another with the same position."""

    def actions(self, state: State, moves: Moves) -> list[int]:
        """The action of each move. Making numbers costs more than listing moves, so they are reused."""
        items, numbers = moves.items, _NUMBERS
        actions: list[Any] = [None] * moves.count
        for index in range(moves.count):
            action = self.action(state, items[index])
            slot = action % _SLOTS
            number = numbers[slot]
            held: i64 = number
            if held != action:
                number = action
                numbers[slot] = number
            actions[index] = number
        return actions

    def find(self, state: State, moves: Moves, action: i64) -> Move:
        """The one of `moves` that an action stands for, or NO_MOVE."""
        for index in range(moves.count):
            if self.action(state, moves.items[index]) == action:
                return moves.items[index]
        return NO_MOVE
