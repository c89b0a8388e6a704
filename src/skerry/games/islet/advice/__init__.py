"""Islet for the bots and the coach."""

from skerry.core.contracts.adviser import Adviser, Scale
from skerry.core.language import _, ngettext, pgettext
from skerry.games.islet.advice.aspects import aspects
from skerry.games.islet.advice.costs import price
from skerry.games.islet.advice.nudges import nudge
from skerry.games.islet.advice.reasons import reason
from skerry.games.islet.advice.steps import as_good, step_length, step_words
from skerry.games.islet.advice.weights import easy_strategy, tuned_strategy
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import OVER
from skerry.games.islet.strategy.strategy import LOST_TIER

_NOISE = {1: 0.3, 2: 0.1, 3: 0.09, 4: 0.13}
"""By the number of players."""


def _scale(table: Islet) -> Scale:
    if table.settings.solo:
        return Scale(_("Expected tier"), LOST_TIER, 1, _NOISE[1], worst_name=pgettext("tier", "Lost"))
    return Scale(_("Chance of winning"), 0, 1, _NOISE[table.players], chance=True)


def _estimate_text(table: Islet, estimate: float) -> str:
    if not table.settings.solo:
        percent = round(100 * estimate)
        if table.phase != OVER:
            percent = min(max(percent, 1), 99)
        return _("The chance of winning is about {percent}%.", percent=percent)
    if round(estimate) == LOST_TIER:
        return _("The bag will probably run out before the last egg is laid.")
    return _("Expect to finish in tier {tier}.", tier=round(estimate))


def _amount_text(table: Islet, amount: float) -> str:
    if table.settings.solo:
        whole, tenths = divmod(round(10 * abs(amount)), 10)
        return _("{whole}.{tenths} tiers", whole=whole, tenths=tenths)
    return ngettext("{n} percentage point", "{n} percentage points", round(100 * abs(amount)))


ADVISER: Adviser[Islet] = Adviser(
    strategy=tuned_strategy,
    plain_strategy=easy_strategy,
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
