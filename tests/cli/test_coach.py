"""The coach in the terminal: `skerry review`."""

import re
import shlex

import pytest

import skerry


@pytest.fixture
def squandered():
    """Two pawns swim at a landing hex, and nobody rescues them before time runs out."""
    pawns = {"b0": {"at": "C1", "value": 6}, "r0": {"at": "C1", "value": 5}}
    game = skerry.from_position({"game": "survive", "turn": 99, "pawns": pawns}, seed=1)
    game.save("start.json")
    while game.result is None:
        game.play("end")
    game.save("game.json")


def test_a_review_shows_the_graph_the_better_plan_and_how_to_play_on(run, squandered):
    status, out, _ = run("review game.json --effort 200")
    assert status == 0
    assert "from turn 99 to the end" in out
    assert re.search(r"Played: end\s+Better: rescue", out)

    command = re.search(r"type: skerry (.*)", out)[1]
    run(shlex.split(command), "rescue b0")
    assert skerry.load("skerry-survive-1.json").position()["pawns"]["b0"]["at"] == "saved"


def test_a_game_with_no_moves_can_be_reviewed(run, squandered):
    assert run("review start.json --effort 10").status == 0


@pytest.mark.parametrize("option", ["--player 2", "--player 0", "--think 0", "--think nan", "--effort -1"])
def test_a_review_refuses_a_bad_option(run, squandered, option):
    status, out, err = run(f"review game.json {option}")
    assert (status, out) == (2, "")
    assert option.split()[0].lstrip("-") in err
