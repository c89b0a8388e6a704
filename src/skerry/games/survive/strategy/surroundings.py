"""Sets the inputs that are about what is around a hex: company, carriers, hunters and the sinking."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled, size
from skerry.core.native.state import Moves
from skerry.games.survive.rules.board import (
    HEXES,
    SECOND_RING,
    SIDES,
    Hex,
    neighbour,
    steps_between,
    two_away,
)
from skerry.games.survive.rules.hunt import is_prey
from skerry.games.survive.rules.pieces import (
    BEACH,
    DOLPHIN,
    SERPENT,
    SHARK,
    TERRAINS,
    WHALE,
    Figure,
)
from skerry.games.survive.rules.table import ANYWHERE, Table
from skerry.games.survive.strategy import inputs as i
from skerry.games.survive.strategy.distances import OUT_OF_SIGHT, DistanceChart
from skerry.games.survive.strategy.input_rows import InputRows
from skerry.games.survive.strategy.pawn_values import TENTHS
from skerry.games.survive.strategy.table_inputs import focus_of
from skerry.games.survive.strategy.time_left import time_left

# A hex's summary is one integer, so that summaries add up: these are where its counts begin.
_AFLOAT: Final = 12
_SAILORS: Final = 24
_EXPLORERS: Final = 30
_PORTERS: Final = 36
_FACE_DOWN: Final = 42
_TENTHS_MASK: Final = 0xFFF
_COUNT_MASK: Final = 0x3F

_REACH: Final = 6  # Things that are farther away are not seen.
_RICH: Final = 90  # Tenths.
_MOST_RICHEST: Final = 3  # If more tie, none stands out.
_WORTH_A_TRIP: Final = 20  # Tenths.


@final
class Surroundings:
    def __init__(self, chart: DistanceChart) -> None:
        self.chart: Final = chart
        self.occupied: Final = Moves()  # It and the other lists hold hexes.
        self.summaries: Final = filled(HEXES + 1, 0)
        self.dolphins: Final = Moves()
        self.free_boats: Final = Moves()
        self.nearest_prey: Final = filled(WHALE + 1, 0)
        self.respite: Final = filled(TERRAINS, 0)
        self.richest: i64 = 0  # The tenths of the richest hex,
        self.richest_hexes: Final = Moves()  # and the hexes that have so many, if they are rich.
        self.focus: Hex = ANYWHERE
        self.at_stake: i64 = 0

    def tenths(self, hex: Hex) -> i64:
        return self.summaries[hex] & _TENTHS_MASK

    def summarise(self, table: Table, hex: Hex, tenths: i64) -> None:
        pawns, settings = table.crowds[hex], table.settings
        summary = (
            tenths | size(pawns & settings.sailors) << _SAILORS | size(pawns & ~table.face_up) << _FACE_DOWN
        )
        if table.is_tile(hex):
            summary |= (
                size(pawns & settings.explorers) << _EXPLORERS | size(pawns & settings.porters) << _PORTERS
            )
        else:
            summary |= tenths << _AFLOAT
        self.summaries[hex] = summary

    def survey(self, table: Table) -> i64:
        """Find what matters to hexes from afar. The result changes with it, carriers and respite aside."""
        self.dolphins.clear()
        self.free_boats.clear()
        self.richest_hexes.clear()
        self.richest, self.at_stake, self.focus = _RICH, 0, focus_of(table)
        for creature in range(i64(WHALE + 1)):
            self.nearest_prey[creature] = OUT_OF_SIGHT
        self._count_tiles(table)
        for index in range(self.occupied.count):
            self._survey_hex(table, self.occupied.items[index])
        digest = self.focus + 1
        for creature in range(i64(WHALE + 1)):
            digest = digest << 3 | self.nearest_prey[creature]
        if self.richest_hexes.count > _MOST_RICHEST:
            self.richest_hexes.clear()
        for index in range(i64(_MOST_RICHEST)):
            digest = digest << 8 | (
                self.richest_hexes.items[index] if index < self.richest_hexes.count else HEXES
            )
        return digest

    def _count_tiles(self, table: Table) -> None:
        """How many can sink before those of each terrain must."""
        earlier = time_left(table)
        for terrain in range(BEACH, i64(TERRAINS)):
            earlier -= table.tiles_left[terrain]
        for terrain in range(BEACH, i64(TERRAINS)):
            later = earlier + table.tiles_left[terrain]
            self.respite[terrain] = earlier if table.settings.random_sinking else later
            earlier = later

    def _survey_hex(self, table: Table, hex: Hex) -> None:
        tenths = self.tenths(hex)
        self.at_stake += tenths
        if tenths >= self.richest:
            if tenths > self.richest:
                self.richest = tenths
                self.richest_hexes.clear()
            self.richest_hexes.add(hex)
        if table.is_tile(hex):
            if tenths > TENTHS and not table.settings.random_sinking:
                self.respite[table.terrain(hex)] -= 1
            return
        if table.count(DOLPHIN, hex):
            self.dolphins.add(hex)
        if table.has_free_seat(hex):
            self.free_boats.add(hex)
        for creature in range(i64(WHALE + 1)):
            steps = self.chart.range_of(creature, hex)
            if steps < self.nearest_prey[creature] and is_prey(table, creature, hex):
                self.nearest_prey[creature] = steps

    def describe_outlook(self, table: Table, hex: Hex, rows: InputRows) -> None:
        rows.set_hex(i.DOLPHIN_NEAR, self._bearing(hex, self.dolphins))
        rows.set_hex(i.BOAT_NEAR, self._bearing(hex, self.free_boats))
        rows.set_hex(i.RICHEST_NEAR, self._bearing(hex, self.richest_hexes))
        rows.set_hex(i.FOCUS_NEAR, i64(0) if self.focus == ANYWHERE else 3 - steps_between(hex, self.focus))
        prey = to_swimmer = to_shore = i64(0)
        if table.is_sea(hex):
            hunter: Figure = WHALE if table.has_boat(hex) else SHARK
            prey = self._rank_as_prey(table, SERPENT, hex) + 4 * self._rank_as_prey(table, hunter, hex)
        if has_carrier(table, hex):
            for index in range(self.occupied.count):
                other = self.occupied.items[index]
                if other != hex and self.tenths(other) >= _WORTH_A_TRIP:
                    nearness = _REACH + 1 - steps_between(hex, other)
                    if table.is_tile(other):
                        to_shore = max(to_shore, nearness)
                    elif table.swimmers(other):
                        to_swimmer = max(to_swimmer, nearness)
        rows.set_hex(i.FIRST_PREY, prey)
        rows.set_hex(i.SWIMMER_NEAR, to_swimmer)
        rows.set_hex(i.SHORE_NEAR, to_shore)

    def describe_respite(self, table: Table, hex: Hex, rows: InputRows) -> None:
        rows.set_hex(i.RESPITE, self.respite[table.terrain(hex)])

    def describe_company(self, hex: Hex, rows: InputRows) -> None:
        """A neighbour is behind, level or ahead on the way to safety."""
        summaries, on_foot = self.summaries, self.chart.on_foot
        behind = level = ahead = beyond = i64(0)
        for side in range(i64(SIDES)):
            beside = neighbour(hex, side)
            if on_foot[beside] > on_foot[hex]:
                behind += summaries[beside]
            elif on_foot[beside] == on_foot[hex]:
                level += summaries[beside]
            else:
                ahead += summaries[beside]
        for index in range(i64(SECOND_RING)):
            far = two_away(hex, index)
            beyond += summaries[far]
        rows.set_hex(i.POINTS_BEHIND, _points(behind))
        rows.set_hex(i.POINTS_LEVEL, _points(level))
        rows.set_hex(i.POINTS_AHEAD, _points(ahead))
        rows.set_hex(i.POINTS_BEYOND, _points(beyond) >> 1)
        rows.set_hex(i.POINTS_AFLOAT, _points((behind + level + ahead) >> _AFLOAT))
        rows.set_hex(i.HELP_BEHIND, _helpers(behind))
        rows.set_hex(i.HELP_LEVEL, _helpers(level))
        rows.set_hex(i.HELP_AHEAD, _helpers(ahead))
        rows.set_hex(i.HELP_BEYOND, _helpers(beyond))
        rows.set_hex(i.UNKNOWN_BESIDE, (behind + level + ahead) >> _FACE_DOWN)

    def _bearing(self, hex: Hex, others: Moves) -> i64:
        """How near the nearest of some other hexes is, and whether it is behind, level or ahead."""
        best: i64 = 0
        for index in range(others.count):
            other = others.items[index]
            if other != hex:
                gap = self.chart.on_foot[hex] - self.chart.on_foot[other]
                best = max(best, 3 * (_REACH - steps_between(hex, other)) + 2 + min(max(gap, -1), 1))
        return best

    def _rank_as_prey(self, table: Table, creature: Figure, hex: Hex) -> i64:
        """3 if no prey is nearer to such a creature, 2 if some is by a step, 1 if by more; 0 if safe."""
        steps = self.chart.range_of(creature, hex)
        if steps == OUT_OF_SIGHT or not is_prey(table, creature, hex):
            return 0
        return max(3 - steps + self.nearest_prey[creature], 1)


def has_carrier(table: Table, hex: Hex) -> bool:
    return table.has_boat(hex) or table.count(DOLPHIN, hex) != 0


def _points(summary: i64) -> i64:
    """In steps of 1.6."""
    return ((summary & _TENTHS_MASK) + 8) >> 4


def _helpers(summary: i64) -> i64:
    """Whether there is an explorer ashore, a sailor, and a porter ashore, as three bits."""
    sailor, explorer = min(summary >> _SAILORS & _COUNT_MASK, 1), min(summary >> _EXPLORERS & _COUNT_MASK, 1)
    return explorer | sailor << 1 | min(summary >> _PORTERS & _COUNT_MASK, 1) << 2
