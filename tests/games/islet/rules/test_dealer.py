"""A seed fixes the table and the luck, for good."""

import random
from collections import Counter

import pytest

import skerry
from tests.games.islet.positions import position, seat, solo


def outcomes(game, verb):
    return [move.split()[1] for move in game.moves if move.startswith(verb)]


def play_out(game, seed):
    rng = random.Random(seed)
    while game.result is None:
        game.play(rng.choice(game.legal_moves()))
    return game


def test_seed_7_gives_the_same_table_and_draws_in_every_release():
    game = skerry.new_game("islet", seed=7)
    table = game.position()
    assert [stack["tile"] for stack in table["tiles"].values()] == [
        "sand-flowers",
        "clay-branches",
        "sand-flowers",
        "clay-branches",
        "water-flowers",
        "water-leaves",
    ]
    assert [seat["reserve"] for seat in table["seats"]] == [
        ["sand-branches", "sand-leaves", "water-branches", "water-flowers"],
        ["clay-branches", "clay-flowers", "sand-leaves", "water-branches"],
    ]
    assert outcomes(play_out(game, 0), "draw")[:5] == [
        "clay-leaves",
        "water-flowers",
        "clay-leaves",
        "sand-leaves",
        "clay-flowers",
    ]


def test_seed_7_gives_the_same_conditions_in_every_release():
    conditions = skerry.new_game("islet", seed=7, players=1).position()["conditions"]
    assert (conditions["day"], conditions["night"]) == (["c1", "c5"], ["c3", "c10"])
    table = {"conditions": {"day": ["c1"], "night": [], "deck": [f"c{n}" for n in range(2, 14)]}}
    game = skerry.from_position(solo(table=table, cards={"leaves": 3}), seed=7)
    for move in ["toll bag", "lay leaves leaves leaves", "secure sand", "meet c1"]:
        game.play(move)
    assert outcomes(game, "reveal") == ["c12", "c3"]


@pytest.mark.parametrize("players", [1, 3])
def test_the_bag_keeps_its_order_whatever_is_played_or_boxed(players):
    games = [play_out(skerry.new_game("islet", seed=3, players=players), seed) for seed in range(3)]
    draws = [outcomes(game, "draw") for game in games]
    shortest = min(map(len, draws))
    assert shortest > 40
    assert len({tuple(game.moves) for game in games}) == 3
    assert draws[0][:shortest] == draws[1][:shortest] == draws[2][:shortest]


def test_draws_follow_the_weights_of_the_bag():
    start = position(None, seat(reserve=["sand-leaves"]), bag={"clay-leaves": 9, "sand-flowers": 3})
    first = Counter()
    for seed in range(400):
        game = skerry.from_position(start, seed=seed)
        game.play("place sand-leaves 1,0")
        game.play("end")
        first[outcomes(game, "draw")[0]] += 1
    assert 75 <= first["sand-flowers"] <= 125


@pytest.mark.parametrize("seed", range(5))
def test_unknown_tiles_never_make_the_dealer_draw_what_is_gone(seed):
    bag = {"clay-leaves": 3, "sand-flowers": 4, "water-branches": 4}
    start = position(None, seat(reserve=["?"] * 4), seat(reserve=["?"] * 3), bag=bag)
    game = play_out(skerry.from_position(start, seed=seed), seed)
    replay = skerry.from_position(start, manual=True)
    for move in game.moves:
        replay.play(move)
    assert replay.position()["tiles"] == game.position()["tiles"]  # Only the seed deals unplaced "?" tiles.
    assert replay.result == game.result
    assert len(outcomes(game, "draw")) == 4
