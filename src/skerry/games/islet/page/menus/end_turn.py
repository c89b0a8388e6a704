"""The button that ends a turn, and its warning."""

from skerry.core.contracts.presenter import Choice
from skerry.core.language import _
from skerry.games.islet.page import taps
from skerry.games.islet.page.menus.context import Context
from skerry.games.islet.rules.moves import END
from skerry.games.islet.rules.table import OPENING


def end_turn(context: Context) -> Choice:
    """At the start of a turn it is a pass, which is seldom wanted."""
    warning = context.warning(END) if len(context.legal) > 1 else ""
    if context.table.phase == OPENING:
        return Choice(taps.END, _("Pass"), context.written([END]), warning=warning)
    return Choice(taps.END, _("End turn"), context.written([END]), warning=warning, primary=True)
