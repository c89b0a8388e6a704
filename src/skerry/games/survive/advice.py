"""Survive for the bots and the coach."""

from skerry.core.adviser import Adviser, Scale
from skerry.core.language import _, ngettext
from skerry.games.survive.prices import price
from skerry.games.survive.reasons import reason
from skerry.games.survive.rules.survive import Survive
from skerry.games.survive.strategy.network_strategy import NetworkStrategy
from skerry.games.survive.strategy.survivor import Survivor
from skerry.games.survive.weights import weights_for
from skerry.games.survive.weights.network import shipped_network

ALL_POINTS = 112


def _estimate_text(table: Survive, points: float) -> str:
    return ngettext("Expect to save about {n} point.", "Expect to save about {n} points.", round(points))


def _amount_text(table: Survive, points: float) -> str:
    whole, tenths = divmod(round(10 * abs(points)), 10)
    return _("{whole}.{tenths} points", whole=whole, tenths=tenths)


ADVISER: Adviser[Survive] = Adviser(
    strategy=lambda table: NetworkStrategy(shipped_network(), table.settings),
    plain_strategy=lambda table: Survivor(weights_for(table.settings)),
    cooperative=True,
    scale=lambda table: Scale(_("Expected points"), 0, ALL_POINTS),
    estimate_text=_estimate_text,
    amount_text=_amount_text,
    reason=reason,
    price=price,
)
