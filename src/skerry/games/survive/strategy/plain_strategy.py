"""The strategy of the easy bots, and of scarce tables: moves pruned by hand, and a linear judgement."""

from typing import Final

from skerry.core.native.state import Moves, SeatIndex, State
from skerry.core.native.strategy import Strategy
from skerry.games.survive.rules.table import FLIPPING, Table
from skerry.games.survive.strategy.plain_evaluator import PlainEvaluator, Weights
from skerry.games.survive.strategy.plain_tactics import PlainTactics
from skerry.games.survive.strategy.time_left import time_left

_EARLY: Final = 24  # Tiles left.
_CURIOSITY: Final = 0.25  # Points, for each tile more than that.


class PlainStrategy(Strategy):
    """Its scores are the points that it expects to have saved by the end."""

    def __init__(self, weights: Weights) -> None:
        super().__init__(margin=0.0, friction=0.01, sloppiness=2.5)
        self.evaluator = PlainEvaluator(weights)
        self.tactics = PlainTactics(self.evaluator.chart, self.evaluator.worth)

    def list_tactics(self, state: State, out: Moves) -> None:
        assert isinstance(state, Table)
        self.tactics.list_for(state, out)

    def evaluate(self, state: State, seat: SeatIndex) -> float:
        assert isinstance(state, Table)
        return self.evaluator.expected_points(state) + _curiosity(state)

    def estimate(self, state: State, score: float) -> float:
        assert isinstance(state, Table)
        return score - _curiosity(state)


def _curiosity(table: Table) -> float:
    """A flip ends a plan, so it never has the benefit of a search. Early on it is given a head start."""
    return _CURIOSITY * float(max(time_left(table) - _EARLY, 0)) if table.phase == FLIPPING else 0.0
