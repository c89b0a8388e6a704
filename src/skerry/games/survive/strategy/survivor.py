"""Survive's strategy, as the search sees it."""

from mypy_extensions import i64

from skerry.core.native.state import Moves, State
from skerry.core.native.strategy import Strategy
from skerry.games.survive.rules.table import Table
from skerry.games.survive.strategy.judge import Judge, Weights
from skerry.games.survive.strategy.tactics import Tactics


class Survivor(Strategy):
    """Its scores are the points that it expects to have saved by the end."""

    def __init__(self, weights: Weights) -> None:
        super().__init__(margin=0.0, friction=0.01, sloppiness=2.5)
        self.judge = Judge(weights)
        self.tactics = Tactics(self.judge.chart, self.judge.worth)

    def list_tactics(self, state: State, out: Moves) -> None:
        assert isinstance(state, Table)
        self.tactics.list_for(state, out)

    def evaluate(self, state: State, seat: i64) -> float:
        assert isinstance(state, Table)
        return self.judge.expected_points(state)
