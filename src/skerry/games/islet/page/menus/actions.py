"""The first question of a turn, and of each pause in it: explore, move the bird, or end the turn."""

from dataclasses import dataclass

from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.kit.drawing import icon
from skerry.core.language import _
from skerry.games.islet.foresight.paths import straightened
from skerry.games.islet.page import marks, taps
from skerry.games.islet.page.menus.destinations import DestinationMenu, offer, payment_menu
from skerry.games.islet.page.menus.end_turn import end_turn
from skerry.games.islet.page.menus.menu import Menu
from skerry.games.islet.page.menus.tiles import placement_menu, tiles_to_pick
from skerry.games.islet.page.menus.tolls import TollMenu
from skerry.games.islet.rules.moves import END, PLACE, WALK, cell_of, move_at, verb_of
from skerry.games.islet.rules.table import OPENING
from skerry.games.islet.text.refusals import refusal


@dataclass(frozen=True)
class ActionsMenu(Menu):
    """The start of a turn, or a pause in a Move. One tap on a marked nest walks there and lays."""

    def prompt(self) -> Prompt:
        context, opening = self.context, self.context.table.phase == OPENING
        choices = [
            *tiles_to_pick(context),
            *(offer(context, context.tap(cell), ways[0]) for cell, ways in context.layings.items()),
        ]
        drawn = marks.back_to_front(marks.nest(context, cell) for cell in context.layings) + marks.stars(
            context
        )
        if self._can_move():
            bird, has_cards = icon(f"islet-bird-{context.table.mover}"), bool(context.table.seat.purse())
            choices.append(Choice(taps.MOVE, _("Move your bird"), icon=bird, primary=opening and has_cards))
            if context.table.seat.bird not in context.layings:
                choices.append(Choice(taps.BIRD, _("Move your bird"), drag=True))
                drawn.append(marks.bird_handle(context))
        if not (opening and self._can_move()):
            choices.append(end_turn(context))
        return Prompt(self._question(), choices, drawn)

    def after(self, tap: str) -> Menu | str | None:
        context = self.context
        if tap in context.tiles:
            return placement_menu(context, tap)
        if tap in (taps.MOVE, taps.BIRD):
            return DestinationMenu(context, (taps.MOVE,))
        if tap not in context.cells:
            return None
        cell = context.cells[tap]
        if context.can_place and context.table.grid.is_sea(cell):
            return _("first pick a tile from your reserve")
        if cell in context.layings and context.owes_toll:
            return TollMenu(context, (tap,), tuple(straightened(context.layings[cell][0])))
        return payment_menu(context, cell)

    def _can_move(self) -> bool:
        return self.context.owes_toll or any(
            move != END for move in self.context.legal if verb_of(move) != PLACE
        )

    def _question(self) -> str:
        context = self.context
        if context.table.phase != OPENING and context.layings:
            return _("Tap a green egg to lay there, or end your turn.")
        if context.table.phase != OPENING:
            return (
                _("Walk on, or end your turn.")
                if self._can_move()
                else _("That is all for now. End your turn.")
            )
        if context.layings:
            return _("Tap a green egg to lay there, or pick a tile to explore.")
        if not context.can_place:
            return _("You have no tiles left, so only your bird can play.")
        if not context.table.seat.purse():
            return _("Pick a tile from your reserve. Placing tiles earns the cards that your bird needs.")
        return _("Pick a tile to explore, or move your bird.")


@dataclass(frozen=True)
class StackingMenu(Menu):
    """An Explore that has begun."""

    def prompt(self) -> Prompt:
        context = self.context
        names = dict.fromkeys(context.name(cell_of(move)) for move in context.moves(PLACE))
        drawn = [marks.on_cell(context.layout, name, "islet-next", tapped=False) for name in names]
        drawn += marks.stacking_site(context)
        if names:
            question = _("Pick another tile to stack higher for one more card, or end your turn.")
        else:
            question = _("No more tiles can go down. End your turn to refill your reserve.")
        return Prompt(question, [*tiles_to_pick(context), end_turn(context)], drawn + marks.stars(context))

    def after(self, tap: str) -> Menu | str | None:
        context = self.context
        if tap in context.tiles:
            return placement_menu(context, tap)
        if tap not in context.cells:
            return None
        if context.can_place:
            return _("first pick a tile from your reserve")
        return refusal(context.table, move_at(WALK, context.cells[tap], 0))
