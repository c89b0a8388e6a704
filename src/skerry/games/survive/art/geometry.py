"""Where things are on Survive's board. The origin is the middle of the centre hex."""

from skerry.core.scene import Box

ROWS = dict(zip("ABCDEFGHIJKLM", (7, 10, 11, 10, 11, 12, 11, 12, 11, 10, 11, 10, 7), strict=True))
HALF_WIDTH = 43.3
ROW_STEP = 75
BOX = Box(-526, -516, 1052, 1032)

CENTRES = {
    f"{letter}{place}": (round((2 * place - length - 1) * HALF_WIDTH, 1), (row - len(ROWS) // 2) * ROW_STEP)
    for row, (letter, length) in enumerate(ROWS.items())
    for place in range(1, length + 1)
}
HAVENS = {"NW": ("B1", "C1"), "NE": ("B10", "C11"), "SW": ("K1", "L1"), "SE": ("K11", "L10")}
"""Each safe island, with its landing hexes."""
LANDINGS = frozenset(name for pair in HAVENS.values() for name in pair)
HAVEN_CENTRES = {
    corner: (-472.0 if "W" in corner else 472.0, -450.0 if "N" in corner else 450.0) for corner in HAVENS
}


def centre(name: str) -> tuple[float, float]:
    """The middle of a hex such as `E3`, or of a safe island such as `NW`."""
    return CENTRES.get(name) or HAVEN_CENTRES[name]


def outline(kind: str, scale: float = 0.92) -> str:
    """A hex around the origin, of the CSS class `kind`, for a mark."""
    return f'<path class="{kind}" d="M0-50L43.3-25V25L0 50L-43.3 25V-25Z" transform="scale({scale:g})"/>'


def neighbours(name: str) -> list[str]:
    x, y = CENTRES[name]
    return [other for other, (a, b) in CENTRES.items() if 0 < (a - x) ** 2 + (b - y) ** 2 < 100**2]
