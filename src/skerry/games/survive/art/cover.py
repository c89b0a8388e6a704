"""The picture of Survive on the home page: a flight from the volcano at sundown."""

from skerry.core.drawing import group, use
from skerry.core.scene import Box, Scene, Sprite

BOX = Box(-400, -225, 800, 450)
TILES = (
    ("mountain-2", 1, 0),
    ("mountain", 3, 0),
    ("forest-2", -1, 0),
    ("forest-3", 5, 0),
    ("forest", 0, 1),
    ("forest-2", 2, 1),
    ("beach-3", 4, 1),
    ("beach", -2, 1),
    ("beach-2", 1, 2),
)
"""Each tile's symbol, its column in half hexes, and its row."""
CAST = (
    ("volcano", -213, -92, 2.15),
    ("pawn-yellow", -300, 55, 0.8),
    ("pawn-red", -205, 56, 0.8),
    ("pawn-green", -112, 54, 0.8),
    ("serpent", 305, -22, 1.45),
    ("whale", 55, -50, 0.85),
    ("swimmer-blue", -50, 158, 0.95),
    ("shark", 75, 172, 1.05),
    ("dolphin", 305, 150, 1.1),
)


def cover() -> Scene:
    spots = [(kind, -300 + column * 47, -18 + row * 80) for kind, column, row in TILES]
    shore = "".join(use(f"survive-{layer}", x, y, 1.1) for layer in ("shallows", "surf") for _, x, y in spots)
    island = "".join(use(f"survive-{kind}", x, y, 1.1) for kind, x, y in spots)
    cast = "".join(use(f"survive-{kind}", x, y, size) for kind, x, y, size in CAST)
    seats = (("green", -28), ("red", 0), ("yellow", 28))
    boat = use("survive-boat") + "".join(use(f"survive-crew-{colour}", x, -4, 0.5) for colour, x in seats)
    svg = use("survive-sundown") + shore + island + cast + group(boat, 150, 48, 1.75)
    return Scene(BOX, [Sprite("cover", 0, 0, svg)])
