"""A puzzle is a position from the editor, and something to achieve in its first turn."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any, Generic

from skerry.core.contracts.artist import Rect
from skerry.core.contracts.ruleset import S
from skerry.core.io.fields import Json
from skerry.core.language import N_
from skerry.core.native.state import State

SOLVER = 0
"""The seat that plays a puzzle."""


class Grade(Enum):
    EASY = N_("Easy")
    MEDIUM = N_("Medium")
    HARD = N_("Hard")


@dataclass(frozen=True)
class Goal(Generic[S]):
    """Something to get more of."""

    count: Callable[[S], int]
    """How much of it the solver has. It reads nothing that is hidden."""
    words: Callable[[int], str]
    """The task of gaining that much, in the current voice."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    """Each game's `puzzles` package lists its own as `PUZZLES`, easiest first. Texts are marked with `N_`."""

    file: Path
    """As the editor saved it."""
    title: str
    grade: Grade
    goal: Goal[Any]
    target: int
    """The most that the turn can gain."""
    nudge: str
    answer: str
    """The solution in words, with the rule that it rests on."""
    solution: tuple[str, ...]
    focus: Rect | None = None
    """The part of the board where it all happens, if that is not the whole."""

    @property
    def key(self) -> str:
        return self.file.stem

    @property
    def task(self) -> str:
        return self.goal.words(self.target)

    def position(self) -> Json:
        position: Json = json.loads(self.file.read_bytes())
        return position

    def gained(self, start: State, state: State) -> int:
        return max(0, self.goal.count(state) - self.goal.count(start))


def in_first_turn(start: State, state: State) -> bool:
    """Whether an attempt goes on. It stops before any die is rolled or tile drawn."""
    return state.actor() == SOLVER and state.turn == start.turn
