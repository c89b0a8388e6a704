"""The islet (I3): stacks of tiles on an unbounded grid, and the patches that they form.

A cell is an index into a growing array that holds every stack and the sea cells beside them, the
shore. Its number never changes during a game, but means nothing in another state's grid.
"""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.state import SeatIndex
from skerry.core.vec import append, vec
from skerry.games.islet.rules.pieces import SEA, Card, Tile, terrain_of
from skerry.games.islet.rules.spots import SIDES, Spot, across, facing, islet_of

Cell = i64
Patch = i64
"""A patch is known by its lowest cell."""

CELL_BITS: Final = 10  # Ninety tiles and their shores are at most 360 cells.
NOWHERE: Final = (1 << CELL_BITS) - 1
"""No cell of the grid: the open sea. It is greater than every cell."""
NO_EGG: Final = -1

_UNLINKED: Final[i64] = (1 << (SIDES * CELL_BITS)) - 1

# A stack is three bytes: its top tile, its terrain + 1 and its egg + 1; and above them, its height.
_BYTE: Final = 0xFF
_TERRAIN_SHIFT: Final = 8
_EGG_SHIFT: Final = 16
_HEIGHT_SHIFT: Final = 24


@final
class Grid:
    def __init__(
        self, spots: vec[i64], links: vec[i64], stacks: vec[i64], rings: vec[i64], shore: vec[i64]
    ) -> None:
        self.spots = spots
        self.links = links  # The cell across each side. A shore cell knows only of stacks.
        self.stacks = stacks
        self.rings = rings  # Each stack's patch, and the next cell round that patch.
        self.shore = shore  # Only its first `shore_size` entries count.
        self.shore_size = len(shore)

    def copy(self) -> "Grid":
        shore = self.shore[: self.shore_size]
        return Grid(self.spots[:], self.links[:], self.stacks[:], self.rings[:], shore)

    def size(self) -> i64:
        """Cells are numbered from 0 up to, but short of, this."""
        return len(self.spots)

    def spot(self, cell: Cell) -> Spot:
        return self.spots[cell]

    def islet(self, cell: Cell) -> i64:
        return islet_of(self.spots[cell])

    def find(self, spot: Spot) -> Cell:
        """The cell at a spot, or NOWHERE."""
        for cell in range(self.size()):
            if self.spots[cell] == spot:
                return cell
        return NOWHERE

    def neighbour(self, cell: Cell, side: i64) -> Cell:
        """The cell across one side of a stack."""
        return (self.links[cell] >> (side * CELL_BITS)) & NOWHERE

    def is_sea(self, cell: Cell) -> bool:
        return self.stacks[cell] == 0

    def height(self, cell: Cell) -> i64:
        return self.stacks[cell] >> _HEIGHT_SHIFT

    def tile(self, cell: Cell) -> Tile:
        """The top tile of a stack."""
        return self.stacks[cell] & _BYTE

    def terrain(self, cell: Cell) -> Card:
        """The terrain on top, or SEA."""
        return ((self.stacks[cell] >> _TERRAIN_SHIFT) & _BYTE) + SEA

    def egg(self, cell: Cell) -> SeatIndex:
        """The seat whose egg is here, or NO_EGG."""
        return ((self.stacks[cell] >> _EGG_SHIFT) & _BYTE) + NO_EGG

    def patch(self, cell: Cell) -> Patch:
        """The patch of a stack, which is known by its lowest cell. NOWHERE for the sea."""
        return self.rings[cell] & NOWHERE

    def next_in_patch(self, cell: Cell) -> Cell:
        """Following this leads through every cell of a patch, and back to the first."""
        return self.rings[cell] >> CELL_BITS

    def put_egg(self, cell: Cell, seat: SeatIndex) -> None:
        self.stacks[cell] += (seat - NO_EGG) << _EGG_SHIFT

    def put_tile(self, cell: Cell, tile: Tile, height: i64) -> None:
        """Make `tile` the top of a cell that has no egg, and keep the shore and the patches true."""
        covered, terrain = self.terrain(cell), terrain_of(tile)
        self.stacks[cell] = tile | ((terrain - SEA) << _TERRAIN_SHIFT) | (height << _HEIGHT_SHIFT)
        if covered == SEA:
            self._push_shore_back(cell)
            self._join_patches(cell)
        elif covered != terrain:
            self._split_patch(cell)

    def found_stack(self, spot: Spot, tile: Tile, height: i64) -> Cell:
        """Put a whole stack on any empty spot, as setting up does, and return its cell."""
        cell = self._shore_at(spot)
        self.put_tile(cell, tile, height)
        return cell

    def _shore_at(self, spot: Spot) -> Cell:
        """The cell of an empty spot, which joins the grid if it is new."""
        spots, shore = self.spots, self.shore
        for index in range(self.shore_size):
            if spots[shore[index]] == spot:
                return shore[index]
        cell = self.size()
        self.spots = append(self.spots, spot)
        self.links = append(self.links, _UNLINKED)
        self.stacks = append(self.stacks, 0)
        self.rings = append(self.rings, NOWHERE)
        if self.shore_size == len(shore):
            self.shore = append(self.shore, cell)
        self.shore[self.shore_size] = cell
        self.shore_size += 1
        return cell

    def _push_shore_back(self, cell: Cell) -> None:
        """A shore cell has become a stack, so the sea beside it becomes shore."""
        shore = self.shore
        index: i64 = 0
        while shore[index] != cell:
            index += 1
        self.shore_size -= 1
        shore[index] = shore[self.shore_size]
        for side in range(SIDES):
            if self.neighbour(cell, side) == NOWHERE:
                beside = self._shore_at(across(self.spots[cell], side))
                self._link(cell, side, beside)
                self._link(beside, facing(side), cell)

    def _link(self, cell: Cell, side: i64, beside: Cell) -> None:
        self.links[cell] -= (NOWHERE - beside) << (side * CELL_BITS)

    def _set_ring(self, cell: Cell, patch: Patch, following: Cell) -> None:
        self.rings[cell] = patch | (following << CELL_BITS)

    def _join_patches(self, cell: Cell) -> None:
        """Give a patch to a stack that has none: its own, merged with those of its terrain beside it."""
        self._set_ring(cell, cell, cell)
        for side in range(SIDES):
            beside = self.neighbour(cell, side)
            if self.terrain(beside) == self.terrain(cell):
                ours, theirs = self.patch(cell), self.patch(beside)
                if theirs != ours and theirs != NOWHERE:
                    self._merge(min(ours, theirs), max(ours, theirs))

    def _merge(self, kept: Patch, lost: Patch) -> None:
        after_kept, after_lost = self.next_in_patch(kept), self.next_in_patch(lost)
        self._rename(lost, kept)
        self._set_ring(kept, kept, after_lost)
        self._set_ring(lost, kept, after_kept)

    def _rename(self, first: Cell, patch: Patch) -> None:
        """Give every cell on the ring of `first` to another patch."""
        cell = first
        while self.patch(cell) != patch:
            following = self.next_in_patch(cell)
            self._set_ring(cell, patch, following)
            cell = following

    def _split_patch(self, changed: Cell) -> None:
        """A stack has changed its terrain, so each cell of its old patch finds its patch anew."""
        self._rename(changed, NOWHERE)
        cell = changed
        while self.patch(cell) == NOWHERE:
            following = self.next_in_patch(cell)
            self._join_patches(cell)
            cell = following


def open_sea() -> Grid:
    """A grid with no tiles."""
    return Grid(vec[i64](), vec[i64](), vec[i64](), vec[i64](), vec[i64]())
