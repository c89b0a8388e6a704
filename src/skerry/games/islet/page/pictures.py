"""Small inline pictures for buttons, panels and the rules."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from markupsafe import Markup

from skerry.core.contracts.artist import Rect
from skerry.core.kit.caches import drawing_cache
from skerry.core.kit.drawing import badge, figure, group, use
from skerry.games.islet.art import condition_svg
from skerry.games.islet.format import ids
from skerry.games.islet.rules.options import Settings
from skerry.games.islet.text.names import condition_side

CARD_RECT = Rect(-39, -50, 78, 100)
FAN_STEP = 54


@drawing_cache(maxsize=1024)
def fan(cards: Sequence[str], label: str = "") -> Markup:
    """Cards side by side, overlapping a little. Give them as a tuple."""
    markup = "".join(use(f"islet-card-{card}", index * FAN_STEP) for index, card in enumerate(cards))
    rect = CARD_RECT._replace(width=CARD_RECT.width + FAN_STEP * (len(cards) - 1))
    return figure(markup, label, rect, "icon islet-fan")


def tally(counts: Mapping[str, int], label: str = "") -> Markup:
    """One card of each kind, with its number."""
    markup = "".join(
        group(use(f"islet-card-{card}") + badge(str(number), 18, 30, 28, dark=True), index * CARD_RECT.width)
        for index, (card, number) in enumerate(counts.items())
    )
    return figure(markup, label, CARD_RECT._replace(width=CARD_RECT.width * len(counts)))


@lru_cache(maxsize=1024)
def payment(price: int) -> Markup:
    return tally(ids.write_counts(price, ids.CARDS))


@lru_cache(maxsize=256)
def condition(settings: Settings, card: str, islet: str) -> str:
    return condition_svg(condition_side(settings, card, islet), islet)
