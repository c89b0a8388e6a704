"""Remembers how moves are written, since writing or reading one costs far more than playing it."""

from collections.abc import Callable
from typing import Any, Final

from skerry.core.native.search_support import LOCAL, NO_MOVE, SearchSupport
from skerry.core.native.state import Move, State, moves_of

_MOST_REMEMBERED: Final = 50_000


class Notation:
    def __init__(self, support: SearchSupport, write_move: Callable[[Any, int], str]) -> None:
        self._support = support
        self._write_move = write_move
        self._texts: dict[int, str] = {}  # By code.
        self._codes: dict[str, int] = {}

    def write(self, state: State, move: Move) -> str:
        code = self._support.code(state, move)
        known = self._texts.get(code)
        if known is not None:
            return known
        text = self._write_move(state, move)
        if code < LOCAL:
            if len(self._texts) >= _MOST_REMEMBERED:
                self._texts.clear()
                self._codes.clear()
            self._texts[code] = text
            self._codes[text] = code
        return text

    def write_all(self, state: State) -> list[str]:
        """The actor's moves."""
        moves = moves_of(state)
        return [self.write(state, moves.items[index]) for index in range(moves.count)]

    def recall(self, state: State, text: str) -> Move:
        """The legal move that has been written exactly so, or NO_MOVE."""
        code = self._codes.get(text)
        if code is None:
            return NO_MOVE
        return self._support.find(state, moves_of(state), code)
