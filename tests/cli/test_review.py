"""`skerry review`, and trying its mistakes again."""

import re
import shlex
from pathlib import Path

import pytest

import skerry

INTERACTIVE = "review game.json --effort 50 --interactive"


@pytest.fixture(autouse=True)
def squandered():
    """Two pawns swim at a landing hex, and nobody rescues them before time runs out."""
    pawns = {"b0": {"at": "C1", "value": 6}, "r0": {"at": "C1", "value": 5}}
    game = skerry.from_position({"game": "survive", "turn": 100, "pawns": pawns}, seed=1)
    game.save("start.json")
    while game.result is None:
        game.play("end")
    game.save("game.json")


def test_a_review_shows_the_graph_both_plans_why_and_how_to_play_on(run):
    status, out, _ = run("review game.json --effort 200")
    assert status == 0
    assert "from turn 100 to the end: from 11 to 0" in out
    assert re.search(r"Played: end\s+Better: rescue.*\s+Why: The coach's plan saves 11 more points", out)
    assert re.search(r"Points saved +0 +11 \(b0 r0\)", out)
    assert "skerry review game.json --interactive" in out

    command = re.search(r"from there, type: skerry (.*)", out)[1]
    run(shlex.split(command), "rescue b0")
    assert skerry.load("skerry-survive-1.json").position()["pawns"]["b0"]["at"] == "saved"


@pytest.mark.parametrize("how", ["", " --interactive"])
def test_a_game_with_no_moves_can_be_reviewed(run, how):
    assert run(f"review start.json --effort 10{how}")[:2] == (0, "There is no turn to review yet.\n")


@pytest.mark.parametrize("option", ["--player 2", "--player 0", "--think 0", "--think nan", "--effort -1"])
def test_a_review_refuses_a_bad_option(run, option):
    status, out, err = run(f"review game.json {option}")
    assert (status, out) == (2, "")
    assert option.split()[0].lstrip("-") in err


def test_a_turn_is_shown_on_the_board_before_and_after_each_plan(run):
    out = run(INTERACTIVE, "7", "try 7", "1", "", "", "", "").out
    before, played, coachs = out.split("Survive, turn 100")[1:]
    assert "It cost" in before
    assert "You played" in played
    assert re.search(r"Saved.*b0", coachs)
    assert not re.search(r"Saved.*b0", played)


def test_a_mistake_is_tried_until_it_is_solved_and_no_file_is_touched(run):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    tries = ["end"], ["rescue b0", "end"], ["rescue b0", "undo", "save", "rescue r0", "rescue b0"]
    status, out, _ = run(
        INTERACTIVE, "try", *tries[0], "again", *tries[1], "again", *tries[2], "next", "quit"
    )
    assert status == 0
    assert re.findall(r"^.*(?:before|coach!)$", out, re.MULTILINE) == [
        "About the same as before",
        "Better than before",
        "As good as the coach!",
    ]
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize("typed", [["try"], ["try", "rescue b0", "quit"], ["try", "next"], ["1", "quit"]])
def test_it_can_be_left_anywhere(run, typed):
    assert run(INTERACTIVE, *typed).status == 0


def test_in_spanish(run, monkeypatch):
    monkeypatch.setenv("LANG", "es_ES.UTF-8")
    out = run(INTERACTIVE, "reintentar", "end", "solucion", "", "", "", "", "siguiente").out
    assert "Más o menos como antes" in out
    assert "El plan del entrenador salva 11 puntos más" in out.split("ver por qué")[1]
