"""The picture of Islet on the home page: four birds nesting on a bright morning."""

from skerry.core.contracts.artist import Rect, Scene, Sprite
from skerry.core.kit.drawing import group, use
from skerry.games.islet.art.board import EGGS, bird_svg
from skerry.games.islet.art.geometry import layout
from skerry.games.islet.art.sea import surf
from skerry.games.islet.art.stacks import stack_svg

BOUNDS = Rect(-400, -225, 800, 450)
STACKS = {
    "-1,0": ("water-leaves", 1),
    "0,0": ("sand-branches", 3),
    "1,0": ("clay-flowers", 4),
    "2,0": ("clay-leaves", 5),
    "3,0": ("water-branches", 2),
    "-2,1": ("water-flowers", 1),
    "-1,1": ("water-branches", 1),
    "0,1": ("sand-flowers", 2),
    "1,1": ("sand-leaves", 1),
    "2,1": ("clay-branches", 2),
    "3,1": ("sand-flowers", 1),
    "4,1": ("sand-leaves", 1),
}
CLUTCH = {"2,0": 2, "-1,1": 0, "3,1": 1, "1,1": 3}
BIRDS = (
    ("bird-2", -2, -112, 0.8),
    ("bird-1", 166, -6, 0.9),
    ("bird-0", -142, -8, 0.76),
    ("afloat-3", -222, 74, 0.66),
)


def cover() -> Scene:
    plan = layout({"tiles": {name: {"height": height} for name, (_, height) in STACKS.items()}})
    islet = surf(plan.coastline, plan.coastline.land, "day")
    for cell in plan.coastline.land:
        islet += group(stack_svg(*STACKS[cell.name], cell.points_up), *plan.centre(cell.name))
    islet += "".join(group(EGGS[seat], *plan.centre(name)) for name, seat in CLUTCH.items())
    for kind, x, y, size in BIRDS:
        islet += group(bird_svg(f"islet-{kind}", size, facing_right=x < 0), x, y)
    return Scene(BOUNDS, [Sprite("cover", 0, 0, use("islet-morning") + group(islet, 20, 56, 1.42))])
