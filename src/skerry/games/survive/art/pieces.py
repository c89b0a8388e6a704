"""Arranges the pawns, the boat and the creatures of one hex so that each can be seen."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from skerry.core.contracts.artist import Sprite
from skerry.core.kit.caches import drawing_cache
from skerry.core.kit.drawing import badge, group, use
from skerry.games.survive.art import labels
from skerry.games.survive.art.geometry import CENTRES

COLOURS = {"b": "blue", "g": "green", "r": "red", "y": "yellow"}
FORMATIONS = (
    (0.74, (1,)),
    (0.6, (2,)),
    (0.5, (1, 2)),
    (0.46, (2, 2)),
    (0.43, (2, 3)),
    (0.41, (3, 3)),
    (0.35, (2, 3, 2)),
    (0.33, (2, 4, 2)),
    (0.31, (3, 3, 3)),
)
"""For one piece, two pieces and so on: their scale, and how many stand in each row."""
CROWD = 4
"""So many pawns clear their tile of its trees or peaks."""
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


class Placement(NamedTuple):
    x: float
    y: float
    scale: float


ALONE_AT_SEA = Placement(0, -2, 0.86)


def pawn_svg(colour: str, value: int | None = None, pose: str = "pawn") -> str:
    """A pawn in the box of a symbol, with its value if that is face up. `colour` may be a pawn's id."""
    body = use(f"survive-{pose}-{COLOURS[colour[0]]}")
    return body if value is None else body + badge(str(value), 0, 28, 28)


@drawing_cache(maxsize=4096)
def pieces(
    name: str, terrain: str | None, pawns: tuple[Pawn, ...], figures: tuple[str, ...], language: str
) -> tuple[Sprite, ...]:
    """The sprites of a hex. `language` is that of the current voice, which the cache must tell apart."""
    loose = [
        _figure(kind, name, figures[:at].count(kind)) for at, kind in enumerate(figures) if kind != "boat"
    ]
    loose += [_pawn(pawn, "pawn" if terrain else "swimmer") for pawn in pawns if not pawn.aboard]
    if "boat" in figures:
        crew = [_pawn(pawn, "crew") for pawn in pawns if pawn.aboard]
        heaps = _heaps(loose, MOST_BESIDE_A_BOAT)
        berth = Placement(0, -19, 0.7) if loose else Placement(0, -3, 0.96)
        placed = [*_boat(name, crew, berth), *_spread(heaps, _beside_a_boat(len(heaps)))]
    else:
        heaps = _heaps(loose, len(FORMATIONS))
        placements = (
            _formation(len(heaps), -4 if terrain else 0) if terrain or len(heaps) > 1 else [ALONE_AT_SEA]
        )
        placed = list(_spread(heaps[::-1], placements[::-1]))  # From the front, so that no hat hides a value.
    x, y = CENTRES[name]
    crowded = terrain and len(pawns) >= CROWD
    clearing = (Sprite(f"clearing:{name}", x, y, use(f"survive-{terrain}-ground")),) if crowded else ()
    return clearing + tuple(
        Sprite(p.key, round(x + at.x, 1), round(y + at.y, 1), group(p.svg, scale=at.scale), label=p.label)
        for p, at in placed
    )


def _pawn(pawn: Pawn, pose: str) -> Piece:
    colour = COLOURS[pawn.name[0]]
    label = labels.pawn(pawn.name, pose, pawn.value)
    return Piece(f"pawn:{pawn.name}", f"{pose}-{colour}", pawn_svg(colour, pawn.value, pose), label)


def _figure(kind: str, name: str, number: int) -> Piece:
    return Piece(f"{kind}@{name}#{number}", kind, use(f"survive-{kind}"), labels.figure(kind))


def _heaps(loose: Sequence[Piece], room: int) -> list[list[Piece]]:
    """Each piece by itself while there is room, and otherwise with its like."""
    if len(loose) <= room:
        return [[piece] for piece in loose]
    return [list(alike) for _kind, alike in groupby(loose, lambda piece: piece.kind)]


def _spread(
    heaps: Sequence[Sequence[Piece]], placements: Sequence[Placement]
) -> Iterator[tuple[Piece, Placement]]:
    """A heap shows as one piece with a count. The others lie under it, ready to slide out."""
    for heap, placement in zip(heaps, placements, strict=True):
        if len(heap) == 1:
            yield heap[0], placement
            continue
        plain = use(f"survive-{heap[0].kind}")
        yield from ((piece._replace(svg=plain), placement) for piece in heap[:-1])
        yield heap[-1]._replace(svg=plain + badge(f"×{len(heap)}", 0, 28, 25, dark=True)), placement


def _formation(count: int, middle: float) -> list[Placement]:
    scale, rows = FORMATIONS[count - 1]
    across, down = scale * (64 if max(rows) > 2 else 68), scale * (70 if count == 3 else 82)
    return [
        Placement((place - (length - 1) / 2) * across, middle + (row - (len(rows) - 1) / 2) * down, scale)
        for row, length in enumerate(rows)
        for place in range(length)
    ]


def _beside_a_boat(count: int) -> list[Placement]:
    """A few float in a row in front of it, and more in a small formation."""
    if count > 3:
        return [Placement(x * 0.7, 22 + y * 0.6, scale * 0.7) for x, y, scale in _formation(count, 0)]
    scale = min(0.5, 0.94 / max(count, 1) ** 0.8)
    return [Placement((place - (count - 1) / 2) * scale * 70, 21, scale) for place in range(count)]


def _boat(name: str, crew: Sequence[Piece], berth: Placement) -> Iterator[tuple[Piece, Placement]]:
    """The crew sit on the gunwale, with their values over the hull."""
    yield _figure("boat", name, 0), berth
    for member, seat in zip(crew, SEATS[len(crew)], strict=True):
        size = 0.5 if len(crew) == 3 else 0.58
        yield (
            member,
            Placement(seat * berth.scale, berth.y + (8 - 24 * size) * berth.scale, size * berth.scale),
        )
