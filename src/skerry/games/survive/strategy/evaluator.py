"""Judges a table with the network, working out again only what differs from the last table."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.core.native.state import Moves
from skerry.games.survive.rules.board import HEXES, Hex, steps_between
from skerry.games.survive.rules.options import Settings
from skerry.games.survive.rules.pieces import PAWNS, PawnSet
from skerry.games.survive.rules.table import Table
from skerry.games.survive.strategy.distances import DistanceChart
from skerry.games.survive.strategy.hex_inputs import describe_content, describe_place, kind_of, tired_pawns
from skerry.games.survive.strategy.input_rows import InputRows
from skerry.games.survive.strategy.inputs import HEX_SLOTS
from skerry.games.survive.strategy.network import Activations, Network
from skerry.games.survive.strategy.pawn_values import TENTHS, PawnValues
from skerry.games.survive.strategy.surroundings import Surroundings, has_carrier
from skerry.games.survive.strategy.table_inputs import (
    describe_island,
    describe_options,
    describe_pawns,
    describe_turn,
)

_COMPANY: Final = 2  # How far a hex sees other pawns.

# What occupies a hex.
_NOTHING: Final = 0
_ONLY_PAWNS: Final = 1
_A_CARRIER: Final = 2


@final
class Evaluator:
    """A table's value never depends on the tables that were judged before it."""

    def __init__(self, network: Network, settings: Settings) -> None:
        self.activations: Final = Activations(network)
        self.rows: Final = InputRows(self.activations)
        self.chart: Final = DistanceChart()
        self.worth: Final = PawnValues()
        self.around: Final = Surroundings(self.chart)
        describe_options(settings, self.rows)

        # The last table.
        self.hexes: Final = filled(HEXES, -1)
        self.crowds: Final = filled(HEXES, 0)
        self.values: Final = filled(PAWNS, -1)
        self.occupants: Final = filled(HEXES, _NOTHING)
        self.aboard: PawnSet = 0
        self.tired: PawnSet = 0
        self.on_board: PawnSet = 0
        self.survey: i64 = -1

        # How this one differs.
        self.touched: Final = Moves()  # Hexes.
        self.new_scenery = False
        self.new_values = False
        self.new_carriers = False

    def expected_points(self, table: Table) -> float:
        self.worth.update(table)
        saved = float(self.worth.saved) / TENTHS
        if not table.on_board:
            return saved
        self._compare(table)
        self._update(table)
        return saved + self.activations.output()

    def list_hexes(self, out: Moves) -> None:
        """For training: add the tenths of each occupied hex of the last table, and then its rows."""
        occupied = self.around.occupied
        for index in range(occupied.count):
            hex = occupied.items[index]
            out.add(self.around.tenths(hex))
            for slot in range(HEX_SLOTS):
                out.add(self.rows.of_hexes[hex * HEX_SLOTS + slot])

    def _compare(self, table: Table) -> None:
        self.new_scenery = self.new_carriers = False
        self.touched.clear()
        self.around.occupied.clear()
        altered = self._altered_pawns(table)
        hexes, crowds, occupants = self.hexes, self.crowds, self.occupants
        new_hexes, new_crowds = table.hexes, table.crowds
        for hex in range(i64(HEXES)):
            crowd = new_crowds[hex]
            if hexes[hex] != new_hexes[hex] or crowds[hex] != crowd or crowd & altered:
                hexes[hex], crowds[hex] = new_hexes[hex], crowd
                self._touch(table, hex)
            if occupants[hex] != _NOTHING:
                self.around.occupied.add(hex)

    def _altered_pawns(self, table: Table) -> PawnSet:
        """Those that may differ without having moved. A new value changes the worth of the face-down ones."""
        self.new_values = False
        values, new_values = self.values, table.values
        for pawn in range(i64(PAWNS)):
            if values[pawn] != new_values[pawn]:
                values[pawn], self.new_values = new_values[pawn], True
        tired = tired_pawns(table)
        altered = (self.aboard ^ table.aboard) | (self.tired ^ tired)
        self.aboard, self.tired = table.aboard, tired
        return table.on_board if self.new_values else altered

    def _touch(self, table: Table, hex: Hex) -> None:
        self.touched.add(hex)
        self.new_scenery = self.new_scenery or self.chart.scenery[hex] != table.scenery(hex)
        was, now = self.occupants[hex], _occupants(table, hex)
        self.occupants[hex] = now
        self.new_carriers = self.new_carriers or was == _A_CARRIER or now == _A_CARRIER
        self.around.summarise(table, hex, self.worth.of(table.crowds[hex]))
        if was != _NOTHING and now == _NOTHING:
            self.activations.drop_hex(hex)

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
        new_table_rows = rows.changed
        new_outlook = self.new_carriers or self.new_scenery or survey != self.survey
        self.survey, self.on_board = survey, table.on_board
        for index in range(around.occupied.count):
            hex = around.occupied.items[index]
            if self._update_hex(table, hex, new_outlook) or new_table_rows:
                self.activations.pool_hex(hex, around.tenths(hex))

    def _update_hex(self, table: Table, hex: Hex, new_outlook: bool) -> bool:
        """Whether its share of the pool may have changed."""
        rows, around, steps = self.rows, self.around, self._steps_to_change(hex)
        rows.turn_to(hex, kind_of(table, hex))
        if steps == 0:
            describe_content(table, hex, self.worth, rows)
        if steps == 0 or self.new_scenery:
            describe_place(table, hex, self.chart, rows)
        if steps <= _COMPANY or self.new_scenery:
            around.describe_company(hex, rows)
        if steps == 0 or new_outlook or self.occupants[hex] == _A_CARRIER:
            around.describe_outlook(table, hex, rows)
        around.describe_respite(table, hex, rows)
        return steps == 0 or rows.changed

    def _steps_to_change(self, hex: Hex) -> i64:
        fewest: i64 = HEXES
        for index in range(self.touched.count):
            fewest = min(fewest, steps_between(hex, self.touched.items[index]))
        return fewest


def _occupants(table: Table, hex: Hex) -> i64:
    if has_carrier(table, hex):
        return _A_CARRIER
    return i64(_ONLY_PAWNS) if table.crowds[hex] else i64(_NOTHING)
