"""The cheapest ways for the mover's bird to get to each cell, and to lay there."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import bit, filled, lowest, rest
from skerry.games.islet.rules.grid import NOWHERE, Cell, Grid, Patch
from skerry.games.islet.rules.moves import JUMP, LAY, WALK, move_at, move_of
from skerry.games.islet.rules.payments import egg_prices, may_afford_egg, terrain_prices
from skerry.games.islet.rules.pieces import Bundle, Tile, common, covers, nest_of, total
from skerry.games.islet.rules.table import AT_SEA, NO_SEAT, Table
from skerry.games.islet.strategy.distances import OPEN_SEA, UNMAPPED, PatchGraph

_MOST_STEPS: Final = 5
_WAYS_TO_LAY: Final = 2  # Kept for each cell: which cards are left over matters.
_ORDINARY: Final = 4  # What an ordinary card costs, where tipping a secured one costs 1.


@final
class EggRoute:
    def __init__(self, cell: Cell, moves: list[int], paid: Bundle, cost: i64) -> None:
        self.cell = cell
        self.moves = moves
        self.paid = paid
        self.cost = cost


@final
class EggRoutes:
    def __init__(self, graph: PatchGraph) -> None:
        self.graph = graph
        self.lays: dict[int, list[EggRoute]] = {}  # By cell, cheapest first.
        self.walks: dict[int, EggRoute] = {}
        # The route being followed: each place, and what was paid to enter it.
        self.route = filled(_MOST_STEPS + 1, 0)
        self.prices = filled(_MOST_STEPS + 1, 0)

    def find(self, table: Table) -> None:
        """The graph must be this table's."""
        self.lays, self.walks = {}, {}
        home = self.graph.place_of(table.grid, table.seat.bird)
        if home != UNMAPPED:
            self._visit(table, home, bit(home), 0, 0)

    def _visit(self, table: Table, place: i64, seen: i64, steps: i64, paid: Bundle) -> None:
        graph, purse = self.graph, table.seat.purse() - paid
        self.route[steps] = place
        if place != OPEN_SEA:
            self._try_cells(table, graph.patches[place], steps, paid)
        ways: i64 = graph.ways_from(place) & ~seen if steps < _MOST_STEPS else i64(0)
        seen |= ways
        while ways:
            beyond = lowest(ways)
            for price in terrain_prices(graph.terrains[beyond]):
                if covers(purse, price):
                    self.prices[steps + 1] = price
                    self._visit(table, beyond, seen, steps + 1, paid + price)
            ways = rest(ways)

    def _try_cells(self, table: Table, patch: Patch, steps: i64, paid: Bundle) -> None:
        cell, cost = patch, _cost(table, paid)
        while True:
            if table.rival_at(cell) == NO_SEAT:
                known = self.walks.get(cell)
                if known is None or cost < known.cost:
                    self.walks[cell] = EggRoute(cell, self._spell(table, cell, steps), paid, cost)
                if self.graph.takes_egg(table, cell) and table.seat.eggs_left():
                    self._try_lays(table, cell, steps, paid)
            cell = table.grid.next_in_patch(cell)
            if cell == patch:
                return

    def _try_lays(self, table: Table, cell: Cell, steps: i64, paid: Bundle) -> None:
        nest, purse = nest_of(table.grid.tile(cell)), table.seat.purse() - paid
        if not may_afford_egg(purse, nest):
            return
        for price in egg_prices(nest, table.settings.chaining):
            if covers(purse, price):
                kept, cost = self.lays.setdefault(cell, []), _cost(table, paid + price)
                rank = _rank(kept, paid + price, cost)
                if rank < _WAYS_TO_LAY:
                    moves = self._spell(table, cell, steps)
                    moves.append(move_of(LAY, price))
                    kept.insert(rank, EggRoute(cell, moves, paid + price, cost))
                    if len(kept) > _WAYS_TO_LAY:
                        kept.pop()

    def _spell(self, table: Table, goal: Cell, steps: i64) -> list[int]:
        """The moves that follow the route, and end on a cell of its last patch."""
        grid, at = table.grid, table.seat.bird
        moves: list[int] = []
        for step in range(steps + 1):
            patch = self.graph.patches[self.route[step]]
            stop = goal if step == steps else self._way_out(grid, at, step)
            if step and at != AT_SEA and grid.islet(at) != grid.islet(patch):
                twin = stop if grid.tile(stop) == grid.tile(at) else _showing(grid, patch, grid.tile(at))
                moves.append(move_at(JUMP, twin, self.prices[step]))
                at = twin
            elif step:
                moves.append(move_at(WALK, stop, self.prices[step]))
                at = stop
            if at != stop:
                moves.append(move_at(WALK, stop, 0))
                at = stop
        return moves

    def _way_out(self, grid: Grid, at: Cell, step: i64) -> Cell:
        """Where to stand in one patch of the route so as to enter the next."""
        if self.route[step] == OPEN_SEA:
            return at
        patch, following = self.graph.patches[self.route[step]], self.graph.patches[self.route[step + 1]]
        cell = patch if step else at
        if grid.islet(patch) != grid.islet(following):
            while _showing(grid, following, grid.tile(cell)) == NOWHERE:
                cell = grid.next_in_patch(cell)
        return cell


def ordinary_cards(table: Table, paid: Bundle) -> i64:
    """How many cards a payment takes from the mover's hand."""
    return total(paid - common(table.seat.upright(), paid))


def _cost(table: Table, paid: Bundle) -> i64:
    return total(paid) + (_ORDINARY - 1) * ordinary_cards(table, paid)


def _rank(kept: list[EggRoute], paid: Bundle, cost: i64) -> i64:
    """Where a new errand belongs among those kept. One that only pays more has no place."""
    rank: i64 = 0
    for egg_route in kept:
        if covers(paid, egg_route.paid):
            return _WAYS_TO_LAY
        if egg_route.cost <= cost:
            rank += 1
    return rank


def _showing(grid: Grid, patch: Patch, tile: Tile) -> Cell:
    """A cell of a patch with this tile on top, or NOWHERE."""
    cell = patch
    while grid.tile(cell) != tile:
        cell = grid.next_in_patch(cell)
        if cell == patch:
            return NOWHERE
    return cell
