"""Why no egg can be laid on a table that was entered, and what may make that answer wrong for a real one."""

from html import escape

from skerry.core.io.fields import Json
from skerry.core.language import _
from skerry.games.islet.editor.errors import no_cards_shown
from skerry.games.islet.format.view import variant_in
from skerry.games.islet.page.menus.context import Desk
from skerry.games.islet.page.menus.obstacles import why_no_egg, why_out_of_reach
from skerry.games.islet.rules.conditions import OUR_DECK
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.pieces import total
from skerry.games.islet.rules.solo import TOLL_TILES, conditions_met


def cards_notice(draft: Json) -> str:
    """HTML, for a solo table that has Skerry's cards."""
    if variant_in(draft).conditions is not OUR_DECK:
        return ""
    text = _(
        "The condition cards here are Skerry's own, not those of the box. "
        "Enter yours under {builder}, and then choose Use my deck in the menu."
    )
    link = f'<a href="/decks/islet">{escape(_("Your own deck"))}</a>'
    return escape(text, quote=False).format(builder=link)


def why_no_move(desk: Desk) -> str:
    """I20. The routes take the toll as paid."""
    if desk.owes_toll and max(total(desk.table.seat.reserve), desk.table.bag_size()) < TOLL_TILES:
        return _("neither the reserve nor the bag has three tiles for the toll")
    return ""


def why_nowhere(desk: Desk) -> str:
    """What rules out every tile alike, if anything does."""
    table = desk.table
    if not table.seat.eggs_left():
        return _("you have no eggs left")
    if table.variant.solo and not table.day_cards and not table.night_cards:
        return no_cards_shown()
    if not nests(desk):
        solo = table.variant.solo
        return _("no free tile meets a condition card of its islet") if solo else _("no tile is free")
    return why_no_move(desk)


def nests(desk: Desk) -> list[int]:
    """The cells that would take an egg if it could be paid for, the cheapest to reach first."""
    table, grid = desk.table, desk.table.grid
    free = [cell for cell in stacks_of(desk) if grid.egg(cell) == NO_EGG]
    fit = [cell for cell in free if not table.variant.solo or conditions_met(table, cell)]
    near = sorted(desk.routes.keys() & fit, key=lambda cell: (total(desk.routes[cell][0].paid), cell))
    return near + [cell for cell in fit if cell not in desk.routes]


def stacks_of(desk: Desk) -> list[int]:
    return [cell for cell in range(desk.table.grid.size()) if not desk.table.grid.is_sea(cell)]


def why_not_at(desk: Desk, cell: int) -> str:
    return why_no_egg(desk.routes[cell]) if cell in desk.routes else why_out_of_reach(desk.table, cell)
