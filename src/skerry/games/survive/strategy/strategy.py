"""Survive's strategy, as the search sees it."""

from typing import Final

from skerry.core.native.state import Moves, SeatIndex, State
from skerry.core.native.strategy import Strategy
from skerry.games.survive.rules.table import FLIPPING, Table
from skerry.games.survive.strategy.evaluator import Evaluator, Weights, time_left
from skerry.games.survive.strategy.pawn_values import TENTHS
from skerry.games.survive.strategy.tactics import Tactics

_EARLY: Final = 24  # Tiles left.
_CURIOSITY: Final = 0.25  # Points, for each tile more than that.
_SEARCH_GAIN: Final = 0.27  # Points, for each tile left: the weights are learnt with a far smaller search.


class SurviveStrategy(Strategy):
    """Its scores are the points that it expects to have saved by the end."""

    def __init__(self, weights: Weights) -> None:
        super().__init__(margin=0.0, friction=0.01, sloppiness=2.5)
        self.evaluator = Evaluator(weights)
        self.tactics = Tactics(self.evaluator.chart, self.evaluator.worth)

    def list_tactics(self, state: State, out: Moves) -> None:
        assert isinstance(state, Table)
        self.tactics.list_for(state, out)

    def evaluate(self, state: State, seat: SeatIndex) -> float:
        assert isinstance(state, Table)
        return self.evaluator.expected_points(state) + _curiosity(state)

    def estimate(self, state: State, score: float) -> float:
        """A sum of features can stray past what is possible, so it is kept within that."""
        assert isinstance(state, Table)
        worth = self.evaluator.worth
        worth.update(state)
        least, most = float(worth.saved), float(worth.saved + worth.of(state.on_board))
        points = score - _curiosity(state) + _SEARCH_GAIN * float(time_left(state))
        return min(max(points, least / TENTHS), most / TENTHS)


def _curiosity(table: Table) -> float:
    """A flip ends a plan, so it never has the benefit of a search. Early on it is given a head start."""
    return _CURIOSITY * float(max(time_left(table) - _EARLY, 0)) if table.phase == FLIPPING else 0.0
