"""The island as a clock."""

from typing import Final

from mypy_extensions import i64

from skerry.games.survive.rules.pieces import BEACH, FOREST, MOUNTAIN
from skerry.games.survive.rules.table import Table

MOST_TIME: Final = 40


def time_left(table: Table) -> i64:
    """The tiles that will remain after the sinkings that are already certain."""
    tiles = table.tiles_left[BEACH] + table.tiles_left[FOREST] + table.tiles_left[MOUNTAIN]
    return min(max(tiles - (table.power - table.sunk if table.power else table.extra_used), 0), MOST_TIME)
