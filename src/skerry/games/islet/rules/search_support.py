"""Islet for a program's search. A cell's number depends on the order of play, so spots stand in for it."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled, has
from skerry.core.native.rng import Rng
from skerry.core.native.search_support import LOCAL, KeyWriter, SearchSupport
from skerry.core.native.state import Move, SeatIndex, State
from skerry.core.vec import vec
from skerry.games.islet.rules.deal import deal_unknown, redeal_rivals
from skerry.games.islet.rules.grid import NOWHERE, Cell, Grid
from skerry.games.islet.rules.moves import JUMP, PLACE, START, WALK, cell_of, detail_of, verb_of
from skerry.games.islet.rules.spots import ONLY, islet_of, x_of, y_of
from skerry.games.islet.rules.table import EXPLORING, Table

_VERBS_WITH_A_CELL: Final = 1 << PLACE | 1 << WALK | 1 << JUMP | 1 << START
_REACH: Final = 128  # Only a position written by hand has a cell this far from 0,0.


@final
class IsletSupport(SearchSupport):
    def code(self, state: State, move: Move) -> i64:
        """From the lowest bits up: the verb, then the cell's x, y and islet, and then the detail."""
        verb = verb_of(move)
        if not has(_VERBS_WITH_A_CELL, verb):
            return move
        assert isinstance(state, Table)
        spot = state.grid.spot(cell_of(move))
        x, y = x_of(spot) + _REACH, y_of(spot) + _REACH
        if (x | y) >> 8 != 0:
            return move + LOCAL
        return verb | x << 4 | y << 12 | (islet_of(spot) - ONLY) << 20 | detail_of(move) << 22

    def write_key(self, state: State, out: KeyWriter) -> None:
        assert isinstance(state, Table)
        _write_stacks(state.grid, out)
        for seat in state.seats:
            _write_cell(state.grid, seat.bird, out)
            out.add(seat.reserve)
            out.add(seat.cards)
            out.add(seat.secured)
            out.add(seat.tipped)
            out.add(seat.free_eggs)
        out.add(state.turn)
        out.add(state.phase)
        out.add(state.bag)
        out.add(state.boxed)
        out.add(state.last_turn)
        out.add(state.idle)
        out.add(state.day_cards)
        out.add(state.night_cards)
        out.add(state.condition_deck)
        if not state.at_turn_start():
            out.flag(state.busy)
            out.add(state.ending)
        if state.phase == EXPLORING:
            _write_cell(state.grid, state.last_placed, out)

    def redeal(self, state: State, seat: SeatIndex, rng: Rng) -> None:
        """In a manual game, a seat may not know its own tiles either."""
        assert isinstance(state, Table)
        redeal_rivals(state, seat, rng)
        deal_unknown(state, state.seats[seat], rng)

    def layout(self, state: State) -> list[list[int]]:
        assert isinstance(state, Table)
        grid = state.grid.copy()
        return [
            _listed(grid.spots),
            _listed(grid.links),
            _listed(grid.stacks),
            _listed(grid.rings),
            _listed(grid.shore),
        ]

    def restore_layout(self, state: State, layout: list[list[int]]) -> None:
        assert isinstance(state, Table)
        spots, links, stacks, rings, shore = layout
        grid = Grid(_packed(spots), _packed(links), _packed(stacks), _packed(rings), _packed(shore))
        for seat in state.seats:
            seat.bird = _same_cell(state.grid, seat.bird, grid)
        state.last_placed = _same_cell(state.grid, state.last_placed, grid)
        state.grid = grid


def _write_stacks(grid: Grid, out: KeyWriter) -> None:
    """In the order of their spots."""
    cells = filled(grid.size(), 0)
    count: i64 = 0
    for cell in range(grid.size()):
        if not grid.is_sea(cell):
            place = count
            while place > 0 and grid.spot(cells[place - 1]) > grid.spot(cell):
                cells[place] = cells[place - 1]
                place -= 1
            cells[place] = cell
            count += 1
    out.add(count)
    for place in range(count):
        _write_cell(grid, cells[place], out)
        out.add(grid.stacks[cells[place]])


def _write_cell(grid: Grid, cell: Cell, out: KeyWriter) -> None:
    if cell == NOWHERE:
        out.add(ONLY - 1)
        return
    spot = grid.spot(cell)
    out.add(islet_of(spot))
    out.add(x_of(spot))
    out.add(y_of(spot))


def _same_cell(grid: Grid, cell: Cell, other: Grid) -> Cell:
    return cell if cell == NOWHERE else other.find(grid.spot(cell))


def _listed(numbers: vec[i64]) -> list[int]:
    return [numbers[index] for index in range(len(numbers))]


def _packed(numbers: list[int]) -> vec[i64]:
    return vec[i64](numbers)
