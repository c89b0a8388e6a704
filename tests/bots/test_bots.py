"""What holds for every bot in every mode of every game."""

import copy

import pytest

import skerry
from skerry.bots import NAMES, stand_in
from skerry.bots.search.budget import Budget
from skerry.bots.search.planner import Planner
from skerry.core.game import match_of
from skerry.core.native.rng import seeded
from skerry.games import adviser

MODES = {
    "survive": ("survive", {}),
    "survive-harsh": ("survive", {"sinking": "random", "hunters": "all", "players": 3}),
    "survive-calm": ("survive", {"volcano": "whirlpool", "boats": 8}),
    "survive-house": ("survive", {"actions": 5, "extra_actions": 0, "serpents": 9}),
    "survive-strict": (
        "survive",
        {"boats": 8, "flips": "tiles", "squid": "blind", "powers": "r", "build_cost": 3},
    ),
    "islet-2": ("islet", {}),
    "islet-4": ("islet", {"players": 4, "chaining": False}),
    "islet-solo": ("islet", {"players": 1}),
}


def played(mode, name, moves=10_000, seed=1):
    game = skerry.new_game(MODES[mode][0], seed=seed, **MODES[mode][1])
    bot = skerry.bot(name, seed=seed, effort=5)
    while game.result is None and len(game.moves) < moves:
        game.play(bot.choose(game))
    return game


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", ["novice", "greedy", "strong"])
def test_a_bot_finishes_a_game_with_legal_moves(mode, name):
    assert played(mode, name).result is not None


@pytest.mark.parametrize("name", NAMES)
def test_the_same_seed_and_effort_give_the_same_game(name):
    assert played("islet-2", name, 80).moves == played("islet-2", name, 80).moves


def test_greedy_saves_most_of_survive_where_random_saves_next_to_nothing():
    saved = {
        name: sum(played("survive", name, seed=n).result["saved"] for n in range(4))
        for name in ("greedy", "random")
    }
    assert saved["greedy"] > 4 * 45 > 4 * 15 > saved["random"]


@pytest.mark.parametrize("value", [1, 2])
@pytest.mark.parametrize("name", ["greedy", "strong"])
def test_the_last_swimmer_makes_for_safety_when_no_tile_is_left(name, value):
    position = {
        "game": "survive",
        "options": {"volcano": "whirlpool"},
        "pawns": {"g0": {"at": "F5", "value": value}},
    }
    game, bot = skerry.from_position(position, seed=1), skerry.bot(name, seed=1, effort=25)
    while game.result is None:
        game.play(bot.choose(game))
    assert game.result["saved"] == value


def at_a_turns_start(moves):
    game, bot = played("islet-2", "greedy", moves), skerry.bot("greedy")
    while "pending" in game.position():
        game.play(bot.choose(game))
    return game


def with_another_secret(game):
    """The same table, but for the rival's reserve, which changes places with tiles of the bag."""
    other = copy.deepcopy(game.position())
    reserve, bag = other["seats"][1 - game.to_move]["reserve"], other["bag"]
    for index, held in enumerate(reserve):
        reserve[index] = max((tile for tile in bag if tile != held), key=bag.get)
        bag[reserve[index]] -= 1
        bag[held] = bag.get(held, 0) + 1
    return skerry.from_position(other, seed=99)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("moves", [0, 20, 45, 70])
def test_games_that_look_the_same_from_a_seat_get_the_same_move(name, moves):
    game = at_a_turns_start(moves)
    twin = with_another_secret(game)
    assert twin.position() != game.position()
    assert twin.view(game.to_move) == game.view(game.to_move)
    assert skerry.bot(name, seed=3, effort=150).choose(twin) == skerry.bot(name, seed=3, effort=150).choose(
        game
    )


def test_a_stand_in_tells_nothing_of_the_secret():
    game = at_a_turns_start(45)
    first, second = (
        stand_in(match_of(each), seeded("1", "test")) for each in (game, with_another_secret(game))
    )
    assert first.position() == second.position()
    assert (first.moves, first.legal_moves()) == ([], game.legal_moves())


@pytest.mark.parametrize("mode", ["survive", "islet-2", "islet-solo"])
def test_a_search_keeps_to_its_budget(mode):
    state = match_of(played(mode, "greedy", 150 if mode == "survive" else 40)).state
    budget = Budget(0.0, 8000)
    Planner(adviser(MODES[mode][0]).strategy(state), budget, seeded("1", "test")).best_line(state)
    assert 0 < budget.looked_at <= 8800


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("clever", {}, "bot: expected random, novice, greedy or strong"),
        ("strong", {"think": 0}, "think: expected a number of seconds"),
        ("strong", {"think": float("nan")}, "think: expected a number of seconds"),
        ("strong", {"effort": 1.5}, "effort: expected a whole number"),
        ("strong", {"think": 1, "effort": 1}, "not both"),
    ],
)
def test_a_bad_bot_is_refused(name, given, message):
    with pytest.raises(skerry.BadOptions, match=message):
        skerry.bot(name, **given)


def test_a_finished_game_has_no_move_to_choose():
    with pytest.raises(skerry.IllegalMove, match="the game is over"):
        skerry.bot("greedy").choose(played("survive", "random"))


def test_a_bot_that_is_given_a_view_asks_for_the_game():
    with pytest.raises(skerry.BadOptions, match="from the Game itself, not from dict"):
        skerry.bot("random").choose(skerry.new_game("islet").view(0))
