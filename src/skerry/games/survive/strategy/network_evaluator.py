"""Values a table with the network, working out again only what differs from the last table."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.core.native.state import Moves
from skerry.games.survive.rules.board import HEXES, steps_between
from skerry.games.survive.rules.pieces import PAWNS
from skerry.games.survive.rules.table import Settings, Table
from skerry.games.survive.strategy.chart import Chart
from skerry.games.survive.strategy.input_rows import InputRows
from skerry.games.survive.strategy.inputs import SITE_SLOTS
from skerry.games.survive.strategy.network import Activations, Network
from skerry.games.survive.strategy.site_inputs import describe_content, describe_place, kind_of, tired_pawns
from skerry.games.survive.strategy.surroundings import Surroundings, has_carrier
from skerry.games.survive.strategy.table_inputs import (
    describe_island,
    describe_options,
    describe_pawns,
    describe_turn,
)
from skerry.games.survive.strategy.worth import TENTHS, Worth

_COMPANY: Final = 2  # How far a site sees other pawns.

_NO_SITE: Final = 0
_WITH_PAWNS: Final = 1
_WITH_CARRIER: Final = 2


@final
class NetworkEvaluator:
    def __init__(self, network: Network, settings: Settings) -> None:
        self.activations = Activations(network)
        self.rows = InputRows(self.activations)
        self.chart = Chart()
        self.worth = Worth()
        self.around = Surroundings(self.chart)
        describe_options(settings, self.rows)

        # The last table.
        self.hexes = filled(HEXES, -1)
        self.crowds = filled(HEXES, 0)
        self.values = filled(PAWNS, -1)
        self.is_site = filled(HEXES, 0)
        self.aboard: i64 = 0
        self.tired: i64 = 0
        self.on_board: i64 = 0
        self.survey: i64 = -1

        # How this one differs.
        self.touched = Moves()  # Hexes.
        self.new_scenery = False
        self.new_values = False
        self.new_outlook = False

    def expected_points(self, table: Table) -> float:
        self.worth.update(table)
        saved = float(self.worth.saved) / TENTHS
        if not table.on_board:
            return saved
        self._compare(table)
        self._update(table)
        return saved + self.activations.output()

    def list_sites(self, out: Moves) -> None:
        """For training: add the tenths of each site of the last table, and then its rows."""
        sites = self.around.sites
        for index in range(sites.count):
            hex = sites.items[index]
            out.add(self.around.tenths(hex))
            for slot in range(SITE_SLOTS):
                out.add(self.rows.of_sites[hex * SITE_SLOTS + slot])

    def _compare(self, table: Table) -> None:
        self.new_scenery = self.new_values = self.new_outlook = False
        values, new_values = self.values, table.values
        for pawn in range(i64(PAWNS)):
            if values[pawn] != new_values[pawn]:
                values[pawn], self.new_values = new_values[pawn], True
        tired = tired_pawns(table)
        altered = (
            (self.aboard ^ table.aboard) | (self.tired ^ tired) | (i64(-1) if self.new_values else i64(0))
        )
        self.aboard, self.tired = table.aboard, tired
        self.touched.clear()
        self.around.sites.clear()
        hexes, crowds, is_site = self.hexes, self.crowds, self.is_site
        new_hexes, new_crowds = table.hexes, table.crowds
        for hex in range(i64(HEXES)):
            crowd = new_crowds[hex]
            if hexes[hex] != new_hexes[hex] or crowds[hex] != crowd or crowd & altered:
                hexes[hex], crowds[hex] = new_hexes[hex], crowd
                self._touch(table, hex)
            if is_site[hex]:
                self.around.sites.add(hex)

    def _touch(self, table: Table, hex: i64) -> None:
        self.touched.add(hex)
        self.new_scenery = self.new_scenery or self.chart.scenery[hex] != table.scenery(hex)
        was = self.is_site[hex]
        now: i64 = (
            _WITH_CARRIER if has_carrier(table, hex) else _WITH_PAWNS if table.crowds[hex] else _NO_SITE
        )
        self.is_site[hex] = now
        self.new_outlook = self.new_outlook or was == _WITH_CARRIER or now == _WITH_CARRIER
        self.around.summarise(table, hex, self.worth.of(table.crowds[hex]))
        if was and not now:
            self.activations.drop_site(hex)

    def _update(self, table: Table) -> None:
        rows, around = self.rows, self.around
        rows.changed = False
        if self.new_scenery:
            self.chart.update(table)
            describe_island(table, rows)
        survey = around.survey(table)
        if self.new_values or self.on_board != table.on_board:
            describe_pawns(table, around.at_stake, rows)
        describe_turn(table, rows)
        new_table = rows.changed
        everywhere = self.new_outlook or self.new_scenery or survey != self.survey
        self.survey, self.on_board = survey, table.on_board
        for index in range(around.sites.count):
            hex = around.sites.items[index]
            steps = self._steps_to_change(hex)
            rows.turn_to(hex, kind_of(table, hex))
            if steps == 0:
                describe_content(table, hex, self.worth, rows)
            if steps == 0 or self.new_scenery:
                describe_place(table, hex, self.chart, rows)
            if steps <= _COMPANY or self.new_scenery:
                around.describe_company(hex, rows)
            if everywhere or steps == 0 or self.is_site[hex] == _WITH_CARRIER:
                around.describe_outlook(table, hex, rows)
            around.describe_respite(table, hex, rows)
            if new_table or steps == 0 or rows.changed:
                self.activations.pool_site(hex, around.tenths(hex))

    def _steps_to_change(self, hex: i64) -> i64:
        fewest: i64 = HEXES
        for index in range(self.touched.count):
            fewest = min(fewest, steps_between(hex, self.touched.items[index]))
        return fewest
