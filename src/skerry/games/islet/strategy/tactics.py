"""What is worth trying next: one more tile, one more egg, or a last walk.

A bird walks only to lay or to end its turn, so no plan goes to and fro.
"""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.state import Move, Moves
from skerry.core.native.strategy import STOP
from skerry.games.islet.rules import explore, laying, solo
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.moves import END, TOLL_BAG, cell_of
from skerry.games.islet.rules.pieces import total
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import (
    AT_SEA,
    EXPLORING,
    MEETING,
    MOVING,
    OPENING,
    RELEASING,
    SECURING,
)
from skerry.games.islet.rules.walking import may_rest
from skerry.games.islet.strategy.chains import chain_after, chain_from, longest_chains
from skerry.games.islet.strategy.distances import PatchGraph
from skerry.games.islet.strategy.egg_routes import EggRoute, EggRoutes, ordinary_cards

_CHAIN_SLACK: Final = 1  # Against rivals, an Explore starts where it can be within this of the longest.
_LAST_EGGS: Final = (
    4  # With more eggs to lay, the reserve will have to be refilled, so its toll saves nothing.
)
_FARE: Final = 1  # The most ordinary cards that a walk to no egg may cost,
_JUMP_FARE: Final = 4  # unless it ends on the other islet.


@final
class Tactics:
    def __init__(self, graph: PatchGraph) -> None:
        self.graph = graph
        self.egg_routes = EggRoutes(graph)
        self.legal = Moves()

    def list_all(self, table: Islet, out: Moves) -> None:
        out.clear()
        if table.phase == OPENING:
            self._list_first_tiles(table, out)
            self._list_moves(table, out)
        elif table.phase == EXPLORING:
            self._list_further_tiles(table, out)
        elif table.phase == MOVING:
            self._list_moves(table, out)
        if out.count == 0:
            self._list_any(table, out)

    def _list_any(self, table: Islet, out: Moves) -> None:
        """Every legal move; but a seat with nothing to do passes."""
        table.list_moves(self.legal)
        for move in [END] if self.legal.holds(END) else self.legal.listed():
            _add(out, [move])

    def _list_first_tiles(self, table: Islet, out: Moves) -> None:
        legal, tiles = self.legal, table.seat.reserve_size()
        shortest: i64 = 0 if table.settings.solo else longest_chains(table, tiles)[0] - _CHAIN_SLACK
        legal.clear()
        explore.list_first_tiles(table, legal)
        for index in range(legal.count):
            length = chain_from(table, cell_of(legal.items[index]), tiles)
            if length >= shortest:
                _add_tile(out, legal.items[index], length == 1)

    def _list_further_tiles(self, table: Islet, out: Moves) -> None:
        legal, tiles = self.legal, table.seat.reserve_size()
        _add(out, [END])
        legal.clear()
        explore.list_further_tiles(table, legal)
        for index in range(legal.count):
            cell = cell_of(legal.items[index])
            last = chain_after(table, cell, table.grid.height(cell) + 1, tiles - 1) == 0
            _add_tile(out, legal.items[index], last)

    def _list_moves(self, table: Islet, out: Moves) -> None:
        self.graph.build(table)
        self.egg_routes.find(table)
        if table.phase == MOVING and may_rest(table):
            _add(out, [END])
        for toll in self._tolls(table):
            for lays in self.egg_routes.lays.values():
                for egg_route in lays:
                    self._list_lay(table, toll + egg_route.moves, out)
            for egg_route in self.egg_routes.walks.values():
                if _is_worth_a_walk(table, egg_route):
                    _add(out, [*toll, *egg_route.moves, END])

    def _tolls(self, table: Islet) -> list[list[int]]:
        """The ways to begin: with a toll if one is due (I20), else with no move."""
        if table.phase != OPENING or not table.settings.solo:
            return [[]]
        tolls: list[list[int]] = [[TOLL_BAG]] if table.bag_size() >= solo.TOLL_TILES else []
        spare = table.seat.reserve_size() > solo.TOLL_TILES
        if not tolls or table.seat.eggs_left() <= (_LAST_EGGS if spare else 1):
            self.legal.clear()
            solo.list_tolls(table, self.legal)
            tolls += [[move] for move in self.legal.listed() if move != TOLL_BAG][:1]
        return tolls

    def _list_lay(self, table: Islet, moves: list[int], out: Moves) -> None:
        after = table.copy()
        for move in moves[:-1]:
            after.apply(move)
        self.legal.clear()
        laying.list_lays(after, self.legal)
        if self.legal.holds(moves[-1]):
            after.apply(moves[-1])
            self._list_sequels(after, moves, out)

    def _list_sequels(self, table: Islet, moves: list[int], out: Moves) -> None:
        """Each way to secure or release a card after an egg, and then to meet a condition."""
        if table.phase != SECURING and table.phase != RELEASING and table.phase != MEETING:
            _add(out, moves)
            return
        table.list_moves(self.legal)
        for move in self.legal.listed():
            if table.settings.solo and table.phase != MEETING:
                after = table.copy()
                after.apply(move)
                self._list_sequels(after, [*moves, move], out)
            else:
                _add(out, [*moves, move])


def _is_worth_a_walk(table: Islet, egg_route: EggRoute) -> bool:
    """Whether to consider ending the turn with a walk that lays no egg."""
    grid, seat, cell = table.grid, table.seat, egg_route.cell
    if cell == seat.bird or seat.eggs_left() == 0 or table.turn + table.players > table.last_turn:
        return False
    if grid.egg(cell) != NO_EGG and grid.patch(cell) != cell:
        return False
    fare = ordinary_cards(table, egg_route.paid)
    if table.settings.solo and grid.islet(cell) != table.bird_islet():
        return fare <= _JUMP_FARE
    if table.phase == MOVING:
        return fare <= _FARE
    # A whole turn is worth it only to a seat that can collect nothing more, and never twice running.
    stuck = total(seat.cards) >= table.settings.hand_limit or seat.reserve_size() == 0
    needs_nest = seat.bird == AT_SEA or grid.egg(seat.bird) != NO_EGG
    return stuck and fare <= _FARE and (fare > 0 or (needs_nest and grid.egg(cell) == NO_EGG))


def _add_tile(out: Moves, move: Move, last: bool) -> None:
    out.add(move)
    if last:
        out.add(END)
    out.add(STOP)


def _add(out: Moves, moves: list[int]) -> None:
    for move in moves:
        out.add(move)
    out.add(STOP)
