"""Draws a stack of tiles: its layers, its face and its height."""

from collections.abc import Iterator
from functools import lru_cache

from skerry.core.kit.drawing import INK, badge, use
from skerry.games.islet.art.geometry import HALF_SIDE, ROW_STEP, TRIANGLES, lift

EDGES = {"water": "#4a9fd6", "sand": "#cfa257", "clay": "#9c4526"}
BURIED = ("#c9b08a", "#f3e6cb")
"""The layers under the top one, whose terrains no longer count."""
THINNEST_LAYER = 4
FIT = 0.965
"""Tiles are a little smaller than their cells, so that each stack stands apart."""
NEST_SCALE = 0.44
HEIGHT_SPOTS = {True: (0, -32), False: (-25, -18)}
"""Clear of the nest and of a bird beside it, by whether the cell points up."""
BEVELS = {True: "M-45 26L0-52", False: "M0 52L-45-26H45"}
SIDES = {True: ((120, 0), (-120, 0), (0, 1)), False: ((60, 0.5), (-60, 0.5), (180, 0))}
"""For the left, the right and the base: its bearing, and how far a wall there leans over it."""
SHADOW = f'fill="{INK}" opacity=".16" stroke="none"'
SHADOW_WIDTHS = (4, 9)
DUSK = 'fill="#3b3fb0" opacity=".11" stroke="none"'


@lru_cache(maxsize=4096)
def stack_svg(
    tile: str, height: int, points_up: bool, night: bool = False, walls: tuple[int, ...] = ()
) -> str:
    """Around the centre of its top, with its layers hanging below.

    `walls` are the heights of the cells to its left, to its right and across its base.
    """
    terrain, nest = tile.split("-")
    turned = "" if points_up else ' transform="rotate(180)"'
    parts = [
        f'<path d="{_side(lift(height), points_up)}" fill="none"/>',
        *_layers(terrain, height, points_up),
        f'<use href="#islet-{terrain}-face"{turned}/>',
        f'<path d="{BEVELS[points_up]}" fill="none" stroke="#fff" stroke-opacity=".5" stroke-width="1.8"/>',
        *_shadows(height, points_up, walls),
    ]
    if night:
        parts.append(f'<path d="{TRIANGLES[points_up]}" {DUSK}/>')
    pen = f'stroke="{INK}" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round"'
    return f'<g {pen} transform="scale({FIT})">{"".join(parts)}</g>{use(f"islet-{nest}", scale=NEST_SCALE)}'


@lru_cache(maxsize=256)
def height_svg(height: int, points_up: bool) -> str:
    """A stack's height, in a corner of its top."""
    return badge(str(height), *HEIGHT_SPOTS[points_up], 13.5, dark=True)


def _layers(terrain: str, height: int, points_up: bool) -> Iterator[str]:
    depth = lift(height)
    shown = min(height, depth // THINNEST_LAYER)
    for layer in reversed(range(shown)):
        side = _side(round(depth * (layer + 1) / shown, 1), points_up)
        yield f'<path d="{side}" fill="{BURIED[layer % 2] if layer else EDGES[terrain]}" stroke-width=".5"/>'


def _shadows(height: int, points_up: bool, walls: tuple[int, ...]) -> Iterator[str]:
    """A taller stack darkens the side that it stands on."""
    for wall, (bearing, lean) in zip(walls, SIDES[points_up], strict=False):
        for width in SHADOW_WIDTHS if wall > height else ():
            reach = width + lean * (lift(wall) - lift(height))
            inset = reach * HALF_SIDE / ROW_STEP
            strip = f"M-50 28.9h100l{-inset:.1f} {-reach:g}H{inset - HALF_SIDE:.1f}Z"
            yield f'<path d="{strip}" transform="rotate({bearing})" {SHADOW}/>'


def _side(drop: float, points_up: bool) -> str:
    """Only the sides that face the viewer show: one under a cell that points up, and otherwise two."""
    return f"M-50 28.9h100v{drop:g}h-100Z" if points_up else f"M-50-28.9H50v{drop:g}l-50 86.6-50-86.6Z"
