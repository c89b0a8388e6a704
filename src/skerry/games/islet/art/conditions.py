"""Draws one side of a condition card: a sign for each test, with a stroke for "or"."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from skerry.core.contracts.artist import Rect
from skerry.core.kit.drawing import CREAM, INK, badge, figure, group, use
from skerry.core.native.bits import listed
from skerry.games.islet.format import ids
from skerry.games.islet.format.deck.vocabulary import TEST_OF
from skerry.games.islet.rules.conditions import NO_LIMIT, AllOf, Among, AnyOf, Between, Condition

CONDITION_RECT = Rect(-80, -50, 160, 100)
SKIES = {"day": ("#ffe9ae", "sun"), "night": ("#3d4696", "moon")}
SIGN = 108
"""The width of a sign, and the height of a row."""
ROOM = Rect(-70, -40, 140, 80)
MOST_ROWS = 3
CUT_COST = 0.75
CLUSTERS = {
    1: ((0, 0, 0.92),),
    2: ((-22, -20, 0.52), (26, 24, 0.52)),
    3: ((0, -25, 0.5), (-27, 24, 0.5), (27, 24, 0.5)),
}
"""Where the terrains or nests that one test allows lie in its sign, and how large."""


class Glyph(NamedTuple):
    svg: str
    width: int = SIGN
    bond: int | None = None
    """How many groups a new row would cut if it began here. None if no row may."""


def _stroke(path: str, width: int) -> str:
    return f'<path d="{path}" fill="none" stroke="{INK}" stroke-width="{width}" stroke-linecap="round"/>'


_OR = Glyph(_stroke("M11-42L-11 42", 8), 40)
_OPEN = Glyph(_stroke("M7-46Q-15 0 7 46", 6), 24)
_CLOSE = Glyph(_stroke("M-7-46Q15 0-7 46", 6), 24)


def condition_svg(condition: Condition, side: str, label: str = "") -> str:
    """An inline `<svg>` of the `day` or `night` side of a condition card."""
    return figure(condition_face(condition, side), label, CONDITION_RECT, "icon condition")


def condition_face(condition: Condition, side: str) -> str:
    """Around the origin, within `CONDITION_RECT`."""
    sky, light = SKIES[side]
    card = (
        f'<rect x="-78" y="-48" width="156" height="96" rx="9" fill="{sky}" stroke="{INK}" stroke-width="3"/>'
        f'<rect x="-70" y="-40" width="140" height="80" rx="6" fill="{CREAM}"/>'
    )
    rows = max(_row_breaks(_glyphs(condition)), key=_clarity)
    scale = _scale(rows)
    for number, row in enumerate(rows):
        x, y = -_width(row) / 2, (number - (len(rows) - 1) / 2) * SIGN
        for glyph in row:
            card += group(glyph.svg, (x + glyph.width / 2) * scale, y * scale, scale)
            x += glyph.width
    return card + use(f"islet-{light}", -64, -34, 0.28)


def measure_symbol(measure: int) -> str:
    """Of a measure that is tested with numbers."""
    return f"islet-measure-{TEST_OF[measure].replace('_', '-')}"


def _glyphs(condition: Condition, depth: int = 0) -> list[Glyph]:
    if not isinstance(condition, AllOf | AnyOf):
        return [Glyph(_sign(condition))]
    glyphs: list[Glyph] = []
    for part in condition.parts:
        own = _glyphs(part, depth + 1)
        if isinstance(part, AnyOf):
            own = [_OPEN, *own, _CLOSE]
        if glyphs:
            own = [_OR, *own] if isinstance(condition, AnyOf) else own
            own[0] = own[0]._replace(bond=depth)
        glyphs += own
    return glyphs


def _sign(test: Condition) -> str:
    if isinstance(test, Among):
        cards = listed(test.kinds)
        places = zip(cards, CLUSTERS[len(cards)], strict=True)
        stroke = _stroke("M32-28L-28 32", 5) if len(cards) == 2 else ""
        return "".join(use(f"islet-{ids.CARDS[card]}", *place) for card, place in places) + stroke
    assert isinstance(test, Between)
    least, most = test.least, test.most
    amount = str(least) if least == most else f"{least}+" if most >= NO_LIMIT else f"{least}-{most}"
    return use(measure_symbol(test.measure), 0, -14, 0.8) + badge(amount, 0, 33, 27, dark=True)


def _row_breaks(glyphs: list[Glyph]) -> Iterator[list[list[Glyph]]]:
    """Every way to break the glyphs into rows."""
    breaks = [at for at, glyph in enumerate(glyphs) if glyph.bond is not None]
    for number in range(MOST_ROWS):
        for chosen in combinations(breaks, number):
            yield [glyphs[start:end] for start, end in pairwise((0, *chosen, len(glyphs)))]


def _width(row: list[Glyph]) -> int:
    return sum(glyph.width for glyph in row)


def _scale(rows: list[list[Glyph]]) -> float:
    return min(ROOM.height / SIGN / len(rows), ROOM.width / max(1, *map(_width, rows)))


def _clarity(rows: list[list[Glyph]]) -> float:
    """Large signs are good, but a group that is cut in two is easily misread."""
    return _scale(rows) * CUT_COST ** sum(row[0].bond or 0 for row in rows)
