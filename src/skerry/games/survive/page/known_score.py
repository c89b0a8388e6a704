"""The score as far as it is known."""

from statistics import fmean
from typing import NamedTuple

from skerry.games.survive.rules.pieces import (
    ABSENT,
    COLOURS,
    DEAD,
    FACE_DOWN,
    HIGHEST_VALUE,
    PER_COLOUR,
    colour_of,
)
from skerry.games.survive.rules.table import Table
from skerry.games.survive.rules.values import unseen_values


class Pile(NamedTuple):
    """The saved or the dead."""

    pawns: tuple[tuple[int, int], ...]
    """Each with its value, or `FACE_DOWN`."""
    estimate: int
    """Their worth, with each face-down pawn at the mean of what it may be."""

    @property
    def points(self) -> int:
        return sum(value for _pawn, value in self.pawns)

    @property
    def face_down(self) -> int:
        return sum(value == FACE_DOWN for _pawn, value in self.pawns)


def pile(table: Table, which: int) -> Pile:
    pawns = tuple((pawn, table.values[pawn]) for pawn, at in enumerate(table.where) if at == which)
    colours = {colour_of(pawn) for pawn, value in pawns if value == FACE_DOWN}
    means = {colour: fmean(hidden_values(table, colour)) for colour in colours}
    return Pile(pawns, round(sum(float(value or means[colour_of(pawn)]) for pawn, value in pawns)))


def hidden_values(table: Table, colour: int) -> list[int]:
    """What the face-down pawns of a colour may be worth, in rising order."""
    return [
        value for value in range(1, HIGHEST_VALUE + 1) for _ in range(unseen_values(table, colour, value))
    ]


def can_be_won(table: Table) -> bool:
    """Whether saving everybody still alive would win, if the face-down dead were worth the least."""
    lead = 0
    for colour in range(COLOURS):
        hidden = hidden_values(table, colour)
        for pawn in range(colour * PER_COLOUR, (colour + 1) * PER_COLOUR):
            if table.where[pawn] == DEAD:
                lead -= table.values[pawn] or hidden.pop(0)
            elif table.where[pawn] != ABSENT:
                lead += table.values[pawn] or hidden.pop()
    return lead > 0
