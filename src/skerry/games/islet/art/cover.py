"""The picture of Islet on the home page: four birds nesting on a bright morning."""

from skerry.core.drawing import group, use
from skerry.core.scene import Box, Scene, Sprite
from skerry.games.islet.art.board import coast
from skerry.games.islet.art.geometry import Cell, lift
from skerry.games.islet.art.stacks import stack_svg

BOX = Box(-400, -225, 800, 450)
STACKS = {
    Cell("", -1, 0): ("sand-leaves", 1),
    Cell("", 1, 0): ("clay-flowers", 4),
    Cell("", 3, 0): ("water-leaves", 2),
    Cell("", 0, 0): ("sand-branches", 3),
    Cell("", 2, 0): ("clay-leaves", 3),
    Cell("", 4, 0): ("water-flowers", 1),
    Cell("", -2, 1): ("water-flowers", 1),
    Cell("", 0, 1): ("sand-flowers", 2),
    Cell("", 2, 1): ("clay-branches", 2),
    Cell("", 4, 1): ("sand-leaves", 1),
    Cell("", -1, 1): ("water-branches", 1),
    Cell("", 1, 1): ("sand-leaves", 1),
    Cell("", 3, 1): ("sand-flowers", 1),
}
"""From the back to the front."""
CAST = (
    ("egg-2", 0, -81, 0.34),
    ("egg-0", -50, 16, 0.34),
    ("egg-1", 150, 21, 0.34),
    ("egg-3", -100, 50, 0.34),
    ("bird-2", 32, -112, 0.8),
    ("bird-1", 150, -62, 0.9),
    ("afloat-3", 216, 96, 0.7),
)


def cover() -> Scene:
    islet = coast([(cell, *cell.point) for cell in STACKS])
    for cell, (tile, height) in STACKS.items():
        x, y = cell.point
        islet += group(stack_svg(tile, height, cell.points_up), x, y - lift(height))
    islet += "".join(use(f"islet-{kind}", x, y, size) for kind, x, y, size in CAST)
    islet += f'<g transform="scale(-1 1)">{use("islet-bird-0", 138, -12, 0.8)}</g>'
    return Scene(BOX, [Sprite("cover", 0, 0, use("islet-morning") + group(islet, -8, 52, 1.45))])
