"""The inputs that a network last saw. Setting one updates the network's sums, if it differs."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.games.survive.rules.board import HEXES, Hex
from skerry.games.survive.strategy.inputs import HEX_SLOTS, TABLE_SLOTS, hex_row, table_row
from skerry.games.survive.strategy.network import Activations


@final
class InputRows:
    def __init__(self, activations: Activations) -> None:
        self.activations: Final = activations
        self.of_hexes: Final = filled(HEXES * HEX_SLOTS, 0)
        self.of_table: Final = filled(TABLE_SLOTS, 0)
        self.hex: Hex = 0
        self.kind: i64 = 0
        self.first: i64 = 0  # Of that hex's rows.
        self.changed = False  # Since it was last set to False.

    def turn_to(self, hex: Hex, kind: i64) -> None:
        """Name the hex that `set_hex` is about."""
        self.hex, self.kind, self.first, self.changed = hex, kind, hex * HEX_SLOTS, False

    def set_hex(self, slot: i64, value: i64) -> None:
        index, row = self.first + slot, hex_row(slot, self.kind, value)
        old = self.of_hexes[index]
        if row != old:
            self.activations.swap_hex_row(self.hex, old, row)
            self.of_hexes[index], self.changed = row, True

    def set_table(self, slot: i64, value: i64) -> None:
        old, row = self.of_table[slot], table_row(slot, value)
        if row != old:
            self.activations.swap_table_row(old, row)
            self.of_table[slot], self.changed = row, True

    def set_flag(self, slot: i64, holds: bool) -> None:
        self.set_table(slot, i64(1) if holds else i64(0))
