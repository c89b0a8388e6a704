"""Which sides of a card no cell can ever meet."""

import random

import pytest

import skerry
from skerry.core.errors import BadOptions, BadPosition
from skerry.core.io.fields import Field
from skerry.games.islet.custom_deck.satisfiable import can_be_met
from skerry.games.islet.format import ids
from skerry.games.islet.format.deck.sides import read_side
from skerry.games.islet.format.deck.vocabulary import KINDS, TESTS
from skerry.games.islet.format.read import read_position
from skerry.games.islet.rules.conditions import OUR_DECK, AllOf, Among, Between, measured
from skerry.games.islet.rules.pieces import ALL_TILES, one


def met(side, tiles=ALL_TILES):
    return can_be_met(read_side(Field(side, "", BadOptions)), tiles)


@pytest.mark.parametrize(
    "side",
    [
        {"all": [{"terrain": "water"}, {"terrain": "sand"}]},
        {"all": [{"nest": ["leaves", "flowers"]}, {"nest": "branches"}]},
        {"all": [{"height": "3+"}, {"height": "1-2"}]},
        {"height": 1, "lower": "1+"},
        {"higher": 2, "lower": 2},
        {"sea": 3},
        {"sea": 2, "eggs": 2},
        {"sea": 1, "terrains_beside": 3},
        {"water_beside": 2, "sand_beside": 2},
        {"terrain": "clay", "clay_beside": 1, "patch": 1},
        {"same_terrain": 0, "patch": "2+"},
        {"same_terrain": 3, "patch": "1-3"},
        {"patch": "31+"},
        {"nest": "leaves", "same_nest": 1, "leaves_beside": 0},
        {"nests_beside": 0},
        {"sea": 2, "any": [{"eggs": 2}, {"higher": "2+"}]},
    ],
    ids=str,
)
def test_a_side_that_contradicts_itself_is_never_met(side):
    assert not met(side)
    assert met({"any": [side, {"sea": 1}]})


def test_a_side_needs_its_tile_to_be_in_the_box():
    without = ALL_TILES - 10 * one(ids.TILES.index("water-leaves"))
    assert met({"terrain": "water", "nest": "flowers"}, without)
    assert not met({"terrain": "water", "nest": "leaves"}, without)


def test_skerrys_own_cards_can_be_met():
    assert all(can_be_met(side, ALL_TILES) for card in OUR_DECK for side in (card.day, card.night))


@pytest.mark.parametrize("seed", range(3))
def test_all_that_is_true_of_a_cell_in_a_game_can_be_met_at_once(seed):
    game, bot = skerry.new_game("islet", seed=seed, players=3), skerry.bot("greedy", seed=seed)
    turns = random.Random(seed).randrange(10, 25)
    while game.position()["turn"] < turns or "pending" in game.position():
        game.play(bot.choose(game))
    grid = read_position(Field(game.position(), "", BadPosition)).grid
    stacks = [cell for cell in range(grid.size()) if not grid.is_sea(cell)]
    assert len(stacks) > 6
    for cell in stacks:
        values = {measure: measured(grid, cell, measure) for measure in TESTS.values()}
        tests = [
            Among(measure, 1 << value) if measure in KINDS else Between(measure, value, value)
            for measure, value in values.items()
        ]
        assert can_be_met(AllOf(tests), ALL_TILES)
