"""Bots as they are typed, with their settings, in the lab and at the terminal."""

import io
import json
import sys

import pytest

import skerry
from skerry import BadOptions, lab
from skerry.bots.typed import read_typed
from skerry.cli import main
from skerry.core.io.fields import Field

MINE = """
import pathlib

pathlib.Path("loaded").touch()


class Mine:
    def __init__(self, seed, verb="end", **others):
        self.verb = verb
        pathlib.Path("keywords").write_text(repr(others))

    def choose(self, game):
        assert game.moves == []
        moves = game.legal_moves()
        return next((move for move in moves if move.startswith(self.verb)), moves[0])
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    (tmp_path / "mine.py").write_text(MINE)

    def run(line, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return main([*line.split(), "--lang", "en"]), "".join(capfd.readouterr())

    return run


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (" Strong : effort = 25", ("", "strong", (("effort", 25),))),
        (r"C:\bots\mine.py:Mine", (r"C:\bots\mine.py", "Mine", ())),
        (r"C:\a.py:A:net=D:\b.zip:c=.5", (r"C:\a.py", "A", (("net", r"D:\b.zip"), ("c", 0.5)))),
        ("a.py:A:on=True:off=none:sum=a=b", ("a.py", "A", (("on", True), ("off", None), ("sum", "a=b")))),
    ],
)
def test_a_bot_is_a_name_or_a_class_and_then_settings(text, read):
    assert read_typed(Field(text, "--bots", BadOptions)) == read


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        ("strong:25", 'write the setting "25" as KEY=VALUE'),
        ("mine.py:Mine:depth", 'write the setting "depth" as KEY=VALUE'),
        ("strong:depth=2", 'strong: expected think or effort, not "depth"'),
        ("strong:effort=0", "strong: effort: expected a whole number"),
        ("strong:effort=1:think=1", "either think or effort"),
        ("strong:effort=1:effort=2", "given twice"),
        ("mine.py:Mine:seed=1", "no seed as a setting"),
        (r"C:\mine.py", "or FILE.py:Class"),
        ("gone.py:Mine", "gone.py: "),
    ],
)
@pytest.mark.parametrize("command", ["simulate islet --bots random,", "play islet --seats human,"])
def test_a_bot_that_is_typed_wrongly_is_refused(run, command, bot, complaint):
    status, said = run(command + bot)
    assert status == 2
    assert complaint in said


def test_a_bots_own_setting_takes_the_place_of_the_runs():
    def moves(bots, **settings):
        return lab.simulate("islet", games=1, bots=bots, workers=1, **settings).summary["moves"]

    assert moves("strong:effort=3", think=9) == moves("strong", effort=3) != moves("strong", effort=40)


def test_an_instance_enters_a_tournament():
    ratings = lab.tournament("islet", games=2, bots=[skerry.bot("greedy"), "random"], workers=1).ratings
    assert [row["bot"] for row in ratings] == ["GreedyBot", "random"]


def test_a_users_class_gets_its_settings_as_keywords(run, tmp_path):
    status, said = run("simulate islet --games 1 --bots mine.py:Mine:depth=2:net=a.zip --workers 1 --json")
    assert (status, json.loads(said)["bots"]) == (0, ["mine.py:Mine:depth=2:net=a.zip"])
    assert (tmp_path / "keywords").read_text() == "{'depth': 2, 'net': 'a.zip'}"


def test_a_users_bot_plays_at_the_terminal_but_a_saved_game_never_loads_it(run, tmp_path):
    status, said = run("play islet --seed 1 --seats mine.py:Mine,human --save game.json")
    assert (status, skerry.load("game.json").to_move) == (0, 1)
    assert "skerry play game.json --seats mine.py:Mine,human" in said
    (tmp_path / "loaded").unlink()
    status, said = run("play game.json")
    assert status == 2
    assert "the bot mine.py:Mine played in this game" in said
    assert not (tmp_path / "loaded").exists()


def test_a_saved_game_keeps_the_settings_of_our_bots(run):
    run("play islet --seed 1 --seats strong:effort=2,human --save game.json")
    assert "(strong:effort=2)" in run("play game.json")[1]


def test_a_turn_without_end_is_stopped_at_the_terminal(run, monkeypatch):
    monkeypatch.setattr("skerry.cli.play.game_loop.MAX_TURN_MOVES", 0)
    status, said = run("play islet --seed 7 --seats mine.py:Mine:verb=place,human")
    assert status == 2
    assert "has not ended its turn" in said
