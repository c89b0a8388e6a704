"""Survive's strategy, as the search sees it: the network's, for tables like those that it learnt from."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.state import Moves, SeatIndex, State
from skerry.core.native.strategy import Strategy
from skerry.games.survive.rules.pieces import ABSENT, LAST_TURN, NO_TILE, PAWNS
from skerry.games.survive.rules.sinking import terrain_due
from skerry.games.survive.rules.table import TURNING_BACK, Table
from skerry.games.survive.strategy.pawn_values import TENTHS, PawnValues
from skerry.games.survive.strategy.table_inputs import is_players_phase

FEWEST_PAWNS: Final = 10
"""In a game that the network judges. It errs by a point or two, which in a puzzle is all that is at stake."""


@final
class SurviveStrategy(Strategy):
    """The plans of one search are all judged alike, unless one builds a boat of the very last tile."""

    def __init__(self, usual: Strategy, few_pawns: Strategy, open_sea: Strategy) -> None:
        """`open_sea` is for when the island is gone. The network would then put everything off."""
        super().__init__(usual.margin, usual.friction, usual.sloppiness)
        self.usual = usual
        self.few_pawns = few_pawns
        self.open_sea = open_sea
        self.worth = PawnValues()

    def list_tactics(self, state: State, out: Moves) -> None:
        self._for(state).list_tactics(state, out)

    def shortlist_length(self, state: State) -> i64:
        return self._for(state).shortlist_length(state)

    def tactic_key(self, state: State, tactics: Moves, start: i64) -> i64:
        return self.usual.tactic_key(state, tactics, start)  # The others have no shortlist.

    def evaluate(self, state: State, seat: SeatIndex) -> float:
        assert isinstance(state, Table)
        if state.turn == LAST_TURN and not is_players_phase(state):  # S33: those who are left will die.
            self.worth.update(state)
            return float(self.worth.saved) / TENTHS
        return self._for(state).evaluate(state, seat)

    def estimate(self, state: State, score: float) -> float:
        """Any of them can stray past what is possible, so it is kept within that."""
        assert isinstance(state, Table)
        self.worth.update(state)
        least, most = self.worth.saved, self.worth.saved + self.worth.of(state.on_board)
        points = self._for(state).estimate(state, score)
        return min(max(points, float(least) / TENTHS), float(most) / TENTHS)

    def _for(self, state: State) -> Strategy:
        assert isinstance(state, Table)
        if terrain_due(state) == NO_TILE and state.phase != TURNING_BACK:  # That back may be the volcano.
            return self.open_sea
        return self.usual if _has_enough_pawns(state) else self.few_pawns


def _has_enough_pawns(table: Table) -> bool:
    """The saved and the dead count too: the network knows how a whole game ends."""
    present: i64 = 0
    for pawn in range(i64(PAWNS)):
        if table.where[pawn] != ABSENT:
            present += 1
    return present >= FEWEST_PAWNS
