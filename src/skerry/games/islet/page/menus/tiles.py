"""Placing a tile: pick it up, see where it can go and what it would earn there, and put it down."""

from dataclasses import dataclass
from functools import cached_property

from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.language import _
from skerry.games.islet.format import ids
from skerry.games.islet.page import marks
from skerry.games.islet.page.menus.context import Context
from skerry.games.islet.page.menus.menu import Menu
from skerry.games.islet.rules.moves import PLACE, cell_of, detail_of, move_at
from skerry.games.islet.rules.table import EXPLORING, OPENING
from skerry.games.islet.text.names import cards_name, tile_name
from skerry.games.islet.text.refusals import refusal


def tiles_to_pick(context: Context) -> list[Choice]:
    """Any tile goes where any other does, so all of the reserve can be picked up, or none."""
    if not context.can_place:
        return []
    return [
        Choice(tap, _("Pick up the {tile} tile", tile=tile_name(tile)), drag=True)
        for tap, tile in context.tiles.items()
    ]


def placement_menu(context: Context, tap: str) -> Menu | str:
    if context.can_place:
        return PlacementMenu(context, (tap,))
    if context.table.phase == EXPLORING:
        return _("no stack beside your last tile is free and high enough for another")
    return refusal(context.table, move_at(PLACE, 0, ids.TILES.index(context.tiles[tap])))


@dataclass(frozen=True)
class PlacementMenu(Menu):
    @cached_property
    def tile(self) -> int:
        return ids.TILES.index(self.context.tiles[self.taps[0]])

    def prompt(self) -> Prompt:
        context, choices, drawn = self.context, tiles_to_pick(self.context), []
        for move in context.moves(PLACE):
            if detail_of(move) == self.tile:
                cell, earned = cell_of(move), self._earned(move)
                warning = context.warning(move)
                note = _("Earns {cards}", cards=cards_name(earned)) if earned else _("That deck is empty")
                choices.append(
                    Choice(context.tap(cell), self._label(cell), context.written([move]), "", note, warning)
                )
                kind = "mark-danger" if warning else "mark-target"
                drawn.append(
                    marks.on_cell(context.layout, context.name(cell), kind, marks.reward("".join(earned)))
                )
        if context.table.phase == OPENING:
            question = _("Put it in the sea. Each place shows the card that you would earn.")
        else:
            question = _("Stack it beside your last tile. Each place shows the card that you would earn.")
        return Prompt(question, choices, marks.back_to_front(drawn) + marks.stacking_site(context))

    def after(self, tap: str) -> Menu | str | None:
        if tap not in self.context.cells:
            return None
        move = move_at(PLACE, self.context.cells[tap], self.tile)
        return self if move in self.context.legal else refusal(self.context.table, move)

    def _earned(self, move: int) -> list[str]:
        return ids.write_cards(self.context.after(move).seat.cards - self.context.table.seat.cards)

    def _label(self, cell: int) -> str:
        grid = self.context.table.grid
        if grid.is_sea(cell):
            return _("Place it in the sea")
        tile = tile_name(ids.TILES[grid.tile(cell)])
        return _("Stack it on the {tile} tile at height {height}", tile=tile, height=grid.height(cell))
