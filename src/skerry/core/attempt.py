"""One turn played apart from any game, as in a puzzle."""

from typing import Any

from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Json
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.native.state import State

MOST_MOVES = 200
"""Walking about is free in some games, so a turn has no length of its own."""


class Attempt:
    """The decisions of the seat that acts at a table. It stops before any die is rolled or tile drawn."""

    def __init__(self, ruleset: Ruleset[Any], start: State) -> None:
        self.match = Match(ruleset, start, "", manual=True)
        self.seat = int(start.actor())

    @property
    def open(self) -> bool:
        return self.match.to_move == self.seat and self.match.state.turn == self.match.start.turn

    @property
    def view(self) -> Json:
        return self.match.view(self.seat)

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(str(step.entry) for step in self.match.steps)

    def play(self, *moves: str) -> "Attempt":
        for move in moves:
            self.check_open()
            self.match.play(move)
        return self

    def check_open(self) -> None:
        if not self.open:
            raise IllegalMove(_("a puzzle lasts one turn, and that turn is over"))
