"""Questions about patches (I3). A patch is known by its lowest cell; see `Grid.patch`."""

from typing import Final

from mypy_extensions import i64

from skerry.games.islet.rules.grid import NOWHERE, Cell, Grid, Patch
from skerry.games.islet.rules.spots import SIDES

BEFORE_ALL: Final = -1


def patch_size(grid: Grid, first: Cell) -> i64:
    """The size of the patch that a stack is in."""
    size: i64 = 1
    cell = grid.next_in_patch(first)
    while cell != first:
        size += 1
        cell = grid.next_in_patch(cell)
    return size


def touches_sea(grid: Grid, patch: Patch) -> bool:
    """I3: every empty cell is sea, enclosed ones too."""
    cell = patch
    while True:
        for side in range(SIDES):
            if grid.is_sea(grid.neighbour(cell, side)):
                return True
        cell = grid.next_in_patch(cell)
        if cell == patch:
            return False


def next_patch_beside(grid: Grid, patch: Patch, after: Patch) -> Patch:
    """The lowest patch above `after` that is adjacent to `patch`, or NOWHERE.

    Start from BEFORE_ALL to meet each of them once.
    """
    lowest: i64 = NOWHERE
    cell = patch
    while True:
        for side in range(SIDES):
            beside = grid.patch(grid.neighbour(cell, side))
            if after < beside and beside < lowest and beside != patch:
                lowest = beside
        cell = grid.next_in_patch(cell)
        if cell == patch:
            return lowest


def next_patch_ashore(grid: Grid, after: Patch) -> Patch:
    """Like `next_patch_beside`, for the patches that touch the sea."""
    for cell in range(after + 1, grid.size()):
        if grid.patch(cell) == cell and touches_sea(grid, cell):
            return cell
    return NOWHERE
