"""Finds a player's place in a plan from the table alone, however they came to it.

Whatever is left of a plan has just been tried from that table, and ends where the whole plan did. So no
undo, reload or move from another screen can make it wrong or stale.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from skerry.bots.plans import Trial
from skerry.core.io.fields import Json
from skerry.core.match import Match

_FARTHEST_ASTRAY = 1000
"""After so many moves, a plan is forgotten."""


class Progress(NamedTuple):
    status: Literal["following", "astray", "revealed", "over"]
    """`astray` can be undone. `revealed`: chance has answered the plan's last move, and the turn goes on."""
    rest: tuple[str, ...] = ()


class Whereabouts(NamedTuple):
    """How far a turn has come since a plan was made."""

    view: Json | None
    """That of the seat that decides, or None once the turn is over."""
    played: tuple[str, ...] = ()
    interrupted: bool = False
    """Whether chance or another seat has moved too."""

    @classmethod
    def of(cls, match: Match, since: int) -> "Whereabouts":
        """For a plan that was made after so many steps of this match."""
        seat, steps = match.to_move, match.steps[since:]
        if seat is None or len(steps) > _FARTHEST_ASTRAY or match.state_at(since).turn != match.state.turn:
            return cls(None)
        played = tuple(str(step.entry) for step in steps if step.actor == seat)
        return cls(match.view(seat), played, len(played) < len(steps))


@dataclass(frozen=True, slots=True)
class Plan:
    moves: tuple[str, ...]
    goal: str
    """A digest of the seat's view after those moves."""

    @classmethod
    def of(cls, view: Json, moves: Sequence[str]) -> "Plan":
        return cls(tuple(moves), _digest(Trial.at(view).following(moves)))

    def is_completed_by(self, trial: Trial, moves: Sequence[str]) -> bool:
        return (end := trial.then(*moves)) is not None and _digest(end) == self.goal

    def progress(self, whereabouts: Whereabouts) -> Progress:
        view, played, interrupted = whereabouts
        if view is None:
            return Progress("over")
        if interrupted:
            return Progress("revealed" if self.moves[-1] in played else "over")
        trial = Trial.at(view)
        rest = next((moves for moves in self._endings(played) if self.is_completed_by(trial, moves)), ())
        return Progress("following" if rest else "astray", rest)

    def _endings(self, played: Sequence[str]) -> Iterator[tuple[str, ...]]:
        """A player may come by another way to one of its tables, or make its moves in another order."""
        yield from (self.moves[done:] for done in reversed(range(len(self.moves))))
        unplayed = list(self.moves)
        for move in played:
            if move in unplayed:
                unplayed.remove(move)
        yield tuple(unplayed)


def _digest(trial: Trial) -> str:
    return hashlib.sha256(json.dumps(trial.view, sort_keys=True).encode()).hexdigest()
