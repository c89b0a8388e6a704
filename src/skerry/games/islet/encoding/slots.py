"""The grid has no bound, but the tiles do: each stack and each sea cell beside one gets a numbered slot."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.games.islet.rules.grid import Cell, Grid

SLOTS: Final = 184
"""An islet of n stacks has at most n + 2 sea cells beside it, and ninety tiles make at most two islets."""


@final
class Slots:
    """Islet by islet, row by row and from left to right, so a slot does not depend on the order of play."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.cell_in = filled(SLOTS, 0)
        self.slot_of = filled(SLOTS, 0)

    def catch_up(self, grid: Grid) -> None:
        """Sort in the cells that the grid has gained. It never loses one."""
        for cell in range(self.count, grid.size()):
            slot = cell
            while slot > 0 and grid.spot(self.cell_in[slot - 1]) > grid.spot(cell):
                self._put(self.cell_in[slot - 1], slot)
                slot -= 1
            self._put(cell, slot)
        self.count = grid.size()

    def _put(self, cell: Cell, slot: i64) -> None:
        self.cell_in[slot] = cell
        self.slot_of[cell] = slot
