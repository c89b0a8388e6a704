"""How the page stages each fact."""

from markupsafe import Markup

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.presenter import Cue
from skerry.core.facts import Fact
from skerry.core.kit.drawing import icon
from skerry.core.language import _
from skerry.games.islet.art import layout
from skerry.games.islet.format.view import View, settings_in
from skerry.games.islet.page import marks
from skerry.games.islet.page.reference_cards import condition_card

SOUNDS = {
    "place": "place",
    "reward": "card",
    "discard": "card",
    "ashore": "splash",
    "walk": "step",
    "start": "step",
    "jump": "splash",
    "lay": "egg",
    "secure": "card",
    "release": "card",
    "toll": "sink",
    "toll_bag": "sink",
    "meet": "save",
    "reveal": "card",
    "last_egg": "danger",
    "last_tile": "danger",
}
RIPPLE = '<circle class="mark-ripple" r="42"/>'


def cue(view: View, fact: Fact) -> Cue:
    return Cue(SOUNDS.get(fact.kind, ""), _banner(view, fact), _flourish(view, fact))


def _banner(view: View, fact: Fact) -> str:
    data = fact.data
    if fact.kind == "reveal":
        content = condition_card(settings_in(view), data["condition"], data["islet"])
    elif fact.kind == "last_egg" and data["sets_end"]:
        content = icon(f"islet-egg-{data['seat']}") + _("Last round")
    elif fact.kind == "last_tile" and data["sets_end"]:
        content = icon("islet-bag") + _("One more round")
    else:
        return ""
    return Markup('<div class="islet-banner">{}</div>').format(content)


def _flourish(view: View, fact: Fact) -> list[Sprite]:
    """A ripple where something lands, and a card that rises from where it was earned."""
    if fact.kind in ("place", "ashore", "jump", "lay", "start"):
        cell, markup = fact.data["cell"], RIPPLE
    elif fact.kind == "reward":
        cell, markup = (
            view["pending"]["last_placed"],
            f'<g class="islet-earned">{marks.reward(fact.data["card"])}</g>',
        )
    else:
        return []
    return [Sprite(f"cue:{fact.kind}", *layout(view).centre(cell), markup)]
