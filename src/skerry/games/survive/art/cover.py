"""The picture of Survive on the home page: a flight from the volcano at sundown."""

from skerry.core.contracts.artist import Rect, Scene, Sprite
from skerry.core.kit.drawing import group, use

BOUNDS = Rect(-400, -225, 800, 450)
TILES = (
    ("mountain-2", 1, 0),
    ("mountain", 3, 0),
    ("mountain-3", 5, 0),
    ("forest-2", 0, 1),
    ("forest", 2, 1),
    ("forest-3", 4, 1),
    ("beach-3", 6, 1),
    ("beach", 1, 2),
    ("beach-2", 3, 2),
)
"""Each tile's symbol, its column in half hexes, and its row."""
CAST = (
    ("volcano", -207, -78, 2.3),
    ("pawn-yellow", -254, 52, 0.78),
    ("pawn-red", -72, 52, 0.78),
    ("pawn-green", -207, 131, 0.78),
    ("serpent", 312, -14, 1.4),
    ("whale", 38, -62, 0.8),
    ("swimmer-blue", -30, 162, 0.9),
    ("shark", 82, 170, 1),
    ("dolphin", 306, 150, 1.05),
)
CREW = (("green", -28), ("blue", 0), ("yellow", 28))
TILE_SCALE = 1.08


def cover() -> Scene:
    spots = [(kind, -345 + column * 46, -16 + row * 79) for kind, column, row in TILES]
    shore = [(layer, x, y) for layer in ("shallows", "surf") for _, x, y in spots]
    island = "".join(use(f"survive-{kind}", x, y, TILE_SCALE) for kind, x, y in shore + spots)
    cast = "".join(use(f"survive-{kind}", x, y, size) for kind, x, y, size in CAST)
    boat = use("survive-boat") + "".join(use(f"survive-crew-{colour}", x, -2, 0.42) for colour, x in CREW)
    svg = use("survive-sundown") + island + cast + group(boat, 152, 36, 1.75)
    return Scene(BOUNDS, [Sprite("cover", 0, 0, svg)])
