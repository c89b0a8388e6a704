"""The review's yardstick. Every plan is judged by what its seat knew, and with no luck in it."""

from collections.abc import Sequence
from math import copysign
from statistics import fmean
from typing import Any

from skerry import games
from skerry.bots.plans import Trial
from skerry.bots.players import notation_of, rng_for
from skerry.bots.review.playouts import WORLDS, Playouts
from skerry.bots.search.budget import Budget
from skerry.bots.search.planner import Planner
from skerry.core.attempt import Attempt
from skerry.core.contracts.ruleset import Ruleset
from skerry.core.io.fields import Json
from skerry.core.native.state import State


def as_known(view: Json) -> State:
    """A table that looks the same from the view's seat, with its secrets made up."""
    return Trial.at(view).start


def attempt_from(view: Json) -> Attempt:
    """For the view of the seat that decides."""
    return Attempt(games.ruleset(view["game"]), as_known(view))


class Judge:
    """For the tables of one game."""

    def __init__(self, ruleset: Ruleset[Any], start: State) -> None:
        self._ruleset, self._start, self._adviser = ruleset, start, games.adviser(ruleset.name)
        self.strategy = self._adviser.strategy(start)
        self.scale = self._adviser.scale(start)

    def known(self, state: State, seat: int) -> State:
        return as_known(self._ruleset.view(state, seat))

    def estimate(self, state: State, seat: int) -> float:
        """At a glance."""
        known = self.known(state, seat)
        return self.strategy.estimate(known, self.strategy.evaluate(known, seat))

    def estimate_after(self, view: Json, moves: Sequence[str]) -> float:
        return self.estimate(attempt_from(view).play(*moves).match.state, view["seat"])

    def outlook(
        self, view: Json, moves: Sequence[str], worlds: Sequence[str] = WORLDS, turns: int = 1
    ) -> float:
        """A plan's estimate once its seat has played so many more turns, less luck, rounded as it is shown.

        A network has learnt from good play, and so takes what a plan leaves undone to be lost. Much of that
        can be made up in the next turn. At a glance, a mistake may seem to cost twice what it does.
        """
        seat, playouts = view["seat"], Playouts(self.strategy, view["seat"])
        start = self.known(attempt_from(view).play(*moves).match.state, seat)
        until = view["turn"] + 1 + turns * (1 if self._adviser.cooperative else start.players)
        mean = fmean(playouts.less_luck(start, world, until) for world in worlds)
        low, high = sorted((self.scale.worst, self.scale.best))
        return self.scale.rounded(min(max(mean, low), high))

    def best_plan(self, view: Json, budget: Budget) -> tuple[str, ...]:
        """It is whole, however little time there is."""
        attempt = attempt_from(view)
        while attempt.open:
            state = attempt.match.state.copy()
            line = Planner(self.strategy, budget, rng_for({}, "coach")).best_looking_line(state)
            attempt.play(*notation_of(self._ruleset, state, line.moves()))
            budget = Budget(0.0, 1)
        return attempt.moves

    def lead(self, estimate: float, other: float) -> float:
        """How much better one estimate is than another, whichever way the scale runs."""
        return (estimate - other) * copysign(1, self.scale.best - self.scale.worst)

    def gap_text(self, outlook: float, other: float) -> str:
        return self.amount_text(outlook - other)

    def amount_text(self, amount: float) -> str:
        return self._adviser.amount_text(self._start, abs(amount))
