"""A chart of the sea: how far each hex is from safety, and from each kind of creature."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.core.vec import vec
from skerry.games.survive.rules.board import HEXES, OFF_BOARD, SIDES, Hex, is_landing, neighbour
from skerry.games.survive.rules.pieces import SERPENT, SHARK, SQUID, WHALE, Figure
from skerry.games.survive.rules.table import Table

FAR: Final = 8
"""From safety: this many steps, or more, or no way at all."""
OUT_OF_SIGHT: Final = 5
"""From a creature."""


def is_deadly(table: Table, hex: Hex, hunter: Figure) -> bool:
    """Whether a sea hex is fatal to a swimmer (`hunter` is SHARK) or to a boat (WHALE)."""
    return table.by_whirlpool(hex) or table.count(SERPENT, hex) > 0 or table.count(hunter, hex) > 0


class DistanceChart:
    """A turn seldom changes the scenery, so most tables of a search share one chart."""

    def __init__(self) -> None:
        self.scenery: Final = filled(HEXES, -1)
        self.on_foot: Final = filled(HEXES + 1, FAR)  # Walking, then swimming.
        self.by_boat: Final = filled(HEXES + 1, FAR)
        self.ranges: Final = filled((SQUID + 1) * (HEXES + 1), OUT_OF_SIGHT)
        self.queue: Final = filled(HEXES, 0)

    def update(self, table: Table) -> None:
        changed = False
        for hex in range(i64(HEXES)):
            if self.scenery[hex] != table.scenery(hex):
                self.scenery[hex] = table.scenery(hex)
                changed = True
        if changed:
            self._measure_escape(table, SHARK, self.on_foot)
            self._measure_escape(table, WHALE, self.by_boat)
            for creature in range(i64(SQUID + 1)):
                self._measure_range(table, creature)

    def range_of(self, creature: Figure, hex: Hex) -> i64:
        index = creature * (HEXES + 1) + hex
        return self.ranges[index]

    def _measure_escape(self, table: Table, hunter: Figure, steps: vec[i64]) -> None:
        queue = self.queue
        queued: i64 = 0
        for hex in range(i64(HEXES)):
            steps[hex] = FAR
            if is_landing(hex) and table.is_sea(hex):
                steps[hex], queue[queued] = 0, hex
                queued += 1
        done: i64 = 0
        while done < queued:
            hex = queue[done]
            done += 1
            afloat = table.is_sea(hex)
            if steps[hex] + 1 == FAR or (afloat and is_deadly(table, hex, hunter)):
                continue
            for side in range(i64(SIDES)):
                beside = neighbour(hex, side)
                if steps[beside] == FAR and (table.is_tile(beside) or (afloat and table.is_sea(beside))):
                    steps[beside], queue[queued] = steps[hex] + 1, beside
                    queued += 1

    def _measure_range(self, table: Table, creature: Figure) -> None:
        """It includes the tiles on the coast, for the squid's sake."""
        ranges, queue, first = self.ranges, self.queue, creature * (HEXES + 1)
        queued: i64 = 0
        for hex in range(i64(HEXES)):
            ranges[first + hex] = OUT_OF_SIGHT
            if table.count(creature, hex):
                ranges[first + hex], queue[queued] = 0, hex
                queued += 1
        done: i64 = 0
        while done < queued:
            hex = queue[done]
            done += 1
            farther = ranges[first + hex] + 1
            if farther == OUT_OF_SIGHT or not table.is_sea(hex) or table.by_whirlpool(hex):
                continue
            for side in range(i64(SIDES)):
                beside = neighbour(hex, side)
                if beside != OFF_BOARD and ranges[first + beside] == OUT_OF_SIGHT:
                    ranges[first + beside], queue[queued] = farther, beside
                    queued += 1
