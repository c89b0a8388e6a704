"""What the rules tell, in the names that positions use."""

from skerry.core.facts import Fact, Shape, read_fact
from skerry.core.native.bits import listed
from skerry.core.native.state import RawEvent
from skerry.games.survive.format.ids import NUMBER_FACES, whereabouts
from skerry.games.survive.rules.board import NAMES, NUMBERS, neighbour
from skerry.games.survive.rules.hunt import SIDE_BITS
from skerry.games.survive.rules.pieces import (
    BACK_NAMES,
    CAUSE_NAMES,
    FIGURE_NAMES,
    NO_PAWN,
    PAWN_NAMES,
    PLACE_NAMES,
    TERRAIN_NAMES,
)
from skerry.games.survive.rules.table import ANYWHERE


def _hex(hex: int) -> str | None:
    return None if hex == ANYWHERE else NAMES[hex]


def _pawn(pawn: int) -> str | None:
    return None if pawn == NO_PAWN else PAWN_NAMES[pawn]


def _pawns(pawns: int) -> list[str]:
    return [PAWN_NAMES[pawn] for pawn in listed(pawns)]


def _value(value: int) -> int | None:
    return value or None


_figure, _back, _cause = FIGURE_NAMES.__getitem__, BACK_NAMES.__getitem__, CAUSE_NAMES.__getitem__

# A pawn that is not its own `leader` was dragged.
_PAWN_MOVE: Shape = {"pawn": _pawn, "from": _hex, "to": _hex, "leader": _pawn, "value": _value}

SHAPES: dict[str, Shape] = {
    "boat": {"hex": _hex},
    "walk": _PAWN_MOVE,
    "board": _PAWN_MOVE,
    "swim": _PAWN_MOVE,
    "rescue": {**_PAWN_MOVE, "to": lambda _: "saved"},
    "sail": {"from": _hex, "to": _hex, "crew": _pawns},
    "ride": {"from": _hex, "to": _hex, "rider": _pawn},
    "flip": {"pawn": _pawn, "hex": _hex},
    "value": {"pawn": _pawn, "value": int, "at": whereabouts},
    "build": {"hex": _hex},
    "builder": {"pawn": _pawn, "hex": _hex, "total": int, "cost": int},
    "launch": {"hex": _hex},
    "play": {"tile": _back, "holder": int, "seat": int},
    "banish": {"creature": _figure, "from": _hex, "to": _hex},
    "extra": {"count": int},
    "end": {"seat": int, "extra": int},
    "decline": {"seat": int},
    "roll": {"face": NUMBER_FACES.__getitem__, "extra": int, "power": int},
    "sink": {"hex": _hex, "terrain": TERRAIN_NAMES.__getitem__, "pawns": _pawns},
    "stage": {"stage": int},
    "back": {"back": _back, "hex": _hex, "seat": int},
    "whirlpool": {"hex": _hex},
    "squid": {"hex": _hex},
    "no-squid": {},
    "no-boat": {},
    "creature": {"face": _figure, "die": int, "power": int},
    # `route` becomes the hexes entered. `short` is how far the creature still is from its prey.
    "hunt": {"creature": _figure, "from": _hex, "route": int, "prey": PLACE_NAMES.__getitem__, "short": int},
    "no-hunter": {"creature": _figure},
    "no-prey": {"creature": _figure, "hex": _hex},
    "repel": {"creature": _figure, "hex": _hex},
    "shield": {"pawns": _pawns, "hex": _hex, "creature": _figure},
    "wreck": {"hex": _hex, "cause": _cause, "crew": _pawns},
    "death": {"pawn": _pawn, "hex": _hex, "cause": _cause, "value": _value},
    "lost": {"figure": _figure, "hex": _hex},
    "turn": {"turn": int, "seat": int},
    "count": {},
    "over": {"saved": int, "dead": int},
}


def fact(raw_event: RawEvent) -> Fact:
    read = read_fact(raw_event, SHAPES[raw_event[0]])
    if read.kind == "hunt":
        read.data["route"] = [
            NAMES[hex] for hex in _route(NUMBERS[read.data["from"]], read.data["route"])[1:]
        ]
    return read


def _route(start: int, sides: int) -> list[int]:
    if sides == 1:
        return [start]
    earlier, side = divmod(sides, 1 << SIDE_BITS)
    route = _route(start, earlier)
    return [*route, neighbour(route[-1], side)]
