"""Walking (I10), past other birds too (I11)."""

from mypy_extensions import i64

from skerry.core.native.bits import bit, has
from skerry.core.native.state import Moves
from skerry.games.islet.rules.grid import NOWHERE, Cell, Patch
from skerry.games.islet.rules.moves import WALK, move_at
from skerry.games.islet.rules.patches import BEFORE_ALL, next_patch_ashore, next_patch_beside
from skerry.games.islet.rules.payments import terrain_prices
from skerry.games.islet.rules.pieces import Bundle, covers
from skerry.games.islet.rules.table import AT_SEA, MOVING, NO_SEAT, Table


def next_patch_in_reach(table: Table, after: Patch) -> Patch:
    """I10: a paid walk goes to a patch adjacent to the bird's; from the sea, to one that touches it.

    Start from BEFORE_ALL to meet each of them once; NOWHERE follows the last.
    """
    grid, bird = table.grid, table.seat.bird
    if bird == AT_SEA:
        return next_patch_ashore(grid, after)
    return next_patch_beside(grid, grid.patch(bird), after)


def list_walks(table: Table, out: Moves) -> None:
    """I10: free within the bird's patch, and for one unit of its terrain into another."""
    grid, bird, purse = table.grid, table.seat.bird, table.seat.purse()
    if bird != AT_SEA:
        cell = grid.next_in_patch(bird)
        while cell != bird:
            out.add(move_at(WALK, cell, 0))
            cell = grid.next_in_patch(cell)
    if not purse:
        return
    patch = next_patch_in_reach(table, BEFORE_ALL)
    while patch != NOWHERE:
        for price in terrain_prices(grid.terrain(patch)):
            if covers(purse, price) and can_stop(table, patch, purse - price, 0):
                _list_walks_into(table, patch, price, out)
        patch = next_patch_in_reach(table, patch)


def _list_walks_into(table: Table, patch: Patch, price: Bundle, out: Moves) -> None:
    cell = patch
    while True:
        out.add(move_at(WALK, cell, price))
        cell = table.grid.next_in_patch(cell)
        if cell == patch:
            return


def has_room(table: Table, patch: Patch) -> bool:
    """Whether a patch has a cell with no rival."""
    cell = patch
    while table.rival_at(cell) != NO_SEAT:
        cell = table.grid.next_in_patch(cell)
        if cell == patch:
            return False
    return True


def can_stop(table: Table, patch: Patch, purse: Bundle, passed: i64) -> bool:
    """I11: whether a bird in this patch, with these cards left, can reach a cell with no rival.

    `passed` is the set of rivals that it has crossed on the way: going back to them never helps.
    """
    if has_room(table, patch):
        return True
    grid, rival = table.grid, table.rival_at(patch)
    if has(passed, rival):
        return False
    beside = next_patch_beside(grid, patch, BEFORE_ALL)
    while beside != NOWHERE:
        for price in terrain_prices(grid.terrain(beside)):
            if covers(purse, price) and can_stop(table, beside, purse - price, passed | bit(rival)):
                return True
        beside = next_patch_beside(grid, patch, beside)
    return False


def may_rest(table: Table) -> bool:
    """I11: a bird may cross a rival's cell, but may not lay or end there."""
    bird = table.seat.bird
    return bird == AT_SEA or table.rival_at(bird) == NO_SEAT


def walk(table: Table, cell: Cell, price: Bundle) -> None:
    table.emit_at("ashore" if table.seat.bird == AT_SEA else "walk", cell, price)
    table.pay(price)
    table.seat.bird = cell
    table.phase = MOVING
