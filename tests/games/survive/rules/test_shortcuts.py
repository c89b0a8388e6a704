"""What the engine keeps or skips for speed must agree with a plain look at the board."""

import hashlib

import pytest

from skerry.core.native.bits import listed
from skerry.core.native.state import Moves, moves_of
from skerry.games.survive.rules.board import HEXES, SIDES, neighbour
from skerry.games.survive.rules.hunt import distances_to_prey, nearest_hunter
from skerry.games.survive.rules.moves import BOARD, verb_of
from skerry.games.survive.rules.pawns import list_pawn_moves, near_free_seats
from skerry.games.survive.rules.pieces import BEACH, SQUID, TERRAINS
from skerry.games.survive.rules.table import ANYWHERE, WAITING
from tests.conformance.survive import TRIALS
from tests.conformance.trials import play


@pytest.fixture(scope="module")
def tables():
    return [table.copy() for trial in TRIALS for table in play("survive", trial).states()]


def found_by(find, kind):
    hexes = [find(kind, 0)]
    while hexes[-1] < HEXES:
        hexes.append(find(kind, hexes[-1] + 1))
    return hexes[:-1]


def test_every_list_of_moves_keeps_its_order(tables):
    """A program's actions are places in these lists."""
    lists = repr([moves_of(table).listed() for table in tables])
    assert hashlib.sha256(lists.encode()).hexdigest()[:16] == "5b3a60ac24cb97e8"


def test_every_figure_and_tile_is_found(tables):
    for table in tables[::7]:
        for figure in range(WAITING + 1):
            hexes = [hex for hex in range(HEXES) if table.count(figure, hex)]
            assert found_by(table.next_with, figure) == hexes
        for terrain in range(BEACH, TERRAINS):
            tiles = [hex for hex in table.tiles() if table.terrain(hex) == terrain]
            assert found_by(table.next_tile, terrain) == tiles


def test_a_hex_knows_what_is_on_each_side(tables):
    for table in tables[::29]:
        for hex in range(HEXES):
            around = [neighbour(hex, side) for side in range(SIDES)]
            assert listed(table.tile_sides(hex)) == [n for n, at in enumerate(around) if table.is_tile(at)]
            assert listed(table.sea_sides(hex)) == [n for n, at in enumerate(around) if table.is_sea(at)]


def test_no_pawn_that_can_board_is_overlooked(tables):
    boardings = 0
    for table in tables[::11]:
        for pawn in listed(table.on_board):
            moves = Moves()
            list_pawn_moves(table, pawn, moves)
            if BOARD in map(verb_of, moves.listed()):
                assert pawn in listed(near_free_seats(table))
                boardings += 1
    assert boardings > 100


def test_a_search_that_stops_at_the_hunter_is_right_as_far_as_it(tables):
    for table in tables[::37]:
        for creature in range(SQUID + 1):
            whole = distances_to_prey(table, creature)
            nearest = nearest_hunter(table, creature, whole)
            assert nearest_hunter(table, creature, distances_to_prey(table, creature, ANYWHERE)) == nearest
            for hunter in table.hexes_of(creature):
                part = distances_to_prey(table, creature, hunter)
                assert all(part[hex] == whole[hex] for hex in range(HEXES) if whole[hex] <= whole[hunter])
