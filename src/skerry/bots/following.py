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


class Progress(NamedTuple):
    status: Literal["following", "astray", "revealed", "over"]
    """`astray` can be undone. `revealed`: chance has answered the plan's last move, and the turn goes on."""
    rest: tuple[str, ...] = ()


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

    def progress(self, match: Match, since: int) -> Progress:
        """For a plan that was made after so many steps of this match."""
        seat, steps = match.to_move, match.steps[since:]
        if seat is None or match.state_at(since).turn != match.state.turn:
            return Progress("over")
        played = [str(step.entry) for step in steps if step.actor == seat]
        if len(played) < len(steps):
            return Progress("revealed" if self.moves[-1] in played else "over")
        trial = Trial.at(match.view(seat))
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
