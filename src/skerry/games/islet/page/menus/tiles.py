"""Placing a tile: pick it up, see where it can go and what it would earn there, and put it down."""

from dataclasses import dataclass
from functools import cached_property

from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.language import _
from skerry.games.islet.format import ids
from skerry.games.islet.page import marks
from skerry.games.islet.page.menus.context import Desk
from skerry.games.islet.page.menus.menu import Stage
from skerry.games.islet.rules.moves import PLACE, cell_of, detail_of, move_at
from skerry.games.islet.rules.table import EXPLORING, OPENING
from skerry.games.islet.text.names import cards_name, tile_name
from skerry.games.islet.text.refusals import refusal


def tiles_to_pick(desk: Desk) -> list[Choice]:
    """Any tile goes where any other does, so all of the reserve can be picked up, or none."""
    if not desk.can_place:
        return []
    return [
        Choice(tap, _("Pick up the {tile} tile", tile=tile_name(tile)), drag=True)
        for tap, tile in desk.tiles.items()
    ]


def picked_up(desk: Desk, tap: str) -> Stage | str:
    if desk.can_place:
        return Holding(desk, (tap,))
    if desk.table.phase == EXPLORING:
        return _("no stack beside your last tile is free and high enough for another")
    return refusal(desk.table, move_at(PLACE, 0, ids.TILES.index(desk.tiles[tap])))


@dataclass(frozen=True)
class Holding(Stage):
    @cached_property
    def tile(self) -> int:
        return ids.TILES.index(self.desk.tiles[self.taps[0]])

    def prompt(self) -> Prompt:
        desk, choices, drawn = self.desk, tiles_to_pick(self.desk), []
        for move in desk.moves(PLACE):
            if detail_of(move) == self.tile:
                cell, earned = cell_of(move), self._earned(move)
                warning = desk.warning(move)
                note = _("Earns {cards}", cards=cards_name(earned)) if earned else _("That deck is empty")
                choices.append(
                    Choice(desk.tap(cell), self._label(cell), desk.written([move]), "", note, warning)
                )
                kind = "mark-danger" if warning else "mark-target"
                drawn.append(marks.on_cell(desk.layout, desk.name(cell), kind, marks.reward("".join(earned))))
        if desk.table.phase == OPENING:
            question = _("Put it in the sea. Each place shows the card that you would earn.")
        else:
            question = _("Stack it beside your last tile. Each place shows the card that you would earn.")
        return Prompt(question, choices, marks.back_to_front(drawn) + marks.stacking_site(desk))

    def after(self, tap: str) -> Stage | str | None:
        if tap not in self.desk.cells:
            return None
        move = move_at(PLACE, self.desk.cells[tap], self.tile)
        return self if move in self.desk.legal else refusal(self.desk.table, move)

    def _earned(self, move: int) -> list[str]:
        return ids.write_cards(self.desk.after(move).seat.cards - self.desk.table.seat.cards)

    def _label(self, cell: int) -> str:
        grid = self.desk.table.grid
        if grid.is_sea(cell):
            return _("Place it in the sea")
        tile = tile_name(ids.TILES[grid.tile(cell)])
        return _("Stack it on the {tile} tile at height {height}", tile=tile, height=grid.height(cell))
