"""What pawns are expected to be worth, in tenths of a point."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, filled, has, lowest, rest
from skerry.games.survive.rules.pieces import COLOURS, FACE_DOWN, PER_COLOUR, SAVED, Pawn, PawnSet
from skerry.games.survive.rules.table import Table

TENTHS: Final = 10
_POINTS_OF_A_COLOUR: Final = 28


class PawnValues:
    """A face-down pawn is worth the mean of the values that its colour has yet to show."""

    def __init__(self) -> None:
        self.each: Final = filled(COLOURS * PER_COLOUR, 0)
        self.ones: PawnSet = 0  # The pawns known to be worth 1,
        self.twos: PawnSet = 0  # and 2.
        self.rich: PawnSet = 0  # Those known to be worth more than 3.
        self.saved: i64 = 0

    def update(self, table: Table) -> None:
        self.ones = self.twos = self.rich = self.saved = 0
        for colour in range(i64(COLOURS)):
            self._update_colour(table, colour * PER_COLOUR)

    def _update_colour(self, table: Table, first: i64) -> None:
        unseen: i64 = _POINTS_OF_A_COLOUR
        face_down: i64 = 0
        for pawn in range(first, first + PER_COLOUR):
            unseen -= table.values[pawn]
            if not has(table.face_up, pawn):
                face_down += 1
        mean = (TENTHS * unseen + face_down // 2) // max(face_down, 1)
        for pawn in range(first, first + PER_COLOUR):
            value = table.values[pawn]
            self.each[pawn] = mean if value == FACE_DOWN else TENTHS * value
            if value == 1:
                self.ones |= bit(pawn)
            elif value == 2:
                self.twos |= bit(pawn)
            elif value > 3:
                self.rich |= bit(pawn)
            if table.where[pawn] == SAVED:
                self.saved += self.each[pawn]

    def of(self, pawns: PawnSet) -> i64:
        total: i64 = 0
        while pawns:
            pawn = lowest(pawns)
            total += self.each[pawn]
            pawns = rest(pawns)
        return total

    def best_one(self, pawns: PawnSet) -> Pawn:
        top = lowest(pawns)
        while pawns:
            pawn = lowest(pawns)
            if self.each[pawn] > self.each[top]:
                top = pawn
            pawns = rest(pawns)
        return top

    def best(self, pawns: PawnSet, count: i64) -> PawnSet:
        """The `count` most valuable of a set, or all of it."""
        chosen: i64 = 0
        while count > 0 and pawns:
            top = self.best_one(pawns)
            chosen |= bit(top)
            pawns &= ~bit(top)
            count -= 1
        return chosen
