"""Where a cell is (I3): its islet and coordinates, packed into one integer called a spot."""

from typing import Final

from mypy_extensions import i64

Spot = i64

# The solo game has two islets (I18); the others have one.
ONLY: Final = -1
DAY: Final = 0
NIGHT: Final = 1

LEFT: Final = 0
RIGHT: Final = 1
BASE: Final = 2
SIDES: Final = 3

FARTHEST: Final = (1 << 30) - 2
"""The largest coordinate that a spot can hold, either way."""

_ROW: Final = (1 << 31) - 1  # Odd, so that a spot is even exactly when x + y is.
_ISLET_SHIFT: Final = 62
_HALF_AN_ISLET: Final = 1 << (_ISLET_SHIFT - 1)


def spot_at(islet: i64, x: i64, y: i64) -> Spot:
    return islet * _HALF_AN_ISLET * 2 + y * _ROW + x


def islet_of(spot: Spot) -> i64:
    return (spot + _HALF_AN_ISLET) >> _ISLET_SHIFT


def y_of(spot: Spot) -> i64:
    return (spot - spot_at(islet_of(spot), 0, 0) + _ROW // 2) // _ROW


def x_of(spot: Spot) -> i64:
    return spot - spot_at(islet_of(spot), 0, y_of(spot))


def other_islet(islet: i64) -> i64:
    return DAY + NIGHT - islet


def points_up(spot: Spot) -> bool:
    """I3: a cell points up if x + y is even."""
    return spot & 1 == 0


def across(spot: Spot, side: i64) -> Spot:
    """I3: the spot that shares this side."""
    if side == BASE:
        return spot + _ROW if points_up(spot) else spot - _ROW
    return spot - 1 if side == LEFT else spot + 1


def facing(side: i64) -> i64:
    """What the cell across a side calls that same side."""
    return BASE if side == BASE else LEFT + RIGHT - side
