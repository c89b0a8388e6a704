"""The score as far as it is known."""

from typing import NamedTuple

from skerry.games.survive.rules.pieces import (
    ABSENT,
    COLOURS,
    DEAD,
    FACE_DOWN,
    HIGHEST_VALUE,
    PER_COLOUR,
)
from skerry.games.survive.rules.table import Table
from skerry.games.survive.rules.values import unseen_values


class Pile(NamedTuple):
    """The saved or the dead, each as its number and its value."""

    pawns: tuple[tuple[int, int], ...]

    @property
    def points(self) -> int:
        return sum(value for _pawn, value in self.pawns)

    @property
    def face_down(self) -> int:
        return sum(value == FACE_DOWN for _pawn, value in self.pawns)


def pile(table: Table, which: int) -> Pile:
    return Pile(tuple((pawn, table.values[pawn]) for pawn, at in enumerate(table.where) if at == which))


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
