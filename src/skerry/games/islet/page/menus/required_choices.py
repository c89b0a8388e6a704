"""The moments that allow one verb alone: the start, a discard, and what follows an egg."""

from collections.abc import Callable
from dataclasses import dataclass

from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.io.fields import Json
from skerry.core.language import _, capitalised, ngettext
from skerry.core.native.state import moves_of
from skerry.games.islet.art import secured_svg
from skerry.games.islet.format import ids
from skerry.games.islet.format.notation import write_move
from skerry.games.islet.page import marks, pictures, taps
from skerry.games.islet.page.menus.context import Desk, table_of
from skerry.games.islet.page.menus.destinations import described
from skerry.games.islet.page.menus.menu import Stage
from skerry.games.islet.rules import moves
from skerry.games.islet.rules.pieces import total
from skerry.games.islet.rules.table import DISCARDING, MEETING, RELEASING, SECURING, STARTING
from skerry.games.islet.text.names import card_name, condition_text
from skerry.games.islet.text.refusals import refusal

_CARD_TAPS = {moves.DISCARD: taps.CARD, moves.SECURE: taps.SECURE, moves.RELEASE: taps.SECURED}


def forced(view: Json) -> str | None:
    """A duty with one answer. The end of a turn is never forced: it is the last chance to undo."""
    if "pending" not in view or ids.PHASES.index(view["pending"]["phase"]) not in DUTIES:
        return None
    table = table_of(view)
    legal = moves_of(table).listed()
    return write_move(table, legal[0]) if len(legal) == 1 else None


@dataclass(frozen=True)
class Duty(Stage):
    def prompt(self) -> Prompt:
        return DUTIES[self.desk.table.phase](self.desk)

    def after(self, tap: str) -> Stage | str:
        if self.desk.table.phase == DISCARDING and taps.split(tap)[0] == taps.SECURED:
            return _("secured cards don't count towards the limit, and are never discarded")
        move = self._meant_by(tap)
        return self if move in self.desk.legal else refusal(self.desk.table, move)

    def _meant_by(self, tap: str) -> int:
        """A tap that has nothing to do with the duty means `end`, whose refusal says what is due."""
        desk, (kind, which) = self.desk, taps.split(tap)
        verb = moves.verb_of(desk.legal[0])
        if verb == moves.START and tap in desk.cells:
            return moves.move_at(verb, desk.cells[tap], 0)
        if kind == _CARD_TAPS.get(verb) and which in ids.CARDS:
            return moves.move_of(verb, ids.CARDS.index(which))
        cards = [ids.write_condition(card) for card in range(len(desk.table.variant.conditions))]
        if verb == moves.MEET and kind == taps.CONDITION and which in cards:
            return moves.move_of(verb, cards.index(which))
        return moves.END


def _start(desk: Desk) -> Prompt:
    cells = {moves.cell_of(move): move for move in desk.legal}
    return Prompt(
        _("Tap the tile where your bird starts, on either islet."),
        [Choice(desk.tap(cell), described(desk, cell), desk.written([move])) for cell, move in cells.items()],
        [marks.on_cell(desk.layout, desk.name(cell), "mark-target islet-clear") for cell in cells]
        + marks.stars(desk),
    )


def _cards(desk: Desk) -> list[tuple[str, tuple[str, ...]]]:
    return [(ids.CARDS[moves.detail_of(move)], desk.written([move])) for move in desk.legal]


def _discard(desk: Desk) -> Prompt:
    limit = desk.table.variant.hand_limit
    question = ngettext(
        "You may keep only {limit} cards. Tap {n} to discard.",
        "You may keep only {limit} cards. Tap {n} to discard.",
        total(desk.table.seat.cards) - limit,
        limit=limit,
    )
    choices = [
        Choice(f"{taps.CARD}:{card}", _("Discard a {card} card", card=card_name(card)), played)
        for card, played in _cards(desk)
    ]
    return Prompt(question, choices)


def _card_buttons(desk: Desk, kind: str) -> list[Choice]:
    return [
        Choice(f"{kind}:{card}", capitalised(card_name(card)), played, secured_svg(card, desk.table.mover))
        for card, played in _cards(desk)
    ]


def _secure(desk: Desk) -> Prompt:
    question = _("Secure a card with a second egg. It pays once in every turn, and you keep it.")
    return Prompt(question, _card_buttons(desk, taps.SECURE))


def _release(desk: Desk) -> Prompt:
    """The cards in the hand can be tapped too, but may be too small for a finger."""
    buttons = _card_buttons(desk, taps.RELEASE)
    question = _("That egg comes off a secured card. Which one do you give up?")
    return Prompt(question, buttons + _card_buttons(desk, taps.SECURED))


def _meet(desk: Desk) -> Prompt:
    variant, islet = desk.table.variant, ids.ISLETS[desk.table.bird_islet()]
    choices = []
    for move in desk.legal:
        card = ids.write_condition(moves.detail_of(move))
        text, picture = condition_text(variant, card, islet), pictures.condition(variant, card, islet)
        choices.append(Choice(f"{taps.MEET}:{card}", text, desk.written([move]), picture))
        choices.append(Choice(f"{taps.CONDITION}:{card}", text, desk.written([move])))
    return Prompt(_("Your egg meets both cards. Which one leaves the game?"), choices)


DUTIES: dict[int, Callable[[Desk], Prompt]] = {
    STARTING: _start,
    DISCARDING: _discard,
    SECURING: _secure,
    RELEASING: _release,
    MEETING: _meet,
}
