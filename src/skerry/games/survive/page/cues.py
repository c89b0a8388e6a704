"""How the page stages each fact."""

from collections.abc import Callable

from markupsafe import Markup

from skerry.core.contracts.presenter import Cue
from skerry.core.facts import Fact
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import use
from skerry.core.language import _, capitalised
from skerry.games.survive.art import pawn_svg
from skerry.games.survive.format.view import View
from skerry.games.survive.page import marks
from skerry.games.survive.page.pictures import sign
from skerry.games.survive.text import names

_SOUNDS = {
    "boat": "place",
    "walk": "step",
    "board": "step",
    "swim": "splash",
    "sail": "step",
    "ride": "splash",
    "flip": "card",
    "build": "place",
    "launch": "place",
    "play": "card",
}


def cue(_view: View, fact: Fact) -> Cue:
    stage = _STAGINGS.get(fact.kind)
    return stage(fact.data) if stage else Cue(_SOUNDS.get(fact.kind, ""))


def _banner(symbol: str, title: str, detail: str = "") -> Markup:
    small = Markup("<small>{}</small>").format(detail) if detail else ""
    return Markup('<div class="survive-banner">{}<div><b>{}</b>{}</div></div>').format(
        sign(symbol), title, small
    )


def _roll(data: Json) -> Cue:
    title = _("Power {power}", power=data["power"]) if data["power"] else _("The island rests")
    detail = _("+{extra} for extra actions", extra=data["extra"]) if data["extra"] else ""
    return Cue("dice", _banner(f"die-{data['face']}", title, detail))


def _creature(data: Json) -> Cue:
    die = f"die-{'red' if data['die'] else 'blue'}-{data['face']}"
    return Cue("dice", _banner(die, capitalised(names.a_figure(data["face"]))))


def _back(data: Json) -> Cue:
    banner = _banner(f"back-{data['back']}", names.back(data["back"]))
    return Cue("card", banner, [marks.ring(data["hex"], "mark-chosen")])


def _hunt(data: Json) -> Cue:
    way = [data["from"], *data["route"]]
    if not data["route"]:
        return Cue("danger", marks=marks.spotlight(*way, struck=True))
    arrow = marks.arrow("hunt", way, "hunt")
    return (
        Cue("splash", marks=[arrow]) if data["short"] else Cue("danger", marks=[*marks.subjects(*way), arrow])
    )


def _value(data: Json) -> Cue:
    """The count is staged by the ending."""
    if data["at"] in ("saved", "dead"):
        return Cue(brief=True)
    return Cue(marks=[marks.rising(data["at"], pawn_svg(data["pawn"], data["value"]))])


def _ripple(sound: str, key: str = "hex") -> Callable[[Json], Cue]:
    return lambda data: Cue(sound, marks=[marks.ring(data[key], "mark-ripple")])


def _blow(sound: str, symbol: str) -> Callable[[Json], Cue]:
    """What comes of an attack."""
    picture = use(f"survive-{symbol}")
    return lambda data: Cue(sound, marks=[*marks.subjects(data["hex"]), marks.rising(data["hex"], picture)])


def _rescue(data: Json) -> Cue:
    haven = marks.HAVEN_OF[data["from"]]
    return Cue("save", marks=[marks.ring(haven, "mark-ripple"), marks.rising(haven, use("survive-saved"))])


_STAGINGS: dict[str, Callable[[Json], Cue]] = {
    "roll": _roll,
    "creature": _creature,
    "back": _back,
    "hunt": _hunt,
    "value": _value,
    "over": lambda _data: Cue(brief=True),
    "rescue": _rescue,
    "sink": _ripple("sink"),
    "squid": _ripple("splash"),
    "lost": _ripple("sink"),
    "banish": _ripple("splash", "to"),
    "wreck": _blow("danger", "splash"),
    "death": _blow("danger", "dead"),
    "repel": _blow("save", "repel"),
    "shield": _blow("save", "dolphin"),
}
