"""Survive for the bots and the coach."""

from skerry.core.contracts.adviser import Adviser, Scale
from skerry.core.language import _, ngettext
from skerry.games.survive.advice.aspects import aspects
from skerry.games.survive.advice.costs import price
from skerry.games.survive.advice.nudges import nudge
from skerry.games.survive.advice.reasons import reason
from skerry.games.survive.advice.steps import as_good, step_length, step_words
from skerry.games.survive.advice.weights.network import CALIBRATION, shipped_network
from skerry.games.survive.advice.weights.plain import open_sea_weights, weights_for
from skerry.games.survive.rules.pieces import ALL_POINTS
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.strategy.network_strategy import NetworkStrategy
from skerry.games.survive.strategy.plain_strategy import PlainStrategy
from skerry.games.survive.strategy.strategy import SurviveStrategy

_NOISE, _HARSH_NOISE = 1.3, 1.7


def _strategy(table: Survive) -> SurviveStrategy:
    usual = NetworkStrategy(shipped_network(), table.settings, CALIBRATION)
    return SurviveStrategy(usual, _plain_strategy(table), PlainStrategy(open_sea_weights()))


def _plain_strategy(table: Survive) -> PlainStrategy:
    return PlainStrategy(weights_for(table.settings))


def _scale(table: Survive) -> Scale:
    harsh = table.settings.random_sinking or table.settings.all_hunt
    return Scale(_("Expected points"), 0, ALL_POINTS, _HARSH_NOISE if harsh else _NOISE)


def _estimate_text(table: Survive, points: float) -> str:
    return ngettext("Expect to save about {n} point.", "Expect to save about {n} points.", round(points))


def _amount_text(table: Survive, points: float) -> str:
    whole, tenths = divmod(round(10 * abs(points)), 10)
    return _("{whole}.{tenths} points", whole=whole, tenths=tenths)


ADVISER: Adviser[Survive] = Adviser(
    strategy=_strategy,
    plain_strategy=_plain_strategy,
    cooperative=True,
    sees_luck=True,
    scale=_scale,
    estimate_text=_estimate_text,
    amount_text=_amount_text,
    reason=reason,
    price=price,
    aspects=aspects,
    nudge=nudge,
    step_length=step_length,
    step_words=step_words,
    as_good=as_good,
)
