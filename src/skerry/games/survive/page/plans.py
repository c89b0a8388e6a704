"""Shows a plan's moves: on the board, as pictures of who moves, and in the hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.presenter import Props, region_around
from skerry.core.facts import Fact
from skerry.core.kit.drawing import use
from skerry.games.survive.art import centre
from skerry.games.survive.format.facts import fact
from skerry.games.survive.format.notation import read_move
from skerry.games.survive.format.view import View, sample_state
from skerry.games.survive.page import marks
from skerry.games.survive.page.pictures import pawn_icon, sign
from skerry.games.survive.page.previews import Preview
from skerry.games.survive.rules.pieces import PAWN_NAMES
from skerry.games.survive.rules.state import Survive

_SIGNS = {
    "boat": "boat",
    "flip": "flip",
    "build": "build",
    "sink": "sink",
    "squid": "squid",
    "repel": "repel",
}
_FIRST_SIGNS = {"death": "squid", "builder": "build"}
"""For the facts that are a move's own only if nothing comes before them."""
_PAWN_MOVES = ("walk", "board", "swim", "rescue")
_VEHICLES = {"sail": "boat", "ride": "dolphin"}
_REGION_RADIUS = 190


@dataclass(slots=True)
class _Leg:
    """One thing's way through some places, or a sign at one place."""

    piece: str
    places: list[str]
    symbol: str = ""


def plan(view: View, texts: Sequence[str]) -> list[Sprite]:
    legs: list[_Leg] = []
    facts = _facts(sample_state(view), texts)
    for leg in filter(None, (_leg(each, first=not at) for at, each in enumerate(facts))):
        last = legs[-1] if legs else None
        if last and not leg.symbol and (last.piece, last.places[-1]) == (leg.piece, leg.places[0]):
            last.places += leg.places[1:]
        else:
            legs.append(leg)
    return [sprite for number, leg in enumerate(legs) for sprite in _drawn(number, leg)]


def props(view: View, texts: Sequence[str]) -> Props:
    table = sample_state(view)
    facts = list(takewhile(lambda each: each.kind != "launch", _facts(table, texts)))
    tiles = [each.data["tile"] for each in facts if each.kind == "play"]
    vehicles = [_VEHICLES[each.kind] for each in facts if each.kind in _VEHICLES]
    pawns = dict.fromkeys(pawn for each in facts for pawn in _pawns_in(each, first=each is facts[0]))
    icons = [
        *(sign(f"back-{tile}") for tile in tiles),
        *map(sign, vehicles[:1]),
        *(pawn_icon(table, PAWN_NAMES.index(pawn)) for pawn in pawns),
    ]
    return Props(icons, [f"tile:{tile}" for tile in tiles])


def region(_view: View, hex: str) -> Sprite:
    return region_around(*centre(hex), _REGION_RADIUS)


def _facts(table: Survive, texts: Sequence[str]) -> list[Fact]:
    preview = Preview.of(table, *(read_move(table, text.lower().split()) for text in texts))
    return list(map(fact, preview.raw_events))


def _pawns_in(happened: Fact, *, first: bool) -> list[str]:
    kind, data = happened.kind, happened.data
    if kind in (*_PAWN_MOVES, "flip", "builder") or (kind == "death" and first):
        return [data["pawn"]]
    if kind == "ride" and data["rider"]:
        return [data["rider"]]
    return list(data["crew"]) if kind == "sail" else []


def _leg(happened: Fact, *, first: bool) -> _Leg | None:
    kind, data = happened.kind, happened.data
    if symbol := _SIGNS.get(kind) or (first and _FIRST_SIGNS.get(kind)):
        return _Leg(kind, [data["hex"]], symbol)
    if kind not in (*_PAWN_MOVES, *_VEHICLES, "banish"):
        return None
    if data.get("leader") != data.get("pawn") and not first:
        return None
    piece = data.get("pawn", kind)
    end = marks.HAVEN_OF[data["from"]] if kind == "rescue" else data["to"]
    if end == data["from"]:
        return _Leg(piece, [end], "boat" if kind == "board" else "swim")
    return _Leg(piece, [data["from"], end])


def _drawn(number: int, leg: _Leg) -> list[Sprite]:
    end = leg.places[-1]
    outline = marks.shape(end, "mark-goal")
    if len(leg.places) == 1:
        return [Sprite(f"goal:{number}", *centre(end), outline + use(f"survive-{leg.symbol}", 22, 22, 0.42))]
    return [
        Sprite(f"goal:{number}", *centre(end), outline),
        marks.arrow(f"way:{number}", leg.places, "route"),
    ]
