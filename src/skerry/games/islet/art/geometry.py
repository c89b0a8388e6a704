"""Where Islet's cells are. A cell's point is its centroid, and a stack lifts its top towards the sky."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from skerry.core.contracts.artist import Rect
from skerry.games.islet.format.ids import ISLETS
from skerry.games.islet.format.view import Drawable, StackView

HALF_SIDE = 50
ROW_STEP = 86.6
INRADIUS = ROW_STEP / 3
TRIANGLES = {True: "M0-57.7L50 28.9H-50Z", False: "M0 57.7L50-28.9H-50Z"}
"""The outline of a cell, by whether it points up."""
LAYER = 6
MOST_LIFT = 26
"""Taller stacks have thinner layers, so as not to hide the cells behind them."""
MARGIN = 12
LEAST_WIDTH = 380
CARD_ROOM = 200
"""In solo, the condition cards lie to the left of their islets."""
CARD_STEP = 128
FAR = 20_000
"""Whatever lies farther out is drawn nearer the origin, where a browser is still precise."""


class Cell(NamedTuple):
    grid: str
    """`day` or `night` in solo, and otherwise empty."""
    x: int
    y: int

    @property
    def name(self) -> str:
        return f"{self.grid}:{self.x},{self.y}" if self.grid else f"{self.x},{self.y}"

    @property
    def points_up(self) -> bool:
        return (self.x + self.y) % 2 == 0

    @property
    def point(self) -> tuple[float, float]:
        """On its own grid, whose origin is the middle of the first hexagon."""
        return (self.x - 1) * HALF_SIDE, (self.y - 1) * ROW_STEP + INRADIUS * (2 if self.points_up else 1)

    def neighbours(self) -> tuple["Cell", ...]:
        grid, x, y = self
        return Cell(grid, x - 1, y), Cell(grid, x + 1, y), Cell(grid, x, y + (1 if self.points_up else -1))


@lru_cache(maxsize=4096)
def read_cell(name: str) -> Cell:
    grid, _, pair = name.rpartition(":")
    x, y = pair.split(",")
    return Cell(grid, int(x), int(y))


def lift(height: int) -> int:
    return min(height * LAYER, MOST_LIFT)


class Coastline(NamedTuple):
    """What follows from which cells have tiles, whatever those are."""

    bounds: Rect
    origins: dict[str, tuple[float, float]]
    land: tuple[Cell, ...]
    """From the back to the front."""
    shore: tuple[Cell, ...]

    def ground(self, cell: Cell) -> tuple[float, float]:
        """The middle of a cell at sea level."""
        return _raised(cell, self.origins[cell.grid], 0)


@lru_cache(maxsize=4096)
def _raised(cell: Cell, origin: tuple[float, float], height: int) -> tuple[float, float]:
    (left, top), (x, y) = origin, cell.point
    return left + x, round(round(top + y, 1) - lift(height), 1)


@lru_cache(maxsize=512)
def coastline(names: tuple[str, ...]) -> Coastline:
    """In solo the day islet lies above the night islet, and dusk falls between them, where y is 0."""
    land = {read_cell(name) for name in names}
    shore = {beside for cell in land for beside in cell.neighbours()} - land
    cells = sorted(land | shore, key=lambda cell: (cell.grid, cell.y, cell.points_up, cell.x))
    origins: dict[str, tuple[float, float]]
    if not any(cell.grid for cell in land):
        x, y, width, height = _extent(cells)
        bounds = Rect(math.remainder(x, FAR), math.remainder(y, FAR), width, height)
        origins = {"": (bounds.x - x, bounds.y - y)}
    else:
        day, night = (_extent(cell for cell in cells if cell.grid == grid) for grid in ISLETS)
        width = max(day.width, night.width)
        bounds = Rect(-width / 2 - CARD_ROOM, -day.height, width + CARD_ROOM, day.height + night.height)
        origins = {
            "day": (-day.x - day.width / 2, -day.y - day.height),
            "night": (-night.x - night.width / 2, -night.y),
        }
    return Coastline(
        bounds, origins, tuple(c for c in cells if c in land), tuple(c for c in cells if c in shore)
    )


def _extent(cells: Iterable[Cell]) -> Rect:
    corners = [((cell.x - 1) * HALF_SIDE, (cell.y - 1) * ROW_STEP) for cell in cells] or [(0, 0)]
    xs, ys = zip(*corners, strict=True)
    width = max(max(xs) - min(xs) + 2 * (HALF_SIDE + MARGIN), LEAST_WIDTH)
    height = max(ys) - min(ys) + ROW_STEP + 2 * MARGIN
    return Rect((min(xs) + max(xs) - width) / 2, round(min(ys) - MARGIN), width, round(height))


@dataclass(frozen=True, slots=True)
class BoardMap:
    """Where the cells of one view are drawn. Cells go by their names, such as `1,0` or `day:1,0`."""

    coastline: Coastline
    tiles: dict[str, StackView]

    def centre(self, name: str) -> tuple[float, float]:
        """The middle of the top of a stack, or of a sea cell."""
        cell, height = read_cell(name), self.tiles[name]["height"] if name in self.tiles else 0
        return _raised(cell, self.coastline.origins[cell.grid], height)

    def outline(self, name: str, kind: str, scale: float = 0.9) -> str:
        """A cell's triangle around its centre, of the CSS class `kind`, for a mark."""
        return (
            f'<path class="{kind}" d="{TRIANGLES[read_cell(name).points_up]}" transform="scale({scale:g})"/>'
        )

    def condition_place(self, islet: str, index: int) -> tuple[float, float]:
        """Where the first or second condition card of an islet lies."""
        bounds = self.coastline.bounds
        middle = bounds.y / 2 if islet == "day" else (bounds.y + bounds.height) / 2
        return bounds.x + CARD_ROOM / 2 + MARGIN / 2, middle + (index - 0.5) * CARD_STEP

    def mooring(self, seat: int) -> tuple[float, float]:
        """Where a seat's bird waits at sea: in a corner of its own, or in solo between the islets."""
        bounds, inset = self.coastline.bounds, 36
        x = bounds.x + (bounds.width - inset if seat % 2 else inset)
        if "night" in self.coastline.origins:
            return x + CARD_ROOM, 0
        return x, bounds.y + (inset if seat >= 2 else bounds.height - inset)


def layout(view: Drawable) -> BoardMap:
    return BoardMap(coastline(tuple(view["tiles"])), view["tiles"])
