"""Survive's strongest strategy, as the search sees it."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.state import Moves, State
from skerry.core.native.strategy import Strategy
from skerry.games.survive.rules.table import FLIPPING, Settings, Table
from skerry.games.survive.strategy.judge import time_left
from skerry.games.survive.strategy.network import Network
from skerry.games.survive.strategy.network_evaluator import NetworkEvaluator
from skerry.games.survive.strategy.shortlist import Shortlist
from skerry.games.survive.strategy.worth import TENTHS

SHORTLIST: Final = 12


@final
class NetworkStrategy(Strategy):
    """Its scores are the points that it expects to have saved by the end."""

    def __init__(self, network: Network, settings: Settings, shortlist: i64 = SHORTLIST) -> None:
        super().__init__(margin=0.0, friction=0.003, sloppiness=2.5)
        self.evaluator = NetworkEvaluator(network, settings)
        self.shortlist = Shortlist(self.evaluator, shortlist)
        self.curiosity = 0.0
        self.playout_turns: i64 = 0
        self.playout_time: i64 = 0

    def list_tactics(self, state: State, out: Moves) -> None:
        assert isinstance(state, Table)
        self.shortlist.list_for(state, out)

    def evaluate(self, state: State, seat: i64) -> float:
        assert isinstance(state, Table)
        return self.evaluator.expected_points(state) + (self.curiosity if state.phase == FLIPPING else 0.0)

    def estimate(self, state: State, score: float) -> float:
        """A network can stray past what is possible, so it is kept within that."""
        assert isinstance(state, Table)
        worth = self.evaluator.worth
        worth.update(state)
        least, most = float(worth.saved), float(worth.saved + worth.of(state.on_board))
        return min(max(score, least / TENTHS), most / TENTHS)

    def lookahead(self, state: State) -> i64:
        assert isinstance(state, Table)
        return self.playout_turns if time_left(state) <= self.playout_time else i64(0)
