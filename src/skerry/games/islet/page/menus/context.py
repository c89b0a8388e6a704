"""One seat's view with the engine behind it: what every menu of a prompt works from."""

from collections.abc import Iterable
from functools import cached_property

from skerry.core.language import _
from skerry.core.native.bits import has
from skerry.core.native.rng import seeded
from skerry.core.native.state import moves_of
from skerry.core.preview import play_on_copy
from skerry.games.islet.art import layout
from skerry.games.islet.foresight.paths import Path, layings_by_cell, paths_by_cell
from skerry.games.islet.format import ids
from skerry.games.islet.format.notation import write_move
from skerry.games.islet.format.view import View, sample_state
from skerry.games.islet.page import taps
from skerry.games.islet.rules.explore import placeable
from skerry.games.islet.rules.moves import END, PLACE, verb_of
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import DISCARDING, DRAWING, EXPLORING, OPENING, OVER


def table_of(view: View) -> Islet:
    """Its rivals' reserves are made up, so nothing shown may depend on them, or on the bag's content."""
    return sample_state(view, seeded("0", "table"))


class Context:
    def __init__(self, view: View) -> None:
        self.view = view
        self.table = table_of(view)
        self.layout = layout(view)
        self.reserve = taps.of_reserve(ids.write_tiles(self.table.seat.reserve))

    @cached_property
    def tiles(self) -> dict[str, str]:
        """By their taps: the reserve, and whatever a tile of it that a position left unknown may be."""
        if not self.table.seat.unknown:
            return self.reserve
        return self.reserve | taps.of_reserve(list(ids.write_counts(placeable(self.table), ids.TILES)))

    @cached_property
    def legal(self) -> list[int]:
        return moves_of(self.table).listed()

    @cached_property
    def paths(self) -> dict[int, list[Path]]:
        return paths_by_cell(self.table)

    @cached_property
    def layings(self) -> dict[int, list[Path]]:
        return layings_by_cell(self.table)

    @cached_property
    def cells(self) -> dict[str, int]:
        """The stacks and the shore, by their taps."""
        return {self.tap(cell): cell for cell in range(self.table.grid.size())}

    @property
    def can_place(self) -> bool:
        return any(verb_of(move) == PLACE for move in self.legal)

    @property
    def owes_toll(self) -> bool:
        return self.table.settings.solo and self.table.phase == OPENING

    def moves(self, verb: int) -> list[int]:
        return [move for move in self.legal if verb_of(move) == verb]

    def name(self, cell: int) -> str:
        return ids.write_spot(self.table.grid.spot(cell))

    def tap(self, cell: int) -> str:
        return f"{taps.CELL}:{self.name(cell)}"

    def written(self, moves: Iterable[int]) -> tuple[str, ...]:
        return tuple(write_move(self.table, move) for move in moves)

    def after(self, move: int) -> Islet:
        return play_on_copy(self.table, move)[0]

    def warning(self, move: int) -> str:
        """What to ask before a move that loses the game."""
        after = self.after(move)
        if after.phase == EXPLORING and after.settings.solo:
            after.apply(END)
        while after.phase in (DRAWING, DISCARDING):
            after.apply(moves_of(after).items[0])
        if after.phase != OVER or has(after.winners(), self.table.mover):
            return ""
        if after.settings.solo:
            return _("The bag has too few tiles for this, so you would lose the game.")
        return _("This is the last turn of the game, and if you end it now you lose.")
