"""Draws a stack of tiles: its layers, its face and its height."""

from functools import lru_cache

from skerry.core.drawing import INK, badge, group, use
from skerry.games.islet.art.geometry import TRIANGLES, lift

EDGES = {"water": "#4a9fd6", "sand": "#cfa257", "clay": "#9c4526"}
BURIED = ("#efe0c2", "#c9b08a")
"""The layers under the top one, whose terrains no longer count."""
NEST_SCALE = 0.43
DUSK = 'fill="#2b2f8f" opacity=".2" stroke="none"'


@lru_cache(maxsize=1024)
def stack_svg(tile: str, height: int, points_up: bool, night: bool = False) -> str:
    """Around the centre of its top, with its layers hanging below."""
    terrain, nest = tile.split("-")
    turned = "" if points_up else ' transform="rotate(180)"'
    parts = [*_layers(terrain, height, points_up), f'<use href="#islet-{terrain}-face"{turned}/>']
    if night:
        parts.append(f'<path d="{TRIANGLES[points_up]}" {DUSK}/>')
    pen = f'stroke="{INK}" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round"'
    svg = f"<g {pen}>{''.join(parts)}</g>{use(f'islet-{nest}', scale=NEST_SCALE)}"
    if height > 1:
        svg += group(badge(str(height), size=13, dark=True), -27, 17 if points_up else -17)
    return svg


def _layers(terrain: str, height: int, points_up: bool) -> list[str]:
    """Only the sides that face the viewer show: one under a cell that points up, and otherwise two."""
    depth = lift(height)
    shown = min(height, depth // 3)
    layers = []
    for layer in reversed(range(shown)):
        drop = round(depth * (layer + 1) / shown, 1)
        side = f"M-50 28.9h100v{drop:g}h-100Z" if points_up else f"M-50-28.9H50v{drop:g}l-50 86.6-50-86.6Z"
        layers.append(f'<path d="{side}" fill="{BURIED[layer % 2] if layer else EDGES[terrain]}"/>')
    return layers
