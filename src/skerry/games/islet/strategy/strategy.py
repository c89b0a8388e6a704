"""Islet's strategy.

Alone, a score is the number of tiles expected to be left in the bag. Against rivals it is the
expected lead over the best of them, in eggs, with a prize for winning.
"""

from math import exp
from typing import Final, cast, final

from mypy_extensions import i64

from skerry.core.native.bits import has, size
from skerry.core.native.rng import Rng
from skerry.core.native.state import Moves, SeatIndex, State
from skerry.core.native.strategy import Strategy
from skerry.games.islet.rules.deal import redeal_rivals
from skerry.games.islet.rules.scoring import egg_heights
from skerry.games.islet.rules.solo import TIER_FLOORS, tier_for
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import EXPLORING, OVER, Table
from skerry.games.islet.strategy.evaluator import Evaluator, Features, Network
from skerry.games.islet.strategy.features import FeatureExtractor, bag_after_draws
from skerry.games.islet.strategy.solo_features import describe_solo
from skerry.games.islet.strategy.tactics import Tactics
from skerry.games.islet.strategy.versus_features import describe_versus

PRIZE: Final = 3.0
"""What winning is worth beside the eggs."""
LOST_TIER: Final = 6
_UNLAID_EGG: Final = -5.0  # In tiles, for each egg of a lost solo game.
_LEVEL: Final = 0.5  # A finished game's score is nearer to 0 than this only if the win is shared.
_FRICTION: Final = 0.002
_SUREST: Final = 30.0  # The greatest log-odds.

# A hash below 2**41, times a factor below 2**20, plus a bundle, never overflows.
_MODULUS: Final = (1 << 41) - 21
_FACTOR: Final = 1_000_003


@final
class Calibration:
    """How likely a score is to end above 0. The more eggs are left, the less it says."""

    def __init__(self, shift: float, drift: float, spread: float, widening: float) -> None:
        self.shift = shift
        self.drift = drift
        self.spread = spread
        self.widening = widening

    def chance(self, score: float, eggs_left: i64) -> float:
        eggs = float(eggs_left)
        log_odds = (score + self.shift + self.drift * eggs) / (self.spread + self.widening * eggs)
        return 1.0 / (1.0 + exp(min(-log_odds, _SUREST)))

    def tier(self, score: float, eggs_left: i64) -> float:
        """I23: each floor that the bag misses costs a tier, and missing the last one loses."""
        tier = float(LOST_TIER)
        for floor in TIER_FLOORS:
            tier -= self.chance(score - float(floor), eggs_left)
        return tier


def fewest_eggs_left(table: Table) -> i64:
    return min([seat.eggs_left() for seat in table.seats])


def final_worth(table: Islet, seat: SeatIndex) -> float:
    """What a finished game was worth to a seat: the network learns to foresee this."""
    if table.settings.solo:
        left = table.seat.eggs_left()
        return _UNLAID_EGG * float(left) if left else float(table.bag_size())
    winners = table.winners()
    prize = PRIZE / float(size(winners)) if has(winners, seat) else 0.0
    return float(len(egg_heights(table, seat))) + prize


@final
class IsletStrategy(Strategy):
    def __init__(
        self,
        players: i64,
        network: Network,
        calibration: Calibration,
        margin: float,
        sloppiness: float,
        turns: i64,
    ) -> None:
        """`turns` is the `lookahead`."""
        super().__init__(margin, _FRICTION, sloppiness)
        self.evaluators = [Evaluator(network) for _ in range(players)]
        self.calibration = calibration
        self.turns = turns
        self.extractor = FeatureExtractor(players)
        self.tactics = Tactics(self.extractor.graph)

    def list_tactics(self, state: State, out: Moves) -> None:
        self.tactics.list_all(cast(Islet, state), out)

    def evaluate(self, state: State, seat: SeatIndex) -> float:
        table = cast(Islet, state)
        if table.phase != OVER:
            self.extractor.look_at(table)
        own = self._worth(table, seat)
        if table.settings.solo:
            return own
        return own - max([self._worth(table, rival) for rival in range(table.players) if rival != seat])

    def features(self, table: Islet, seat: SeatIndex) -> Features:
        """The features of one seat, until the next is asked for."""
        self.extractor.look_at(table)
        return self._describe(table, seat)

    def _describe(self, table: Islet, seat: SeatIndex) -> Features:
        self.extractor.describe(table, seat)
        if table.settings.solo:
            describe_solo(self.extractor, table)
        else:
            describe_versus(self.extractor, table, seat)
        return self.extractor.features

    def _worth(self, table: Islet, seat: SeatIndex) -> float:
        if table.phase == OVER:
            return final_worth(table, seat)
        worth = self.evaluators[seat].value(self._describe(table, seat))
        return worth + float(bag_after_draws(table)) if table.settings.solo else worth

    def estimate(self, state: State, score: float) -> float:
        """The chance of winning, where a shared win counts half; alone, the expected tier."""
        table = cast(Islet, state)
        if table.phase != OVER:
            left = fewest_eggs_left(table)
            return (
                self.calibration.tier(score, left)
                if table.settings.solo
                else self.calibration.chance(score, left)
            )
        if table.settings.solo:
            return float(tier_for(table.bag_size()) if table.winners() else LOST_TIER)
        return 0.5 if abs(score) < _LEVEL else float(score > 0.0)

    def expected_returns(self, state: State) -> list[float]:
        """A win earns 1 and a loss -1, and the seats' chances are scaled to make one winner."""
        table = cast(Islet, state)
        if table.settings.solo:
            return [self._expected_solo_return(table)]
        chances = [self.estimate(table, self.evaluate(table, seat)) for seat in range(table.players)]
        together = 0.0
        for chance in chances:
            together += chance
        return [2.0 * chance / together - 1.0 for chance in chances]

    def _expected_solo_return(self, table: Islet) -> float:
        """Each egg earns 1, and so does each tile left after a win: the sum of the chances of them all."""
        score, left = self.evaluate(table, 0), table.seat.eggs_left()
        expected = float(table.settings.eggs - left)
        for unlaid in range(left):
            expected += self.calibration.chance(score - _UNLAID_EGG * float(unlaid), left)
        for tile in range(table.bag_size()):
            expected += self.calibration.chance(score - float(tile + 1), left)
        return expected

    def fingerprint(self, state: State, score: float) -> i64:
        """A hash of all that one turn can change."""
        table = cast(Islet, state)
        code = table.phase
        for stack in table.grid.stacks:
            code = _mixed(code, stack)
        for seat in table.seats:
            code = _mixed(_mixed(_mixed(code, seat.bird), seat.reserve), seat.cards)
            code = _mixed(_mixed(code, seat.secured), seat.tipped)
        code = _mixed(_mixed(code, table.day_cards % _MODULUS), table.night_cards % _MODULUS)
        return _mixed(_mixed(code, table.boxed), table.last_placed if table.phase == EXPLORING else i64(0))

    def lookahead(self, state: State) -> i64:
        return self.turns

    def redeal(self, state: State, seat: SeatIndex, rng: Rng) -> None:
        redeal_rivals(cast(Islet, state), seat, rng)


def _mixed(code: i64, number: i64) -> i64:
    return (code * _FACTOR + number) % _MODULUS
