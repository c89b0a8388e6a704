"""Plays a table on with a quick search, to see what comes of it."""

from collections.abc import Callable
from functools import cache, partial
from math import inf
from statistics import fmean

from skerry.bots.search.beam import Beam
from skerry.bots.search.budget import Budget
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, NOBODY, State, moves_of
from skerry.core.native.strategy import Strategy

WORLDS = tuple("abcdef")
"""Each is the seed of some luck. Every table meets the same ones, so two plans differ by little else."""
_WIDTH = 3


def mean_over_outcomes(state: State, value: Callable[[State], float]) -> float:
    """Where chance is due. An outcome's luck is how far its own value is from this, and so averages 0."""
    outcomes, values = moves_of(state), []
    for outcome in outcomes.listed():
        after = state.copy()
        after.apply(outcome)
        values.append(value(after))
    return fmean(values, [int(outcomes.weights[index]) for index in range(outcomes.count)])


class Playouts:
    """As one seat sees them. The search remembers what tactics gained, so use one for one table's worlds."""

    def __init__(self, strategy: Strategy, seat: int) -> None:
        self._strategy, self._seat = strategy, seat
        self._beam = Beam(strategy, Budget(0.0, 1), seeded("", ""), 0.0)

    def estimate(self, state: State) -> float:
        return self._strategy.estimate(state, self._strategy.evaluate(state, self._seat))

    def after_a_plan(self, state: State) -> State:
        """Of whichever seat decides."""
        return self._beam.search(state, _WIDTH, 1, inf)[0].state

    def play(self, start: State, world: str, far_enough: Callable[[State], bool]) -> tuple[State, float]:
        """The table that it comes to, and the luck on the way.

        Each turn has a stream of its own, so two tables that drift apart still meet the same dice.
        """
        state, luck, stream_of = start.copy(), 0.0, cache(partial(seeded, world))
        self._strategy.redeal(state, self._seat, stream_of("secrets"))
        while state.actor() != NOBODY and not far_enough(state):
            if state.actor() == CHANCE:
                expected = mean_over_outcomes(state, self.estimate)
                state.apply(moves_of(state).any_outcome(stream_of(str(state.turn))))
                luck += self.estimate(state) - expected
            else:
                state = self.after_a_plan(state)
        return state, luck

    def less_luck(self, start: State, world: str, until_turn: int) -> float:
        """The estimate as that turn begins, less the luck on the way."""
        state, luck = self.play(start, world, lambda state: state.turn >= until_turn)
        return self.estimate(state) - luck
