from collections import Counter
from itertools import pairwise

import pytest

import skerry
from skerry.games.survive.rules.board import ISLAND, NAMES, RIM, adjacent, spiral


@pytest.mark.parametrize("seed", range(5))
def test_the_set_up_has_the_whole_box_and_a_pawn_on_each_tile(seed):
    start = skerry.new_game("survive", seed=seed).position()
    assert Counter(start["tiles"].values()) == {"beach": 16, "forest": 16, "mountain": 8}
    assert sorted(pawn["at"] for pawn in start["pawns"].values()) == sorted(start["tiles"])
    assert start["serpents"] == ["B1", "C11", "G6", "K1", "L10"]


def test_the_spiral_goes_clockwise_and_inwards_one_hex_at_a_time():
    assert [NAMES[hex] for hex in spiral(NAMES.index("D4"))[:7]] == [
        "D4",
        "D5",
        "D6",
        "D7",
        "E8",
        "F9",
        "F10",
    ]
    assert len(RIM) == 22
    for start in RIM:
        hexes = spiral(start)
        assert sorted(hexes) == ISLAND
        assert (set(hexes[:22]), hexes[0]) == (set(RIM), start)
        assert all(adjacent(*pair) for pair in pairwise(hexes[:22]))


def uncovered(seed, choose):
    """What a game that only ever ends its turns brings to light."""
    game, found, turn = skerry.new_game("survive", seed=seed, volcano="whirlpool"), {}, 1
    while game.result is None:
        legal = game.legal_moves()
        game.play("end" if "end" in legal else choose(legal))
    for before, move in pairwise(game.moves):
        verb, *words = move.split()
        if verb == "back":
            found[before] = words
        elif verb == "value":
            found[words[0]] = words[1]
        elif verb == "roll":
            found[turn], turn = words, turn + 1
    return found


@pytest.mark.parametrize("seed", range(3))
def test_backs_values_and_dice_do_not_depend_on_the_order_of_play(seed):
    first, last = uncovered(seed, min), uncovered(seed, max)
    shared = first.keys() & last.keys()
    assert len(shared) > 80
    assert {key: first[key] for key in shared} == {key: last[key] for key in shared}
