"""Arranges the pawns, the boat and the creatures of one hex so that each can be seen."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from skerry.core.drawing import badge, group, use
from skerry.core.language import N_, _
from skerry.core.scene import Sprite
from skerry.games.survive.art.geometry import CENTRES

COLOURS = {"b": "blue", "g": "green", "r": "red", "y": "yellow"}
NAMES = {
    "blue": N_("Sailor"),
    "green": N_("Explorer"),
    "red": N_("Specialist"),
    "yellow": N_("Porter"),
    "boat": N_("Boat"),
    "serpent": N_("Sea serpent"),
    "shark": N_("Shark"),
    "whale": N_("Whale"),
    "squid": N_("Squid"),
    "dolphin": N_("Dolphin"),
}
POSE_WORDS = {"pawn": N_("{pawn} on land"), "crew": N_("{pawn} aboard"), "swimmer": N_("{pawn} in the water")}

FORMATIONS = (
    (0.84, (1,)),
    (0.64, (2,)),
    (0.54, (1, 2)),
    (0.5, (2, 2)),
    (0.46, (2, 3)),
    (0.44, (3, 3)),
    (0.39, (2, 3, 2)),
    (0.38, (3, 2, 3)),
    (0.37, (3, 3, 3)),
)
"""For one piece, two pieces and so on: their scale, and how many stand in each row."""
MOST_BESIDE_A_BOAT = 4
SEATS = ((), (-4,), (-19, 19), (-28, 0, 28))
"""Where a crew of each size sits along its boat."""


class Pawn(NamedTuple):
    name: str
    aboard: bool
    value: int | None


class Piece(NamedTuple):
    key: str
    kind: str
    """The symbol that it shares with its like."""
    svg: str
    label: str


class Spot(NamedTuple):
    x: float
    y: float
    scale: float


def pawn_svg(colour: str, value: int | None = None, pose: str = "pawn") -> str:
    """A pawn in the box of a symbol, with its value if that is face up. `colour` may be a pawn's id."""
    body = use(f"survive-{pose}-{COLOURS[colour[0]]}")
    return body if value is None else body + badge(str(value), 0, 27, 27)


@lru_cache(maxsize=4096)
def pieces(
    name: str, on_tile: bool, pawns: tuple[Pawn, ...], figures: tuple[str, ...], language: str
) -> tuple[Sprite, ...]:
    """The sprites of a hex. `language` is that of the current voice, which the cache must tell apart."""
    loose = [
        _figure(kind, name, figures[:at].count(kind)) for at, kind in enumerate(figures) if kind != "boat"
    ]
    loose += [_pawn(pawn, "pawn" if on_tile else "swimmer") for pawn in pawns if not pawn.aboard]
    if "boat" in figures:
        crew = [_pawn(pawn, "crew") for pawn in pawns if pawn.aboard]
        heaps = _heaps(loose, MOST_BESIDE_A_BOAT)
        berth = Spot(0, -20, 0.76) if loose else Spot(0, -3, 1)
        placed = [*_boat(name, crew, berth), *_spread(heaps, _beside_a_boat(len(heaps)))]
    else:
        heaps = _heaps(loose, len(FORMATIONS))
        placed = list(_spread(heaps, _formation(len(heaps), -6 if on_tile else 0)))
    x, y = CENTRES[name]
    return tuple(
        Sprite(p.key, round(x + at.x, 1), round(y + at.y, 1), group(p.svg, scale=at.scale), label=p.label)
        for p, at in placed
    )


def _pawn(pawn: Pawn, pose: str) -> Piece:
    colour = COLOURS[pawn.name[0]]
    label = _(POSE_WORDS[pose], pawn=_(NAMES[colour]))
    if pawn.value is not None:
        label = _("{pawn}, worth {value}", pawn=label, value=pawn.value)
    return Piece(f"pawn:{pawn.name}", f"{pose}-{colour}", pawn_svg(colour, pawn.value, pose), label)


def _figure(kind: str, name: str, number: int) -> Piece:
    return Piece(f"{kind}@{name}#{number}", kind, use(f"survive-{kind}"), _(NAMES[kind]))


def _heaps(loose: Sequence[Piece], room: int) -> list[list[Piece]]:
    """Each piece by itself while there is room, and otherwise with its like."""
    if len(loose) <= room:
        return [[piece] for piece in loose]
    return [list(alike) for _kind, alike in groupby(loose, lambda piece: piece.kind)]


def _spread(heaps: Sequence[Sequence[Piece]], spots: Sequence[Spot]) -> Iterator[tuple[Piece, Spot]]:
    """A heap shows as one piece with a count. The others lie under it, ready to slide out."""
    for heap, spot in zip(heaps, spots, strict=True):
        if len(heap) == 1:
            yield heap[0], spot
            continue
        plain = use(f"survive-{heap[0].kind}")
        yield from ((piece._replace(svg=plain), spot) for piece in heap[:-1])
        yield heap[-1]._replace(svg=plain + badge(f"×{len(heap)}", 0, 28, 25, dark=True)), spot


def _formation(count: int, middle: float) -> list[Spot]:
    scale, rows = FORMATIONS[count - 1]
    across, down = scale * (64 if max(rows) > 2 else 68), scale * (66 if count == 3 else 76)
    return [
        Spot((place - (length - 1) / 2) * across, middle + (row - (len(rows) - 1) / 2) * down, scale)
        for row, length in enumerate(rows)
        for place in range(length)
    ]


def _beside_a_boat(count: int) -> list[Spot]:
    scale = min(0.54, 1.45 / max(count, 1))
    return [Spot((place - (count - 1) / 2) * scale * 64, 26, scale) for place in range(count)]


def _boat(name: str, crew: Sequence[Piece], berth: Spot) -> Iterator[tuple[Piece, Spot]]:
    """The crew sit on the gunwale, with their values over the hull."""
    yield _figure("boat", name, 0), berth
    for member, seat in zip(crew, SEATS[len(crew)], strict=True):
        size = 0.5 if len(crew) == 3 else 0.58
        yield member, Spot(seat * berth.scale, berth.y + (8 - 24 * size) * berth.scale, size * berth.scale)
