"""What is asked of the seat that decides: the first stage of its turn, and following its taps from there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import icon
from skerry.core.language import _
from skerry.games.islet.format.notation import read_move
from skerry.games.islet.format.write import write_view
from skerry.games.islet.page import marks, taps
from skerry.games.islet.page.explanations import explain
from skerry.games.islet.page.menus.context import Desk
from skerry.games.islet.page.menus.destinations import Roaming, end_turn, heading_for, offer
from skerry.games.islet.page.menus.menu import Stage
from skerry.games.islet.page.menus.paths import straightened
from skerry.games.islet.page.menus.required_choices import DUTIES, Duty
from skerry.games.islet.page.menus.tiles import picked_up, tiles_to_pick
from skerry.games.islet.page.menus.tolls import Toll
from skerry.games.islet.rules.moves import END, PLACE, TOLL_BAG, WALK, cell_of, move_at, verb_of
from skerry.games.islet.rules.table import EXPLORING, OPENING
from skerry.games.islet.rules.walking import may_rest
from skerry.games.islet.text.refusals import refusal


def prompt(view: Json, tapped: Sequence[str]) -> Prompt:
    stage = first = _first_stage(Desk(view))
    reason = ""
    for tap in tapped:
        outcome = stage.after(tap)
        if outcome is None:
            outcome = first if stage.taps == (tap,) else first.after(tap) or explain(view, tap)
        if isinstance(outcome, Stage):
            stage, reason = outcome, ""
        else:
            reason = outcome or _("there is nothing to do there")
    return replace(stage.prompt(), taps=stage.taps, refusal=reason)


def warning(view: Json, texts: Sequence[str]) -> str:
    """A turn can lose the game only once, so the first warning is the only one."""
    desk = Desk(view)
    for text in texts:
        move = read_move(desk.table, text.lower().split())
        if move == END and (asked := end_turn(desk).warning):
            return asked
        if (move == TOLL_BAG or verb_of(move) == PLACE) and (asked := desk.warning(move)):
            return asked
        desk = Desk(write_view(desk.after(move), view["seat"]))
    return ""


def _first_stage(desk: Desk) -> Stage:
    if desk.table.phase in DUTIES:
        return Duty(desk, ())
    if desk.table.phase == EXPLORING:
        return Stacking(desk, ())
    return Deciding(desk, ()) if may_rest(desk.table) else Roaming(desk, ())


@dataclass(frozen=True)
class Deciding(Stage):
    """The start of a turn, or a pause in a Move. One tap on a marked nest walks there and lays."""

    def prompt(self) -> Prompt:
        desk, opening = self.desk, self.desk.table.phase == OPENING
        choices = [
            *tiles_to_pick(desk),
            *(offer(desk, desk.tap(cell), ways[0]) for cell, ways in desk.layings.items()),
        ]
        drawn = marks.back_to_front(marks.nest(desk, cell) for cell in desk.layings) + marks.stars(desk)
        if self._can_move():
            bird, has_cards = icon(f"islet-bird-{desk.table.mover}"), bool(desk.table.seat.purse())
            choices.append(Choice(taps.MOVE, _("Move your bird"), icon=bird, primary=opening and has_cards))
            if desk.table.seat.bird not in desk.layings:
                choices.append(Choice(taps.BIRD, _("Move your bird"), drag=True))
                drawn.append(marks.bird_handle(desk))
        if not (opening and self._can_move()):
            choices.append(end_turn(desk))
        return Prompt(self._question(), choices, drawn)

    def after(self, tap: str) -> Stage | str | None:
        desk = self.desk
        if tap in desk.tiles:
            return picked_up(desk, tap)
        if tap in (taps.MOVE, taps.BIRD):
            return Roaming(desk, (taps.MOVE,))
        if tap not in desk.cells:
            return None
        cell = desk.cells[tap]
        if desk.can_place and desk.table.grid.is_sea(cell):
            return _("first pick a tile from your reserve")
        if cell in desk.layings and desk.owes_toll:
            return Toll(desk, (tap,), tuple(straightened(desk.layings[cell][0])))
        return heading_for(desk, cell)

    def _can_move(self) -> bool:
        return self.desk.owes_toll or any(move != END for move in self.desk.legal if verb_of(move) != PLACE)

    def _question(self) -> str:
        desk = self.desk
        if desk.table.phase != OPENING and desk.layings:
            return _("Tap a green egg to lay there, or end your turn.")
        if desk.table.phase != OPENING:
            return (
                _("Walk on, or end your turn.")
                if self._can_move()
                else _("That is all for now. End your turn.")
            )
        if desk.layings:
            return _("Tap a green egg to lay there, or pick a tile to explore.")
        if not desk.can_place:
            return _("You have no tiles left, so only your bird can play.")
        if not desk.table.seat.purse():
            return _("Pick a tile from your reserve. Placing tiles earns the cards that your bird needs.")
        return _("Pick a tile to explore, or move your bird.")


@dataclass(frozen=True)
class Stacking(Stage):
    """An Explore that has begun."""

    def prompt(self) -> Prompt:
        desk = self.desk
        names = dict.fromkeys(desk.name(cell_of(move)) for move in desk.moves(PLACE))
        drawn = [marks.on_cell(desk.layout, name, "islet-next", tapped=False) for name in names]
        drawn += marks.stacking_site(desk)
        if names:
            question = _("Pick another tile to stack higher for one more card, or end your turn.")
        else:
            question = _("No more tiles can go down. End your turn to refill your reserve.")
        return Prompt(question, [*tiles_to_pick(desk), end_turn(desk)], drawn + marks.stars(desk))

    def after(self, tap: str) -> Stage | str | None:
        desk = self.desk
        if tap in desk.tiles:
            return picked_up(desk, tap)
        if tap not in desk.cells:
            return None
        if desk.can_place:
            return _("first pick a tile from your reserve")
        return refusal(desk.table, move_at(WALK, desk.cells[tap], 0))
