"""The islet as a bird sees it: patches, the ways between them, and their free nests."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import bit, filled, lowest, rest
from skerry.games.islet.rules.grid import NO_EGG, NOWHERE, Cell, Grid
from skerry.games.islet.rules.pieces import TILE_KINDS, Bundle, nest_of, one
from skerry.games.islet.rules.solo import conditions_met
from skerry.games.islet.rules.spots import DAY, NIGHT, SIDES
from skerry.games.islet.rules.table import AT_SEA, Table

OPEN_SEA: Final = 60
"""The place of a bird that has not come ashore. Patches are the places below it."""
UNMAPPED: Final = 61
"""Where all patches past the sixtieth go, since a set holds no more. No way leads there."""
_PLACES: Final = 62


@final
class PatchGraph:
    """Built afresh for each table, in the same arrays."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.places = filled(NOWHERE + 1, 0)  # Of each patch, by its lowest cell.
        self.met = filled(NOWHERE + 1, 0)  # Solo: the condition cards that each egg-free stack meets.
        self.twins = filled(2 * TILE_KINDS, 0)  # Solo: the places that show each tile, on each islet.
        # Of each place.
        self.patches = filled(_PLACES, 0)
        self.terrains = filled(_PLACES, 0)
        self.ways = filled(_PLACES, 0)  # The set of places that one paid walk, or jump, leads to.
        self.nests = filled(_PLACES, 0)  # The bundle of those that could take an egg.
        self.conditions = filled(_PLACES, 0)  # Solo: the cards that those nests meet.

    def build(self, table: Table) -> None:
        grid = table.grid
        self._number_patches(grid)
        for cell in range(grid.size()):
            if not grid.is_sea(cell):
                self._link(grid, cell)
                self._note_nest(table, cell)
        if table.settings.solo:
            self._link_twins(grid)

    def place_of(self, grid: Grid, cell: Cell) -> i64:
        return i64(OPEN_SEA) if cell == AT_SEA else self.places[grid.patch(cell)]

    def ways_from(self, place: i64) -> i64:
        return self.ways[place] & (bit(OPEN_SEA) - 1) if place != UNMAPPED else i64(0)

    def beyond(self, places: i64) -> i64:
        """All the places that one step from any of these leads to."""
        found: i64 = 0
        while places:
            found |= self.ways_from(lowest(places))
            places = rest(places)
        return found

    def nests_in(self, places: i64) -> Bundle:
        found: i64 = 0
        while places:
            found += self.nests[lowest(places)]
            places = rest(places)
        return found

    def takes_egg(self, table: Table, cell: Cell) -> bool:
        """Birds apart, whether an egg may be laid on a stack."""
        return table.grid.egg(cell) == NO_EGG and (not table.settings.solo or self.met[cell] != 0)

    def _number_patches(self, grid: Grid) -> None:
        self.count = 0
        self._clear(OPEN_SEA)
        self._clear(UNMAPPED)
        for cell in range(grid.size()):
            if grid.patch(cell) == cell:
                place: i64 = UNMAPPED
                if self.count < OPEN_SEA:
                    place = self.count
                    self.count += 1
                self.places[cell] = place
                self.patches[place] = cell
                self.terrains[place] = grid.terrain(cell)
                self._clear(place)

    def _clear(self, place: i64) -> None:
        self.ways[place] = 0
        self.nests[place] = 0
        self.conditions[place] = 0

    def _link(self, grid: Grid, cell: Cell) -> None:
        place = self.places[grid.patch(cell)]
        for side in range(SIDES):
            patch = grid.patch(grid.neighbour(cell, side))
            beside: i64 = i64(OPEN_SEA) if patch == NOWHERE else self.places[patch]
            if beside != place:
                self.ways[beside] |= bit(place)

    def _note_nest(self, table: Table, cell: Cell) -> None:
        grid = table.grid
        place = self.places[grid.patch(cell)]
        if table.settings.solo:
            self.met[cell] = conditions_met(table, cell) if grid.egg(cell) == NO_EGG else i64(0)
            self.conditions[place] |= self.met[cell]
        if place != UNMAPPED and self.takes_egg(table, cell):
            self.nests[place] += one(nest_of(grid.tile(cell)))

    def _link_twins(self, grid: Grid) -> None:
        """I21: a jump costs what a walk into the same patch would, so it is one more way."""
        twins = self.twins
        for index in range(len(twins)):
            twins[index] = 0
        for cell in range(grid.size()):
            if not grid.is_sea(cell):
                twins[grid.islet(cell) * TILE_KINDS + grid.tile(cell)] |= bit(self.place_of(grid, cell))
        for tile in range(TILE_KINDS):
            by_day, by_night = twins[DAY * TILE_KINDS + tile], twins[NIGHT * TILE_KINDS + tile]
            self._add_ways(by_day, by_night)
            self._add_ways(by_night, by_day)

    def _add_ways(self, origins: i64, destinations: i64) -> None:
        while origins:
            self.ways[lowest(origins)] |= destinations
            origins = rest(origins)
