"""Sets the inputs that are about what is around a site: company, carriers, hunters and the sinking."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled, size
from skerry.core.native.state import Moves
from skerry.games.survive.rules.board import HEXES, SECOND_RING, SIDES, neighbour, steps_between, two_away
from skerry.games.survive.rules.hunt import is_prey
from skerry.games.survive.rules.pieces import (
    BEACH,
    BLUES,
    DOLPHIN,
    GREENS,
    SERPENT,
    SHARK,
    TERRAINS,
    WHALE,
    YELLOWS,
)
from skerry.games.survive.rules.table import ANYWHERE, Table
from skerry.games.survive.strategy import inputs as i
from skerry.games.survive.strategy.chart import OUT_OF_SIGHT, Chart
from skerry.games.survive.strategy.input_rows import InputRows
from skerry.games.survive.strategy.judge import time_left
from skerry.games.survive.strategy.table_inputs import focus_of
from skerry.games.survive.strategy.worth import TENTHS

# A site's summary is one integer, so that summaries add up: these are where its counts begin.
_AFLOAT: Final = 12
_BLUES: Final = 24
_GREENS: Final = 30
_YELLOWS: Final = 36
_FACE_DOWN: Final = 42
_TENTHS_MASK: Final = 0xFFF
_COUNT_MASK: Final = 0x3F

_REACH: Final = 6  # Things that are farther away are not seen.
_RICH: Final = 90  # Tenths.
_MOST_RICHEST: Final = 3  # If more tie, none stands out.
_WORTH_A_TRIP: Final = 20  # Tenths.


@final
class Surroundings:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.sites = Moves()  # Their hexes.
        self.summaries = filled(HEXES + 1, 0)
        self.dolphins = Moves()
        self.free_boats = Moves()
        self.nearest_prey = filled(WHALE + 1, 0)
        self.respite = filled(TERRAINS, 0)
        self.richest: i64 = 0  # The tenths of the richest site,
        self.richest_sites = Moves()  # and the sites that have so many, if they are rich.
        self.focus: i64 = ANYWHERE
        self.at_stake: i64 = 0

    def tenths(self, hex: i64) -> i64:
        return self.summaries[hex] & _TENTHS_MASK

    def summarise(self, table: Table, hex: i64, tenths: i64) -> None:
        pawns = table.crowds[hex]
        summary = tenths | size(pawns & BLUES) << _BLUES | size(pawns & ~table.face_up) << _FACE_DOWN
        if table.is_tile(hex):
            summary |= size(pawns & GREENS) << _GREENS | size(pawns & YELLOWS) << _YELLOWS
        else:
            summary |= tenths << _AFLOAT
        self.summaries[hex] = summary

    def survey(self, table: Table) -> i64:
        """Find what matters to sites from afar. The result changes with it, carriers and respite aside."""
        self.dolphins.clear()
        self.free_boats.clear()
        self.richest_sites.clear()
        self.richest, self.at_stake, self.focus = _RICH, 0, focus_of(table)
        for creature in range(i64(WHALE + 1)):
            self.nearest_prey[creature] = OUT_OF_SIGHT
        self._count_tiles(table)
        for index in range(self.sites.count):
            self._survey_site(table, self.sites.items[index])
        digest = self.focus + 1
        for creature in range(i64(WHALE + 1)):
            digest = digest << 3 | self.nearest_prey[creature]
        if self.richest_sites.count > _MOST_RICHEST:
            self.richest_sites.clear()
        for index in range(i64(_MOST_RICHEST)):
            digest = digest << 8 | (
                self.richest_sites.items[index] if index < self.richest_sites.count else HEXES
            )
        return digest

    def _count_tiles(self, table: Table) -> None:
        earlier = time_left(table)
        for terrain in range(BEACH, i64(TERRAINS)):
            earlier -= table.tiles_left[terrain]
        for terrain in range(BEACH, i64(TERRAINS)):
            later = earlier + table.tiles_left[terrain]
            self.respite[terrain] = earlier if table.settings.random_sinking else later
            earlier = later

    def _survey_site(self, table: Table, hex: i64) -> None:
        tenths = self.tenths(hex)
        self.at_stake += tenths
        if tenths >= self.richest:
            if tenths > self.richest:
                self.richest = tenths
                self.richest_sites.clear()
            self.richest_sites.add(hex)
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

    def describe_outlook(self, table: Table, hex: i64, rows: InputRows) -> None:
        rows.site(i.DOLPHIN_NEAR, self._bearing(hex, self.dolphins))
        rows.site(i.BOAT_NEAR, self._bearing(hex, self.free_boats))
        rows.site(i.RICHEST_NEAR, self._bearing(hex, self.richest_sites))
        rows.site(i.FOCUS_NEAR, i64(0) if self.focus == ANYWHERE else 3 - steps_between(hex, self.focus))
        prey = to_swimmer = to_shore = i64(0)
        if table.is_sea(hex):
            hunter: i64 = WHALE if table.has_boat(hex) else SHARK
            prey = self._rank_as_prey(table, SERPENT, hex) + 4 * self._rank_as_prey(table, hunter, hex)
        if has_carrier(table, hex):
            for index in range(self.sites.count):
                other = self.sites.items[index]
                if other != hex and self.tenths(other) >= _WORTH_A_TRIP:
                    nearness = _REACH + 1 - steps_between(hex, other)
                    if table.is_tile(other):
                        to_shore = max(to_shore, nearness)
                    elif table.swimmers(other):
                        to_swimmer = max(to_swimmer, nearness)
        rows.site(i.FIRST_PREY, prey)
        rows.site(i.SWIMMER_NEAR, to_swimmer)
        rows.site(i.SHORE_NEAR, to_shore)

    def describe_respite(self, table: Table, hex: i64, rows: InputRows) -> None:
        rows.site(i.RESPITE, self.respite[table.terrain(hex)])

    def describe_company(self, hex: i64, rows: InputRows) -> None:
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
        rows.site(i.POINTS_BEHIND, _points(behind))
        rows.site(i.POINTS_LEVEL, _points(level))
        rows.site(i.POINTS_AHEAD, _points(ahead))
        rows.site(i.POINTS_BEYOND, _points(beyond) >> 1)
        rows.site(i.POINTS_AFLOAT, _points((behind + level + ahead) >> _AFLOAT))
        rows.site(i.HELP_BEHIND, _colours(behind))
        rows.site(i.HELP_LEVEL, _colours(level))
        rows.site(i.HELP_AHEAD, _colours(ahead))
        rows.site(i.HELP_BEYOND, _colours(beyond))
        rows.site(i.UNKNOWN_BESIDE, (behind + level + ahead) >> _FACE_DOWN)

    def _bearing(self, hex: i64, others: Moves) -> i64:
        """How near the nearest of some other hexes is, and whether it is behind, level or ahead."""
        best: i64 = 0
        for index in range(others.count):
            other = others.items[index]
            if other != hex:
                gap = self.chart.on_foot[hex] - self.chart.on_foot[other]
                best = max(best, 3 * (_REACH - steps_between(hex, other)) + 2 + min(max(gap, -1), 1))
        return best

    def _rank_as_prey(self, table: Table, creature: i64, hex: i64) -> i64:
        """3 if no prey is nearer to such a creature, 2 if some is by a step, 1 if by more; 0 if safe."""
        steps = self.chart.range_of(creature, hex)
        if steps == OUT_OF_SIGHT or not is_prey(table, creature, hex):
            return 0
        return max(3 - steps + self.nearest_prey[creature], 1)


def has_carrier(table: Table, hex: i64) -> bool:
    return table.has_boat(hex) or table.count(DOLPHIN, hex) != 0


def _points(summary: i64) -> i64:
    """In steps of 1.6."""
    return ((summary & _TENTHS_MASK) + 8) >> 4


def _colours(summary: i64) -> i64:
    """Whether there is a blue, a green ashore and a yellow ashore, as three bits."""
    blue, green = min(summary >> _BLUES & _COUNT_MASK, 1), min(summary >> _GREENS & _COUNT_MASK, 1)
    return green | blue << 1 | min(summary >> _YELLOWS & _COUNT_MASK, 1) << 2
