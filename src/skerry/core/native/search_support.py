"""What the engine of a game adds, so that programs can search it."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.rng import Rng
from skerry.core.native.state import Move, Moves, SeatIndex, State

LOCAL: Final = 1 << 60
"""Added to a code that means something only in its own state."""
NO_MOVE: Final = -1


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

    def code(self, state: State, move: Move) -> i64:
        """A number for a move which, unless it is LOCAL, has the same notation in every state."""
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

    def find(self, state: State, moves: Moves, code: i64) -> Move:
        """The one of `moves` that has this code, or NO_MOVE."""
        for index in range(moves.count):
            if self.code(state, moves.items[index]) == code:
                return moves.items[index]
        return NO_MOVE

    def actions(self, state: State, moves: Moves) -> list[int]:
        """The numbers that programs see for all of a state's moves."""
        return [self.code(state, moves.items[index]) for index in range(moves.count)]

    def move_for(self, state: State, moves: Moves, action: i64) -> Move:
        """The one of `moves` that an action stands for, or NO_MOVE."""
        return self.find(state, moves, action)
