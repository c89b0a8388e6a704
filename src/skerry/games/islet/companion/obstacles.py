"""Why no egg can be laid on a table that was entered."""

from skerry.core.language import _
from skerry.games.islet.editor.errors import no_cards_shown
from skerry.games.islet.page.menus.context import Context
from skerry.games.islet.page.menus.obstacles import why_no_egg, why_out_of_reach
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.pieces import total
from skerry.games.islet.rules.solo import TOLL_TILES, conditions_met


def why_no_move(context: Context) -> str:
    """I20: a solo Move begins with a toll of three tiles. The paths take it as paid."""
    if context.owes_toll and max(total(context.table.seat.reserve), context.table.bag_size()) < TOLL_TILES:
        return _("neither the reserve nor the bag has three tiles for the toll")
    return ""


def why_nowhere(context: Context) -> str:
    """What rules out every tile alike, if anything does."""
    table = context.table
    if not table.seat.eggs_left():
        return _("you have no eggs left")
    if table.settings.solo and not table.day_cards and not table.night_cards:
        return no_cards_shown()
    if not nests(context):
        solo = table.settings.solo
        return _("no free tile meets a condition card of its islet") if solo else _("no tile is free")
    return why_no_move(context)


def nests(context: Context) -> list[int]:
    """The cells that would take an egg if it could be paid for, the cheapest to reach first."""
    table, grid = context.table, context.table.grid
    free = [cell for cell in stacks_of(context) if grid.egg(cell) == NO_EGG]
    fit = [cell for cell in free if not table.settings.solo or conditions_met(table, cell)]
    near = sorted(context.paths.keys() & fit, key=lambda cell: (total(context.paths[cell][0].paid), cell))
    return near + [cell for cell in fit if cell not in context.paths]


def stacks_of(context: Context) -> list[int]:
    return [cell for cell in range(context.table.grid.size()) if not context.table.grid.is_sea(cell)]


def why_not_at(context: Context, cell: int) -> str:
    return why_no_egg(context.paths[cell]) if cell in context.paths else why_out_of_reach(context.table, cell)
