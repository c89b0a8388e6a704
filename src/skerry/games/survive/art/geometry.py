"""Where things are on Survive's board. The origin is the middle of the centre hex."""

from functools import cache

from skerry.core.contracts.artist import Rect
from skerry.games.survive.rules import board

HALF_WIDTH = 43.3
ROW_STEP = 75
HEXAGON = "m0-50l43.3 25v50l-43.3 25l-43.3-25v-50z"
"""A path around wherever the pen is."""
BOUNDS = Rect(-526, -516, 1052, 1032)

_MIDDLE_X, _MIDDLE_ROW = board.COORDINATES[board.CENTRE]
CENTRES = {
    name: (round((x - _MIDDLE_X) * HALF_WIDTH, 1), (row - _MIDDLE_ROW) * ROW_STEP)
    for name, (x, row) in zip(board.NAMES, board.COORDINATES, strict=True)
}
HAVENS = {"NW": ("B1", "C1"), "NE": ("B10", "C11"), "SW": ("K1", "L1"), "SE": ("K11", "L10")}
"""Each safe island, with its landing hexes."""
LANDINGS = frozenset(name for pair in HAVENS.values() for name in pair)
HAVEN_CENTRES = {
    corner: (-472.0 if "W" in corner else 472.0, -445.0 if "N" in corner else 445.0) for corner in HAVENS
}


def centre(name: str) -> tuple[float, float]:
    """The middle of a hex such as `E3`, or of a safe island such as `NW`."""
    return CENTRES.get(name) or HAVEN_CENTRES[name]


def outline(kind: str, scale: float = 0.92) -> str:
    """A hex around the origin, of the CSS class `kind`, for a mark."""
    return f'<path class="{kind}" d="{HEXAGON}" transform="scale({scale:g})"/>'


@cache
def neighbours(name: str) -> tuple[str, ...]:
    beside = (board.neighbour(board.NUMBERS[name], side) for side in range(board.SIDES))
    return tuple(board.NAMES[number] for number in beside if number != board.OFF_BOARD)
