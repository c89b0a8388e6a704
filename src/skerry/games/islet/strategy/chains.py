"""How many tiles an Explore could place (I6, I7), whichever tiles they are."""

from mypy_extensions import i64

from skerry.games.islet.rules.explore import is_vacant
from skerry.games.islet.rules.grid import Cell
from skerry.games.islet.rules.spots import SIDES
from skerry.games.islet.rules.table import AT_SEA, Table


def chain_after(table: Table, cell: Cell, height: i64, tiles: i64) -> i64:
    """How many of some tiles could follow one that was played on a cell, at a height."""
    grid = table.grid
    longest: i64 = 0
    for side in range(SIDES):
        beside = grid.neighbour(cell, side)
        if longest < tiles and grid.height(beside) >= height and is_vacant(table, beside):
            longest = max(longest, 1 + chain_after(table, beside, grid.height(beside) + 1, tiles - 1))
    return longest


def chain_from(table: Table, shore: Cell, tiles: i64) -> i64:
    """The same for a whole Explore, which starts on a cell of the shore. 0 on the wrong islet (I19)."""
    grid = table.grid
    if table.settings.solo and table.seat.bird != AT_SEA and grid.islet(shore) != table.bird_islet():
        return 0
    longest: i64 = 1
    for side in range(SIDES):
        beside = grid.neighbour(shore, side)
        if beside < grid.size() and longest < tiles and is_vacant(table, beside):
            longest = max(longest, 2 + chain_after(table, beside, grid.height(beside) + 1, tiles - 2))
    return longest


def longest_chains(table: Table, tiles: i64) -> tuple[i64, i64]:
    """The most tiles that an Explore could place, and from how many cells of the shore."""
    grid = table.grid
    longest: i64 = 0
    starts: i64 = 0
    for index in range(grid.shore_size):
        length = chain_from(table, grid.shore[index], tiles)
        if length > longest:
            longest, starts = length, 0
        if length == longest:
            starts += 1
    return longest, starts
