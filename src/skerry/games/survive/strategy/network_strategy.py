"""The strategy that tries every tactic, and leaves the choice to the value network."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.state import Moves, SeatIndex, State
from skerry.core.native.strategy import STOP, Strategy
from skerry.games.survive.rules.moves import DRAG, source_of, subject_of, target_of, verb_of
from skerry.games.survive.rules.options import Settings
from skerry.games.survive.rules.table import Table
from skerry.games.survive.strategy.evaluator import Evaluator
from skerry.games.survive.strategy.network import Network
from skerry.games.survive.strategy.pawn_values import TENTHS
from skerry.games.survive.strategy.tactics import Tactics

_SHORTLIST: Final = 12
_PRIME: Final = 1_073_741_789  # Below 2**30, so that a key is a small integer in WebAssembly too.
_MIXER: Final = 1_000_000_007


@final
class NetworkStrategy(Strategy):
    """Its scores are the points that it expects to have saved by the end."""

    def __init__(self, network: Network, settings: Settings, calibration: float = 1.0) -> None:
        """`calibration` is what the strong bot goes on to save, for each point that the network expects."""
        super().__init__(margin=0.0, friction=0.01, sloppiness=0.0)
        self.shortlist: i64 = _SHORTLIST
        self.evaluator = Evaluator(network, settings)
        self.tactics = Tactics(self.evaluator.worth)
        self.calibration = calibration

    def list_tactics(self, state: State, out: Moves) -> None:
        assert isinstance(state, Table)
        self.tactics.list_for(state, out)

    def shortlist_length(self, state: State) -> i64:
        return self.shortlist

    def tactic_key(self, state: State, tactics: Moves, start: i64) -> i64:
        """A tactic gains about as much after other moves as before, unless they touch its hexes."""
        assert isinstance(state, Table)
        move, key = tactics.items[start], _moment(state)
        key = _mix(key, state.crowds[target_of(move)])
        if verb_of(move) <= DRAG:
            key = _mix(key, state.where[subject_of(move)])
        else:
            key = _mix(_mix(key, state.crowds[source_of(move)]), state.free_moves)
        while tactics.items[start] != STOP:
            key = _mix(key, tactics.items[start])
            start += 1
        return key

    def evaluate(self, state: State, seat: SeatIndex) -> float:
        assert isinstance(state, Table)
        return self.evaluator.expected_points(state)

    def estimate(self, state: State, score: float) -> float:
        assert isinstance(state, Table)
        self.evaluator.worth.update(state)
        saved = float(self.evaluator.worth.saved) / TENTHS
        return saved + self.calibration * (score - saved)


def _moment(table: Table) -> i64:
    """It changes with each outcome of chance, and with each boat that is placed."""
    progress = table.turn << 24 | table.sunk << 16 | table.dice_rolled << 12 | table.boats_to_place << 8
    return _mix(table.face_up % _PRIME, progress | table.phase)


def _mix(key: i64, number: i64) -> i64:
    """It never overflows, so it is the same compiled and interpreted."""
    return (key * _MIXER + number) % _PRIME
