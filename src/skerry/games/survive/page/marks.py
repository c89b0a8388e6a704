"""What is drawn over the board. A place is a hex such as `E3`, or a safe island such as `NW`."""

import math
from collections.abc import Sequence
from functools import cache

from skerry.core.contracts.artist import Sprite
from skerry.core.kit.drawing import badge, use
from skerry.games.survive.art import HAVENS, centre, outline
from skerry.games.survive.page.taps import tap_of

HAVEN_OF = {landing: corner for corner, landings in HAVENS.items() for landing in landings}
HAVEN_RADIUS = 58
ARROW_GAP = 20
"""How far short of a place's centre an arrow begins and ends, so as not to hide what is there."""
ARROWHEAD = "M8 0L-24-15L-17 0L-24 15Z"
SINKING = (
    '<g class="survive-sinking"><circle cx="-23" cy="-25" r="15"/><path d="M-23-33v15m-7-7 7 7 7-7"/></g>'
)
IN_THE_MIDDLE, IN_THE_CORNER = (0, 0, 26), (22, -26, 21)
"""Where a cost goes in its hex, and how tall it is. In the corner it hides no pawn's value."""
SUBJECT = outline("subject", 1)
SURROUNDINGS = '<circle r="130" fill="none"/>'
"""Unseen, it keeps a hex's neighbours in view, by which it is found on a real board."""
DANGER = use("survive-danger", *IN_THE_CORNER[:2], 0.36)


def shape(place: str, kind: str) -> str:
    return f'<circle class="{kind}" r="{HAVEN_RADIUS}"/>' if place in HAVENS else outline(kind)


@cache
def target(place: str, kind: str, extra: str = "") -> Sprite:
    """A lit place of that CSS class, with some markup on it."""
    return Sprite(f"target:{place}", *centre(place), shape(place, kind) + extra, tap_of(place))


@cache
def ring(place: str, kind: str) -> Sprite:
    """A place picked out, which lets taps through."""
    return Sprite(f"ring:{place}", *centre(place), shape(place, kind))


def subjects(*hexes: str) -> list[Sprite]:
    """What a question or an attack is about. The page closes in on these, and dims the rest."""
    return [Sprite(f"subject:{hex}", *centre(hex), SUBJECT) for hex in dict.fromkeys(hexes)]


def spotlight(*hexes: str, struck: bool = False) -> list[Sprite]:
    """Subjects with a ring round the last, red for an attack, so that it is found from across a table."""
    halo = outline("survive-spotted survive-struck" if struck else "survive-spotted", 1.1)
    return [*subjects(*hexes[:-1]), Sprite("spotted", *centre(hexes[-1]), SUBJECT + SURROUNDINGS + halo)]


def alarm(place: str) -> Sprite:
    return Sprite(f"alarm:{place}", *centre(place), DANGER)


def harmful(place: str) -> Sprite:
    """A place that can be chosen, but at a loss."""
    return target(place, "mark-danger", DANGER)


def doomed(place: str) -> Sprite:
    """A tile that can be chosen to sink. Gold alone would not show on a beach."""
    return target(place, "survive-doomed", outline("survive-near mark-pulse") + SINKING)


@cache
def destination(place: str, actions: int, extra: int, *, occupied: bool) -> Sprite:
    """A place within reach: gold with its cost, or quiet with what it adds to the island's power."""
    cost = f"+{extra}" if extra else str(actions)
    if place in HAVENS:
        return target(place, "survive-haven mark-pulse", badge(cost, 0, 0, 36, dark=extra > 0))
    x, y, size = IN_THE_CORNER if occupied else IN_THE_MIDDLE
    if extra:
        return target(place, "survive-far", badge(cost, x, y, size * 0.8, dark=True))
    return target(place, "survive-near", badge(cost, x, y, size))


@cache
def sinking(place: str) -> Sprite:
    """A tile that can be the next to sink."""
    return Sprite(f"sinking:{place}", *centre(place), SINKING)


def arrow(key: str, places: Sequence[str], kind: str) -> Sprite:
    """A line through two or more places, with a head."""
    points = [centre(place) for place in places]
    points[0], points[-1] = _towards(points[0], points[1]), _towards(points[-1], points[-2])
    (x, y), (from_x, from_y) = points[-1], centre(places[-2])
    line = "M" + "L".join(f"{a:.0f} {b:.0f}" for a, b in points)
    turn = f"translate({x:.0f} {y:.0f}) rotate({math.degrees(math.atan2(y - from_y, x - from_x)):.0f})"
    parts = f'<path class="edge" d="{line}"/><path class="line" d="{line}"/>'
    head = f'<path class="head" d="{ARROWHEAD}" transform="{turn}"/>'
    return Sprite(key, 0, 0, f'<g class="survive-arrow {kind}">{parts}{head}</g>')


def _towards(point: tuple[float, float], other: tuple[float, float]) -> tuple[float, float]:
    share = ARROW_GAP / math.dist(point, other)
    return point[0] + share * (other[0] - point[0]), point[1] + share * (other[1] - point[1])


def rising(place: str, markup: str) -> Sprite:
    """A picture that floats up from a place and fades."""
    return Sprite(f"rising:{place}", *centre(place), f'<g class="survive-rising">{markup}</g>')
