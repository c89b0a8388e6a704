"""Draws a hint's moves on the board, numbered in the order in which they are played."""

from collections.abc import Sequence
from dataclasses import dataclass

from skerry.core.contracts.artist import Sprite
from skerry.core.facts import Fact
from skerry.core.kit.drawing import badge, use
from skerry.games.survive.art import centre
from skerry.games.survive.format.facts import fact
from skerry.games.survive.format.notation import read_move
from skerry.games.survive.format.view import View, sample_state
from skerry.games.survive.page import marks
from skerry.games.survive.page.previews import Preview

_SIGNS = {
    "boat": "boat",
    "flip": "flip",
    "build": "build",
    "sink": "sink",
    "squid": "squid",
    "repel": "repel",
}
NUMBER_STEP = 32
_TRAVELS = ("walk", "board", "swim", "rescue", "sail", "ride", "banish")


@dataclass(slots=True)
class _Leg:
    """One thing's way through some places, or a sign at one place."""

    piece: str
    places: list[str]
    symbol: str = ""


def plan(view: View, texts: Sequence[str]) -> list[Sprite]:
    table = sample_state(view)
    preview = Preview.of(table, *(read_move(table, text.lower().split()) for text in texts))
    legs: list[_Leg] = []
    for leg in filter(None, (_leg(fact(each), first=not at) for at, each in enumerate(preview.raw_events))):
        last = legs[-1] if legs else None
        if last and not leg.symbol and (last.piece, last.places[-1]) == (leg.piece, leg.places[0]):
            last.places += leg.places[1:]
        else:
            legs.append(leg)
    drawn = [_drawn(number, leg) for number, leg in enumerate(legs, 1)]
    return drawn + (_numbers(legs) if len(legs) > 1 else [])


def _leg(happened: Fact, *, first: bool) -> _Leg | None:
    kind, data = happened.kind, happened.data
    if kind in _SIGNS:
        return _Leg(kind, [data["hex"]], _SIGNS[kind])
    if kind == "death" and first:
        return _Leg(kind, [data["hex"]], "squid")
    if kind not in _TRAVELS or data.get("leader") != data.get("pawn"):
        return None
    piece = data.get("pawn", kind)
    end = marks.HAVEN_OF[data["from"]] if kind == "rescue" else data["to"]
    if end == data["from"]:
        return _Leg(piece, [end], "boat" if kind == "board" else "swim")
    return _Leg(piece, [data["from"], end])


def _drawn(number: int, leg: _Leg) -> Sprite:
    if len(leg.places) > 1:
        return marks.arrow(f"plan:{number}", leg.places, "route")
    (place,) = leg.places
    svg = marks.shape(place, "mark-chosen") + use(f"survive-{leg.symbol}", 22, 22, 0.42)
    return Sprite(f"plan:{number}", *centre(place), svg)


def _numbers(legs: list[_Leg]) -> list[Sprite]:
    """Numbers that would fall on one spot stand side by side."""
    spots = list(map(_tail, legs))
    return [
        Sprite(
            f"number:{at}",
            x + NUMBER_STEP * spots[:at].count((x, y)),
            y,
            badge(str(at + 1), size=24, dark=True),
        )
        for at, (x, y) in enumerate(spots)
    ]


def _tail(leg: _Leg) -> tuple[float, float]:
    """Behind the start of an arrow, so as not to hide a short one; or else above a sign."""
    x, y = centre(leg.places[0])
    if len(leg.places) == 1:
        return x, y - NUMBER_STEP
    next_x, next_y = centre(leg.places[1])
    return round(x - (next_x - x) / 4), round(y - (next_y - y) / 4)
