"""Where the mover's bird can go and lay in this Move, and for what. The engine lists every step.

Nothing here knows of the page. In solo, the toll is taken as paid.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from skerry.core.native.state import Moves
from skerry.games.islet.rules.grid import NOWHERE, Grid
from skerry.games.islet.rules.laying import list_lays
from skerry.games.islet.rules.moves import WALK, cell_of, detail_of, move_at, verb_of
from skerry.games.islet.rules.payments import affords, egg_prices, may_afford_egg
from skerry.games.islet.rules.pieces import CARD_KINDS, LEAVES, TERRAINS, bundled, covers, total
from skerry.games.islet.rules.solo import list_jumps
from skerry.games.islet.rules.spots import x_of, y_of
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import AT_SEA, MOVING
from skerry.games.islet.rules.walking import list_walks, may_rest

MOST_PAYMENTS = 24
"""Once this many ways into a patch, or to lay on a cell, are known, paths of more cards are not tried.

It keeps the search short for the huge hands that a position or a house rule can give.
"""
_PLENTY = bundled([*range(TERRAINS)] * 19)
"""Enough cards to cross any islet."""


class Path(NamedTuple):
    """Walks and jumps, and perhaps an egg at the end of them."""

    moves: tuple[int, ...]
    paid: int
    """The bundle of all the cards that it takes, secured ones included."""
    after: Islet

    def then(self, move: int) -> "Path":
        after = self.after.copy()
        after.apply(move)
        return Path((*self.moves, move), self.paid + detail_of(move), after)

    def expense(self) -> tuple[int, int, int, int]:
        """The cheapest path keeps the most ordinary cards, and then tips the fewest eggs."""
        return -total(self.after.seat.cards), total(self.paid), len(self.moves), self.paid


def empty_path(table: Islet) -> Path:
    """The path that goes nowhere."""
    moving = table.copy()
    moving.phase = MOVING
    return Path((), 0, moving)


def paths_by_cell(table: Islet) -> dict[int, list[Path]]:
    """For each cell that the bird can reach, its own too: a path for each payment, cheapest first.

    A payment is left out if only some of its cards would do.
    """
    start = empty_path(table)
    found: dict[int, list[Path]] = {}
    for path in _explore(start, _is_wasteful):
        for arrival in _spread_out(path):
            found.setdefault(arrival.after.seat.bird, []).append(arrival)
    for move in _listed(list_jumps, start.after) if table.settings.solo else ():
        found[cell_of(move)].append(start.then(move))  # The search keeps one jump to a patch.
    return {cell: _cheapest_first(paths) for cell, paths in found.items()}


def layings_by_cell(table: Islet) -> dict[int, list[Path]]:
    """For each cell where an egg can be laid next: a path and lay for each payment, cheapest first."""
    found: dict[int, list[Path]] = {}
    for path in _explore(empty_path(table), _is_wasteful, _keeps_an_egg_in_reach):
        for arrival in _spread_out(path):
            cell = arrival.after.seat.bird
            if may_rest(arrival.after) and len(found.get(cell, ())) < MOST_PAYMENTS:
                for move in _listed(list_lays, arrival.after):
                    found.setdefault(cell, []).append(arrival.then(move))
    return {cell: _cheapest_first(paths) for cell, paths in found.items()}


def shortest_path(table: Islet, cell: int) -> Path | None:
    """The way that a bird with cards to spare would take, if there is any."""
    start = empty_path(table)
    start.after.seat.cards = _PLENTY
    start.after.seat.tipped = table.seat.secured
    paths = _explore(start, lambda paid, earlier: bool(earlier))
    arrivals = (arrival for path in paths for arrival in _spread_out(path))
    return next((arrival for arrival in arrivals if arrival.after.seat.bird == cell), None)


def straightened(path: Path) -> list[int]:
    """Its moves, with each stop between two walks as near to the next stop as its patch allows."""
    grid, moves = path.after.grid, list(path.moves)
    for index in reversed(range(len(moves) - 1)):
        move, following = moves[index], moves[index + 1]
        if verb_of(move) == verb_of(following) == WALK:
            stop = _nearest(grid, cells_of_patch(grid, cell_of(move)), cell_of(following))
            moves[index] = move_at(WALK, stop, detail_of(move))
    return moves


def cells_of_patch(grid: Grid, first: int) -> list[int]:
    cells = [first]
    while (cell := grid.next_in_patch(cells[-1])) != first:
        cells.append(cell)
    return cells


def _nearest(grid: Grid, cells: list[int], goal: int) -> int:
    x, y = x_of(grid.spot(goal)), y_of(grid.spot(goal))
    return min(cells, key=lambda cell: abs(x_of(grid.spot(cell)) - x) + 2 * abs(y_of(grid.spot(cell)) - y))


def _explore(
    start: Path,
    is_needless: Callable[[int, list[int]], bool],
    is_promising: Callable[[Islet, int], bool] = lambda table, purse: True,
) -> Iterator[Path]:
    """A path into each patch for each payment that is needed, given the earlier ones. Fewest cards first."""
    table, order = start.after, count()
    grid, purse = table.grid, table.seat.purse()
    payments: dict[int, list[int]] = {_patch_of_bird(table): [0]}
    waiting: list[tuple[int, int, Path, int]] = []
    path = start if is_promising(table, purse) else None
    while path:
        yield path
        for departure, move in _crossings(path):
            paid = path.paid + detail_of(move)
            if is_promising(table, purse - paid):
                heappush(waiting, (total(paid), next(order), departure, move))
        path = None
        while waiting and not path:
            _cards, _order, departure, move = heappop(waiting)
            paid, earlier = (
                departure.paid + detail_of(move),
                payments.setdefault(grid.patch(cell_of(move)), []),
            )
            if not is_needless(paid, earlier):
                earlier.append(paid)
                path = departure.then(move)


def _patch_of_bird(table: Islet) -> int:
    return NOWHERE if table.seat.bird == AT_SEA else table.grid.patch(table.seat.bird)


def _is_wasteful(paid: int, earlier: list[int]) -> bool:
    return len(earlier) >= MOST_PAYMENTS or any(covers(paid, less) for less in earlier)


def _keeps_an_egg_in_reach(table: Islet, purse: int) -> bool:
    for nest in range(LEAVES, CARD_KINDS):
        if may_afford_egg(purse, nest) and affords(purse, egg_prices(nest, table.settings.chaining)):
            return True
    return False


def _crossings(path: Path) -> Iterator[tuple[Path, int]]:
    """Each paid move out of the patch where a path ends, with the path to where that move starts."""
    grid = path.after.grid
    for move in _listed(list_walks, path.after):
        if detail_of(move) and grid.patch(cell_of(move)) == cell_of(move):
            yield path, move
    if path.after.settings.solo:
        for departure in _spread_out(path):
            for move in _listed(list_jumps, departure.after):
                yield departure, move


def _spread_out(path: Path) -> Iterator[Path]:
    """The path to each cell of the patch where it ends. One that ends in a walk just walks elsewhere."""
    bird = path.after.seat.bird
    if bird == AT_SEA:
        return
    yield path
    moves, price = path.moves, 0
    if moves and verb_of(moves[-1]) == WALK:
        moves, price = moves[:-1], detail_of(moves[-1])
    for cell in cells_of_patch(path.after.grid, bird)[1:]:
        after = path.after.copy()
        after.seat.bird = cell
        yield Path((*moves, move_at(WALK, cell, price)), path.paid, after)


def _cheapest_first(paths: list[Path]) -> list[Path]:
    by_payment: dict[int, Path] = {}
    for path in sorted(paths, key=Path.expense):
        by_payment.setdefault(path.paid, path)
    return list(by_payment.values())


def _listed(list_some: Callable[[Islet, Moves], None], table: Islet) -> list[int]:
    moves = Moves()
    list_some(table, moves)
    return moves.listed()
