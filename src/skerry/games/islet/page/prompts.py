"""What is asked of the seat that decides. Each question and its buttons are in `menus/`."""

from collections.abc import Sequence

from skerry.core.contracts.presenter import Prompt
from skerry.core.kit.taps import follow
from skerry.core.native.state import moves_of
from skerry.games.islet.format import ids
from skerry.games.islet.format.notation import read_move, write_move
from skerry.games.islet.format.view import View
from skerry.games.islet.format.write import write_view
from skerry.games.islet.page.menus.actions import ActionsMenu, StackingMenu
from skerry.games.islet.page.menus.context import Context, table_of
from skerry.games.islet.page.menus.destinations import DestinationMenu
from skerry.games.islet.page.menus.end_turn import end_turn
from skerry.games.islet.page.menus.menu import Menu
from skerry.games.islet.page.menus.required_choices import REQUIRED_CHOICES, RequiredChoiceMenu
from skerry.games.islet.rules.moves import END, PLACE, TOLL_BAG, verb_of
from skerry.games.islet.rules.table import EXPLORING
from skerry.games.islet.rules.walking import may_rest


def prompt(view: View, taps: Sequence[str]) -> Prompt:
    return follow(first_menu(Context(view)), taps)


def forced(view: View) -> str | None:
    """A required choice with one answer. The end of a turn is never forced: it is the last chance to undo."""
    if "pending" not in view or ids.PHASES.index(view["pending"]["phase"]) not in REQUIRED_CHOICES:
        return None
    table = table_of(view)
    legal = moves_of(table).listed()
    return write_move(table, legal[0]) if len(legal) == 1 else None


def warning(view: View, texts: Sequence[str]) -> str:
    """A turn can lose the game only once, so the first warning is the only one."""
    context = Context(view)
    for text in texts:
        move = read_move(context.table, text.lower().split())
        if move == END and (asked := end_turn(context).warning):
            return asked
        if (move == TOLL_BAG or verb_of(move) == PLACE) and (asked := context.warning(move)):
            return asked
        context = Context(write_view(context.after(move), view["seat"]))
    return ""


def first_menu(context: Context) -> Menu:
    if context.table.phase in REQUIRED_CHOICES:
        return RequiredChoiceMenu(context, ())
    if context.table.phase == EXPLORING:
        return StackingMenu(context, ())
    return ActionsMenu(context, ()) if may_rest(context.table) else DestinationMenu(context, ())
