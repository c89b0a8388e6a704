"""Plays moves on a copy of the table, to learn what they would cost and do."""

from collections.abc import Iterable
from dataclasses import dataclass

from skerry.core.native.bits import has, listed
from skerry.core.native.state import RawEvent, moves_of
from skerry.core.preview import play_on_copy
from skerry.games.survive.format.notation import write_move
from skerry.games.survive.rules.hazards import worth_in_tenths
from skerry.games.survive.rules.moves import subject_of, verb_of
from skerry.games.survive.rules.pawns import has_sea_move
from skerry.games.survive.rules.pieces import colour_of
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import Table

_LOSSES = ("death", "wreck", "lost")


@dataclass(slots=True)
class Preview:
    """Some legal moves from `start`, their events, and the table that they lead to."""

    start: Survive
    table: Survive
    moves: tuple[int, ...] = ()
    raw_events: tuple[RawEvent, ...] = ()
    extra: int = 0
    """The extra actions spent."""
    losses: int = 0
    """How many pawns, boats and dolphins it costs."""

    @classmethod
    def of(cls, table: Survive, *moves: int) -> "Preview":
        preview = cls(table, table)
        for move in moves:
            preview = preview.then(move)
        return preview

    def then(self, move: int) -> "Preview":
        table, raw_events = play_on_copy(self.table, move)
        kinds = [each[0] for each in raw_events]
        extra, losses = self.extra + kinds.count("extra"), self.losses + sum(map(kinds.count, _LOSSES))
        return Preview(self.start, table, (*self.moves, move), (*self.raw_events, *raw_events), extra, losses)

    def events_of(self, *kinds: str) -> list[RawEvent]:
        return [each for each in self.raw_events if each[0] in kinds]

    @property
    def same_turn(self) -> bool:
        return self.table.turn == self.start.turn

    @property
    def actions(self) -> int:
        """The ordinary ones spent."""
        return self.table.actions_used - self.start.actions_used if self.same_turn else 0

    @property
    def cost(self) -> int:
        return self.actions + self.extra

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(write_move(self.start, move) for move in self.moves)


def legal(table: Table, *verbs: int) -> list[int]:
    """The legal moves that have one of these verbs."""
    return [move for move in moves_of(table).listed() if verb_of(move) in verbs]


def subjects(moves: Iterable[int]) -> int:
    """The set of pawns that some moves name."""
    return sum({1 << subject_of(move) for move in moves})


def alike(table: Table, pawns: int) -> list[list[int]]:
    """A set of pawns, in groups that no player could tell apart. The most valuable come first."""
    groups: dict[tuple[int, ...], list[int]] = {}
    for pawn in sorted(listed(pawns), key=lambda pawn: -worth_in_tenths(table, pawn)):
        looks = (colour_of(pawn), table.values[pawn], table.where[pawn], has(table.aboard, pawn))
        groups.setdefault((*looks, has_sea_move(table, pawn), pawn == table.rider), []).append(pawn)
    return list(groups.values())
