"""A tile given as "?" is dealt from the bag, except at a real table."""

import json
from collections import Counter

import pytest

import skerry


def start():
    position = skerry.new_game("islet", seed=7).view(None)
    del position["seat"]
    return position


def reserves(game):
    return [seat["reserve"] for seat in game.position()["seats"]]


def tiles_offered(game):
    return {move.split()[1] for move in game.legal_moves() if move.startswith("place")}


def unplaced(position):
    held = (tile for seat in position["seats"] for tile in seat["reserve"] if tile != "?")
    return Counter(position["bag"]) + Counter(held)


def test_they_are_dealt_by_the_seed():
    first, again, other = (skerry.from_position(start(), seed=seed) for seed in (1, 1, 2))
    assert reserves(first) == reserves(again) != reserves(other)
    assert [len(reserve) - reserve.count("?") for reserve in reserves(first)] == [4, 4]
    assert tiles_offered(first) == set(reserves(first)[0])
    assert unplaced(first.position()) == unplaced(start())


def test_at_a_real_table_they_may_be_any_tile():
    game = skerry.from_position(start(), manual=True)
    assert reserves(game) == [["?"] * 4] * 2
    assert len(tiles_offered(game)) == 9


@pytest.mark.parametrize("moves", [0, 1, 8, 20])
def test_a_record_that_played_them_as_any_tile_opens_whole_and_goes_on_dealt(tmp_path, moves):
    table, bot = skerry.from_position(start(), manual=True), skerry.bot("random", seed=4)
    while len(table.moves) < moves or table.chances():
        table.play(next(iter(table.chances()), None) or bot.choose(table))
    path = tmp_path / "game.json"
    path.write_text(json.dumps({"format": 1, "seed": "5", "start": start(), "moves": table.moves}))

    game = skerry.load(path)
    assert (game.moves, game.position()["tiles"]) == (table.moves, table.position()["tiles"])
    assert unplaced(game.position()) == unplaced(table.position())
    for dealt, known in zip(reserves(game), reserves(table), strict=True):
        assert len(dealt) == len(known)
        assert Counter(known) - Counter(dealt) == Counter(["?"] * known.count("?"))
    game.save(path)
    assert skerry.load(path).position() == game.position()
