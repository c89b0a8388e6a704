"""S1: the board's 133 hexes, numbered in reading order."""

from math import atan2
from typing import Final

from mypy_extensions import i64

from skerry.core.vec import vec

Hex = i64
"""A hex's place in reading order, from 0."""
Ring = i64
"""Six hexes around another, a byte for each side; and above those, the sides that are on the board."""
Sides = i64
"""A bit for each side of a ring."""

ROW_LENGTHS: Final = (7, 10, 11, 10, 11, 12, 11, 12, 11, 10, 11, 10, 7)
HEXES: Final = 133
OFF_BOARD: Final = 133  # Stands in for a missing neighbour. It is neither sea nor tile.
SIDES: Final = 6
SECOND_RING: Final = 12
ALL_SIDES: Final = (1 << SIDES) - 1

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


def _ways_two_away() -> dict[tuple[int, int], int]:
    """The twelve places two steps from a hex, each with the set of the sides that lead there."""
    ways: dict[tuple[int, int], int] = {}
    for side, first in enumerate(_STEPS):
        for second in _STEPS:
            step = (first[0] + second[0], first[1] + second[1])
            if step != (0, 0) and step not in _STEPS:
                ways[step] = ways.get(step, 0) | 1 << side
    return ways


def _packed(hex: int, steps: list[tuple[int, int]]) -> int:
    hexes = [_offset(hex, step) for step in steps]
    present = sum(1 << side for side, each in enumerate(hexes) if each != OFF_BOARD)
    return int.from_bytes(bytes([*hexes, present]), "little")


_WAYS: Final = _ways_two_away()
_FAR_STEPS: Final = list(_WAYS)
_RINGS: Final = vec[i64]([_packed(hex, _STEPS) for hex in range(HEXES)])
_OUTER_RINGS: Final = vec[i64](
    [_packed(hex, half) for hex in range(HEXES) for half in (_FAR_STEPS[:SIDES], _FAR_STEPS[SIDES:])]
)
_TWO_AWAY: Final = vec[i64]([_offset(hex, step) for hex in range(HEXES) for step in _FAR_STEPS])
_BEYOND: Final = vec[i64](
    [
        sum(1 << index for index, via in enumerate(_WAYS.values()) if via & sides)
        for sides in range(1 << SIDES)
    ]
)
_IS_LANDING: Final = vec[i64]([int(hex in LANDINGS) for hex in range(HEXES)])


def ring_of(hex: Hex) -> Ring:
    """Its neighbours."""
    return _RINGS[hex]


def outer_ring_of(hex: Hex, half: i64) -> Ring:
    """Half 0 or half 1 of the hexes two steps away."""
    return _OUTER_RINGS[2 * hex + half]


def hex_on(ring: Ring, side: i64) -> Hex:
    return ring >> 8 * side & 0xFF


def sides_on_board(ring: Ring) -> Sides:
    return ring >> 8 * SIDES


def beyond(sides: Sides, half: i64) -> Sides:
    """The sides of an outer ring that are reached by way of the neighbours on these sides."""
    return _BEYOND[sides] >> half * SIDES & ALL_SIDES


def neighbour(hex: Hex, side: i64) -> Hex:
    """The sides go in reading order."""
    return hex_on(_RINGS[hex], side)


def opposite(side: i64) -> i64:
    return SIDES - 1 - side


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
    return _TWO_AWAY[hex * SECOND_RING + index]


def is_landing(hex: Hex) -> bool:
    return _IS_LANDING[hex] != 0


def _separation(hex: int, other: int) -> int:
    """The square of the distance between two centres, in half hexes."""
    (x, y), (other_x, other_y) = COORDINATES[hex], COORDINATES[other]
    return (x - other_x) * (x - other_x) + 3 * (y - other_y) * (y - other_y)


def _bearing(hex: int) -> float:
    (x, y), (centre_x, centre_y) = COORDINATES[hex], COORDINATES[CENTRE]
    return atan2(y - centre_y, x - centre_x)


def _circle(hexes: list[int], nearest: int, farthest: int) -> list[int]:
    """Clockwise."""
    return sorted([hex for hex in hexes if nearest <= _separation(hex, CENTRE) <= farthest], key=_bearing)


def _stretch(ends: str) -> range:
    first, last = ends.split("-")
    return range(NUMBERS[first], NUMBERS[last] + 1)


_STRETCHES: Final = ("D4-D7", "E4-E8", "F3-F10", "G3-G5", "G7-G9", "H3-H10", "I4-I8", "J4-J7")
ISLAND: Final = [hex for ends in _STRETCHES for hex in _stretch(ends)]
RIM: Final = _circle(ISLAND, 17, 99)


def spiral(start: int) -> list[int]:
    """S6: the island's hexes from `start` on the rim, clockwise and inwards."""
    hexes = [start]
    for circle in (RIM, _circle(ISLAND, 5, 16), _circle(ISLAND, 1, 4)):
        gaps = [_separation(hex, hexes[-1]) for hex in circle]
        entry = gaps.index(min(gaps))
        hexes += circle[entry:] + circle[:entry]
    return hexes[1:]
