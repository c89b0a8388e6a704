"""The button that ends a turn, and its warning."""

from skerry.core.contracts.presenter import Choice
from skerry.core.language import _, ngettext
from skerry.games.survive.foresight.threats import greatest_power
from skerry.games.survive.rules.pieces import LAST_TURN
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text.harms import LAST_TURN_KILLS


def end_warning(table: Survive, *, idle: bool) -> str:
    """What to ask before the turn is ended. It is `idle` if nothing can move."""
    if table.turn == LAST_TURN:
        return _(LAST_TURN_KILLS)
    left = 0 if idle else table.settings.actions - table.actions_used
    return ngettext("You still have {n} action.", "You still have {n} actions.", left) if left else ""


def end_turn(table: Survive, *, idle: bool) -> Choice:
    warning = end_warning(table, idle=idle)
    note = _("the island's power: {least} to {most}", least=table.extra_used, most=greatest_power(table))
    return Choice("end", _("End turn"), ("end",), note=note, warning=warning, primary=True)
