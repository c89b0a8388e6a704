"""The moments that allow one verb alone: the start, a discard, and what follows an egg."""

from collections.abc import Callable
from dataclasses import dataclass

from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.language import _, capitalised, ngettext
from skerry.games.islet.art import secured_svg
from skerry.games.islet.format import ids
from skerry.games.islet.page import marks, pictures, taps
from skerry.games.islet.page.menus.context import Context
from skerry.games.islet.page.menus.destinations import cell_label
from skerry.games.islet.page.menus.menu import Menu
from skerry.games.islet.rules import moves
from skerry.games.islet.rules.pieces import total
from skerry.games.islet.rules.table import DISCARDING, MEETING, RELEASING, SECURING, STARTING
from skerry.games.islet.text.names import card_name, condition_text
from skerry.games.islet.text.refusals import refusal

_CARD_TAPS = {moves.DISCARD: taps.CARD, moves.SECURE: taps.SECURE, moves.RELEASE: taps.SECURED}


@dataclass(frozen=True)
class RequiredChoiceMenu(Menu):
    def prompt(self) -> Prompt:
        return REQUIRED_CHOICES[self.context.table.phase](self.context)

    def after(self, tap: str) -> Menu | str:
        if self.context.table.phase == DISCARDING and taps.split(tap)[0] == taps.SECURED:
            return _("secured cards don't count towards the limit, and are never discarded")
        move = self._meant_by(tap)
        return self if move in self.context.legal else refusal(self.context.table, move)

    def _meant_by(self, tap: str) -> int:
        """A tap that has nothing to do with the choice means `end`, whose refusal says what is due."""
        context, (kind, which) = self.context, taps.split(tap)
        verb = moves.verb_of(context.legal[0])
        if verb == moves.START and tap in context.cells:
            return moves.move_at(verb, context.cells[tap], 0)
        if kind == _CARD_TAPS.get(verb) and which in ids.CARDS:
            return moves.move_of(verb, ids.CARDS.index(which))
        cards = [ids.write_condition(card) for card in range(len(context.table.settings.conditions))]
        if verb == moves.MEET and kind == taps.CONDITION and which in cards:
            return moves.move_of(verb, cards.index(which))
        return moves.END


def _start(context: Context) -> Prompt:
    cells = {moves.cell_of(move): move for move in context.legal}
    return Prompt(
        _("Tap the tile where your bird starts, on either islet."),
        [
            Choice(context.tap(cell), cell_label(context, cell), context.written([move]))
            for cell, move in cells.items()
        ],
        [marks.on_cell(context.layout, context.name(cell), "mark-target islet-clear") for cell in cells]
        + marks.stars(context),
    )


def _cards(context: Context) -> list[tuple[str, tuple[str, ...]]]:
    return [(ids.CARDS[moves.detail_of(move)], context.written([move])) for move in context.legal]


def _discard(context: Context) -> Prompt:
    limit = context.table.settings.hand_limit
    question = ngettext(
        "You may keep only {limit} cards. Tap {n} to discard.",
        "You may keep only {limit} cards. Tap {n} to discard.",
        total(context.table.seat.cards) - limit,
        limit=limit,
    )
    choices = [
        Choice(f"{taps.CARD}:{card}", _("Discard a {card} card", card=card_name(card)), played)
        for card, played in _cards(context)
    ]
    return Prompt(question, choices)


def _card_buttons(context: Context, kind: str) -> list[Choice]:
    return [
        Choice(f"{kind}:{card}", capitalised(card_name(card)), played, secured_svg(card, context.table.mover))
        for card, played in _cards(context)
    ]


def _secure(context: Context) -> Prompt:
    question = _("Secure a card with a second egg. It pays once in every turn, and you keep it.")
    return Prompt(question, _card_buttons(context, taps.SECURE))


def _release(context: Context) -> Prompt:
    """The cards in the hand can be tapped too, but may be too small for a finger."""
    buttons = _card_buttons(context, taps.RELEASE)
    question = _("That egg comes off a secured card. Which one do you give up?")
    return Prompt(question, buttons + _card_buttons(context, taps.SECURED))


def _meet(context: Context) -> Prompt:
    settings, islet = context.table.settings, ids.ISLETS[context.table.bird_islet()]
    choices = []
    for move in context.legal:
        card = ids.write_condition(moves.detail_of(move))
        text, picture = condition_text(settings, card, islet), pictures.condition(settings, card, islet)
        choices.append(Choice(f"{taps.MEET}:{card}", text, context.written([move]), picture))
        choices.append(Choice(f"{taps.CONDITION}:{card}", text, context.written([move])))
    return Prompt(_("Your egg meets both cards. Which one leaves the game?"), choices)


REQUIRED_CHOICES: dict[int, Callable[[Context], Prompt]] = {
    STARTING: _start,
    DISCARDING: _discard,
    SECURING: _secure,
    RELEASING: _release,
    MEETING: _meet,
}
