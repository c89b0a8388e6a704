"""A plan is some moves of the seat that decides, with no chance between them. This tells one in steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from skerry import games
from skerry.bots.players import rng_for
from skerry.core.contracts.adviser import Nudge
from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import IllegalMove
from skerry.core.facts import Fact
from skerry.core.io.fields import Json
from skerry.core.match import Match
from skerry.core.native.state import State, moves_of


@dataclass(frozen=True, slots=True)
class PlanStep:
    """One thing to do, such as a pawn's walk with those whom it brings."""

    moves: tuple[str, ...]
    text: str
    cost: str
    reveals: bool
    """Whether it turns something over, after which the turn has to be planned again."""
    view: Json
    """The seat's, before it."""


@dataclass(frozen=True, slots=True)
class Trial:
    """Some moves, tried on a state that is made from the view of the seat that decides."""

    ruleset: Ruleset[Any]
    start: State
    state: State
    moves: tuple[str, ...] = ()

    @classmethod
    def at(cls, view: Json) -> "Trial":
        ruleset = games.ruleset(view["game"])
        start = ruleset.sample_state(view, rng_for(view, "coach"))
        return cls(ruleset, start, start)

    @property
    def open(self) -> bool:
        """Whether the plan can go on."""
        return self.state.actor() == self.start.actor() and self.state.turn == self.start.turn

    @property
    def view(self) -> Json:
        view: Json = self.ruleset.view(self.state, self.start.actor())
        return view

    def then(self, *texts: str) -> "Trial | None":
        """None unless each of these is legal after the last, and belongs to the same plan."""
        trial = Trial(self.ruleset, self.start, self.state.copy(), (*self.moves, *texts))
        for text in texts:
            try:
                move = self.ruleset.read_move(trial.state, text.lower().split())
            except IllegalMove:
                return None
            if not (trial.open and moves_of(trial.state).holds(move)):
                return None
            trial.state.apply(move)
        return trial

    def following(self, plan: Sequence[str]) -> "Trial":
        """For moves that are known to be a plan."""
        trial = self.then(*plan)
        assert trial, f"not a plan: {plan}"
        return trial


def story(view: Json, moves: Sequence[str]) -> tuple[State, State, list[Fact]]:
    """What an adviser is told of a plan: the states before and after it, and what it does."""
    trial = Trial.at(view)
    candidate = Match(trial.ruleset, trial.start, "", manual=True)
    facts = [trial.ruleset.fact(each) for step in candidate.play(*moves) for each in step.raw_events]
    return trial.start, candidate.state, facts


def nudge_for(view: Json, moves: Sequence[str]) -> Nudge:
    return games.adviser(view["game"]).nudge(*story(view, moves))


def steps_of(view: Json, moves: Sequence[str]) -> list[PlanStep]:
    """Any legal moves from this view, in the current voice."""
    ruleset, start = (trial := Trial.at(view)).ruleset, trial.start
    candidate, steps = Match(ruleset, start, "", manual=True), []
    for texts in cut(trial.following(moves)):
        before = candidate.state.copy()
        facts = [ruleset.fact(each) for step in candidate.play(*texts) for each in step.raw_events]
        words = games.adviser(ruleset.name).step_words(before, candidate.state, facts)
        steps.append(PlanStep(texts, *words, ruleset.view(before, start.actor())))
    return steps


def cut(trial: Trial) -> Iterator[tuple[str, ...]]:
    """The moves of each step."""
    state, moves = trial.start.copy(), []
    for text in trial.moves:
        moves.append(trial.ruleset.read_move(state, text.lower().split()))
        state.apply(moves[-1])
    state, done = trial.start.copy(), 0
    while done < len(moves):
        length = games.adviser(trial.ruleset.name).step_length(state, moves[done:])
        yield trial.moves[done : done + length]
        for move in moves[done : done + length]:
            state.apply(move)
        done += length
