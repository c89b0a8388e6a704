"""A hint in the terminal: a nudge, and then one step at a time."""

import re

import pytest

import skerry
from skerry.bots import coach
from tests.games.survive.positions import aboard, position

PLAN = ("sail C2 C1", "rescue y0", "drag r0", "end")


@pytest.fixture
def play(run, monkeypatch):
    """Types at a game whose coach has these plans, and gives what is shown and the moves that were played."""

    def play(*typed, plans=(PLAN,)):
        start = position({"y0": aboard("C2"), "r0": aboard("C2")}, boats=["C2"])
        skerry.from_position(start, seed=1).save("game.json")
        hints = (coach.Hint(moves, "Why.", "Price.", coach.Estimate(1, "Hope.")) for moves in plans)
        monkeypatch.setattr(coach, "hint", lambda view: next(hints))
        return run("play game.json", *typed).out, skerry.load("game.json").moves

    return play


def test_the_first_hint_is_a_nudge_and_the_second_has_one_step(play):
    out, moves = play("hint", "hint")
    nudge, step = out.split("> hint")[1:]
    assert "Somebody can reach safety. Look around C1." in nudge
    assert "sail" not in nudge
    assert "Why. Price. Hope." in step
    assert "Step 1 of 3: Sail the boat at C2 to C1. 1 action." in step
    assert ("rescue" not in step, moves) == (True, [])


@pytest.mark.parametrize("typed", [[""], ["1"], ["Rescue y0;drag r0"], ["rescue y0", "drag r0"]])
def test_a_step_is_made_by_the_coach_by_its_number_or_by_its_moves(play, typed):
    out, moves = play("hint", "hint", "sail C2 C1", *typed, "")
    assert moves[:4] == list(PLAN)
    assert "Step 2 of 3: Land y0 on the safe island. Bring r0 along." in out
    assert ("Step 2 of 3: Bring r0 along. Free." in out) == (len(typed) == 2)
    assert "Step" not in out.split("Step 3 of 3: End the turn.")[1]


def test_only_the_places_of_the_step_stand_out_on_the_board(play, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    reversed_ = re.findall(r"\x1b\[1;7[\d;]*m(\w+)", play("hint", "hint")[0])
    assert set(reversed_) == {"C1", "C2"}


def test_after_another_move_or_a_stop_enter_plays_nothing(play):
    out, moves = play("hint", "hint", "sail C2 D2", "", "undo", "", "stop", "")
    assert "You have left the plan." in out
    assert moves == ["sail C2 C1"]


def test_after_a_flip_the_coach_plans_again(play):
    out, moves = play("hint", "hint", "", "", plans=[("flip y0",), PLAN])
    assert "Step 1 of 3: Sail" in out
    assert (moves[0], moves[-1]) == ("flip y0", "sail C2 C1")


def test_the_steps_are_told_in_spanish(play, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    out, moves = play("pista", "pista", "", "parar", "")
    assert "Paso 2 de 3: Pon a salvo a y0. Arrastra con él a r0." in out
    assert moves == ["sail C2 C1"]


@pytest.mark.parametrize("game", ["survive", "islet"])
def test_the_real_coach_is_followed_on_a_small_screen(run, monkeypatch, game):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    real = coach.hint
    monkeypatch.setattr(coach, "hint", lambda view: real(view, effort=2))
    shown = run(f"play {game} --seed 1 --save game.json", "hint", "hint", "").out.split("> hint")[2]
    screen = shown[shown.index("─") : shown.index("or type stop.")]
    assert "Step 1 of" in screen
    assert len(screen.splitlines()) < 24
    assert skerry.load("game.json").moves
