"""Draws all that lies at sea level: the deep, the shallows, and the shore cells where tiles can go."""

from collections.abc import Sequence

from skerry.core.contracts.artist import Sprite
from skerry.core.kit.caches import drawing_cache
from skerry.core.kit.drawing import use
from skerry.games.islet.art import labels
from skerry.games.islet.art.geometry import TRIANGLES, Cell, Coastline, coastline

COASTS = {"day": (("#4cc3cc", 34), ("#e9fcff", 11)), "night": (("#4a62b8", 34), ("#b9c8f5", 11))}
"""The colour and the width of the shallows, and of the surf."""
SHORE = 'fill="#fff" fill-opacity=".02" stroke="#fff" stroke-opacity=".12"'
REACH = 8000
CORNER = 40


def _expanse(paint: str, top: int = -REACH) -> str:
    return (
        f'<rect x="{-REACH}" y="{top}" width="{2 * REACH}" height="{2 * REACH}" fill="url(#islet-{paint})"/>'
    )


DAY = _expanse("day-depth") + _expanse("swell")
DAY_AND_NIGHT = _expanse("day-depth") + _expanse("nightfall", -45) + _expanse("stars", 20) + _expanse("swell")


@drawing_cache(maxsize=512)
def waters(names: tuple[str, ...], language: str) -> tuple[Sprite, ...]:
    """Around the cells that have tiles. `language` is that of the current voice, for the cache."""
    plan = coastline(names)
    sprites = _backdrop(plan) + [_coast(plan, grid) for grid in plan.origins]
    for cell in plan.shore:
        svg, label = f'<path d="{TRIANGLES[cell.points_up]}" {SHORE}/>', labels.shore(cell.grid)
        sprites.append(Sprite(f"shore:{cell.name}", *plan.ground(cell), svg, f"cell:{cell.name}", label))
    return tuple(sprites)


def surf(plan: Coastline, cells: Sequence[Cell], light: str) -> str:
    """The shallows around these cells, and the waves that break on them."""
    outline = ""
    for cell in cells:
        (x, y), way = plan.ground(cell), 1 if cell.points_up else -1
        outline += f"M{x - 50:g} {y + 28.9 * way:.1f}h100l-50 {-86.6 * way}Z"
    return "".join(
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"/>'
        for colour, width in COASTS[light]
    )


def _coast(plan: Coastline, grid: str) -> Sprite:
    """The sea grows paler towards an islet."""
    light, shore = grid or "day", set(plan.shore)
    edge = [cell for cell in plan.land if cell.grid == grid and not shore.isdisjoint(cell.neighbours())]
    shoals = "".join(use(f"islet-{light}-shoal", *plan.ground(cell)) for cell in edge)
    return Sprite(f"coast:{grid}", 0, 0, shoals + surf(plan, edge, light))


def _backdrop(plan: Coastline) -> list[Sprite]:
    left, top, width, height = plan.bounds
    if "night" not in plan.origins:
        return [Sprite("sea", left + width / 2, top + height / 2, DAY)]
    return [
        Sprite("sea", 0, 0, DAY_AND_NIGHT),
        Sprite("sun", left + width - CORNER, top + CORNER, use("islet-sun", scale=0.56)),
        Sprite("moon", left + width - CORNER, top + height - CORNER, use("islet-moon", scale=0.5)),
    ]
