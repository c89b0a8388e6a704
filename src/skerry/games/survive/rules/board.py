"""S1: the board's 133 hexes, numbered in reading order."""

from math import atan2
from typing import Final

from mypy_extensions import i64

from skerry.core.vec import vec

Hex = i64
"""A hex's place in reading order, from 0."""

ROW_LENGTHS: Final = (7, 10, 11, 10, 11, 12, 11, 12, 11, 10, 11, 10, 7)
HEXES: Final = 133
OFF_BOARD: Final = 133  # Stands in for a missing neighbour. It is neither sea nor tile.
SIDES: Final = 6
SECOND_RING: Final = 12

NAMES: Final = [
    f"{row}{place}"
    for row, length in zip("ABCDEFGHIJKLM", ROW_LENGTHS, strict=True)
    for place in range(1, length + 1)
]
COORDINATES: Final = [
    (2 * place - length, row) for row, length in enumerate(ROW_LENGTHS) for place in range(1, length + 1)
]
NUMBERS: Final = {name: number for number, name in enumerate(NAMES)}
_AT: Final = {coordinates: number for number, coordinates in enumerate(COORDINATES)}

CENTRE: Final = NUMBERS["G6"]
LANDINGS: Final = [NUMBERS[name] for name in ("B1", "B10", "C1", "C11", "K1", "K11", "L1", "L10")]
# The box has the first five. A house rule may use fewer of them, or go on to the others.
SERPENT_HOMES: Final = [NUMBERS[name] for name in ("G6", "B1", "L10", "C11", "K1", "B10", "L1", "C1", "K11")]

_STEPS: Final = [(-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)]  # In reading order.


def _offset(hex: int, step: tuple[int, int]) -> int:
    x, y = COORDINATES[hex]
    return _AT.get((x + step[0], y + step[1]), OFF_BOARD)


def _second_ring(hex: int) -> list[int]:
    """Twelve triples: a hex two steps away, and the hexes on the way to it (the same one twice, if one)."""
    ways: dict[tuple[int, int], list[int]] = {}
    for first in _STEPS:
        for second in _STEPS:
            step = (first[0] + second[0], first[1] + second[1])
            if step != (0, 0) and step not in _STEPS:
                ways.setdefault(step, []).append(_offset(hex, first))
    return [number for step, via in ways.items() for number in (_offset(hex, step), via[0], via[-1])]


_NEIGHBOURS: Final = vec[i64]([_offset(hex, step) for hex in range(HEXES) for step in _STEPS])
_SECOND_RINGS: Final = vec[i64]([number for hex in range(HEXES) for number in _second_ring(hex)])
_IS_LANDING: Final = vec[i64]([int(hex in LANDINGS) for hex in range(HEXES)])


def neighbour(hex: Hex, side: i64) -> Hex:
    """The sides go in reading order."""
    index = hex * SIDES + side  # Indexing with a plain name compiles to faster code.
    return _NEIGHBOURS[index]


def _steps(hex: int, other: int) -> int:
    (x, y), (other_x, other_y) = COORDINATES[hex], COORDINATES[other]
    rows = abs(y - other_y)
    return rows + max(0, abs(x - other_x) - rows) // 2


_STEPS_BETWEEN: Final = vec[i64]([_steps(hex, other) for hex in range(HEXES) for other in range(HEXES)])


def steps_between(hex: Hex, other: Hex) -> i64:
    """As the gull flies."""
    return _STEPS_BETWEEN[hex * HEXES + other]


def adjacent(hex: Hex, other: Hex) -> bool:
    return steps_between(hex, other) == 1


def two_away(hex: Hex, index: i64) -> Hex:
    return _SECOND_RINGS[(hex * SECOND_RING + index) * 3]


def on_the_way(hex: Hex, index: i64, way: i64) -> Hex:
    """The hex crossed, by way 0 or way 1, on the way to `two_away(hex, index)`."""
    return _SECOND_RINGS[(hex * SECOND_RING + index) * 3 + 1 + way]


def is_landing(hex: Hex) -> bool:
    return _IS_LANDING[hex] != 0


def _separation(hex: int, other: int) -> int:
    """The square of the distance between two centres, in half hexes."""
    (x, y), (other_x, other_y) = COORDINATES[hex], COORDINATES[other]
    return (x - other_x) * (x - other_x) + 3 * (y - other_y) * (y - other_y)


def _bearing(hex: int) -> float:
    (x, y), (centre_x, centre_y) = COORDINATES[hex], COORDINATES[CENTRE]
    return atan2(y - centre_y, x - centre_x)


def _ring(hexes: list[int], nearest: int, farthest: int) -> list[int]:
    """Clockwise."""
    return sorted([hex for hex in hexes if nearest <= _separation(hex, CENTRE) <= farthest], key=_bearing)


def _stretch(ends: str) -> range:
    first, last = ends.split("-")
    return range(NUMBERS[first], NUMBERS[last] + 1)


_STRETCHES: Final = ("D4-D7", "E4-E8", "F3-F10", "G3-G5", "G7-G9", "H3-H10", "I4-I8", "J4-J7")
ISLAND: Final = [hex for ends in _STRETCHES for hex in _stretch(ends)]
RIM: Final = _ring(ISLAND, 17, 99)


def spiral(start: int) -> list[int]:
    """S6: the island's hexes from `start` on the rim, clockwise and inwards."""
    hexes = [start]
    for ring in (RIM, _ring(ISLAND, 5, 16), _ring(ISLAND, 1, 4)):
        gaps = [_separation(hex, hexes[-1]) for hex in ring]
        entry = gaps.index(min(gaps))
        hexes += ring[entry:] + ring[:entry]
    return hexes[1:]
