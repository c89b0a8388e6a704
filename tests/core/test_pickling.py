"""Games and bots go to another process, and play on there as they would have here."""

import copy
import pickle
from pathlib import Path

import pytest

import skerry
from skerry.bots import NAMES, stand_in
from skerry.core.game import match_of
from skerry.core.native.rng import seeded

RECORDS = sorted((Path(__file__).parent / "records").iterdir())
both_games = pytest.mark.parametrize("name", ["survive", "islet"])


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def assert_they_go_on_alike(game, twin, moves=30):
    bot = skerry.bot("random", seed=2)
    for _ in range(moves):
        assert (twin.position(), twin.moves, twin.chances()) == (game.position(), game.moves, game.chances())
        if game.result is None:
            move = next(iter(game.chances()), None) or bot.choose(game)
            assert twin.play(move) == game.play(move)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_any_saved_game_can_be_pickled(path):
    game = skerry.load(path)
    assert_they_go_on_alike(game, pickled(game))


@both_games
def test_a_game_and_its_stand_in_can_be_pickled_at_any_moment(name):
    game, bot = skerry.new_game(name, seed=3, players=2), skerry.bot("random", seed=1)
    for _ in range(40):
        game.play(bot.choose(game))
        for each in (game.copy(), stand_in(match_of(game), seeded("1", "test"))):
            assert_they_go_on_alike(each, pickled(each), moves=4)


@both_games
@pytest.mark.parametrize("kind", NAMES)
@pytest.mark.parametrize("duplicate", [pickled, copy.deepcopy])
def test_a_bot_can_be_copied_in_the_middle_of_a_game(name, kind, duplicate):
    game, bot = skerry.new_game(name, seed=3), skerry.bot(kind, seed=1, effort=5)
    game.play(bot.choose(game))
    twin = duplicate(bot)
    for _ in range(8):
        move = bot.choose(game)
        assert twin.choose(game) == move
        game.play(move)
