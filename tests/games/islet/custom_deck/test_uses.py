"""A deck in the terminal, the lab and the hands of the bots. Its names are a user's text everywhere."""

import io
import json
import sys

import pytest
from markupsafe import escape

import skerry
from skerry import games, lab
from skerry.bots import coach
from skerry.cli import main
from skerry.core.kit.drawing import standalone
from skerry.games.islet.page import PRESENTER
from tests.games.islet.decks import EXAMPLE, MARKUP, TIDE_POOLS, deck_of
from tests.games.islet.positions import played, row, solo

NAMED = deck_of({"sea": "1+"}, name=MARKUP) | {"name": MARKUP}


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    (tmp_path / "mine.toml").write_text(EXAMPLE.read_text("utf-8").replace('"Tide pools"', f"'{MARKUP}'"))

    def run(command, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return main([*command.split(), "--lang", "en"]), "".join(capsys.readouterr())

    return run


def test_a_game_from_the_terminal_opens_without_its_file(run, tmp_path):
    status, said = run("play islet -o players=1 -o deck=mine.toml --seed 1 --save game.json", "1\nquit\n")
    assert status == 0
    assert "c12 Lagoon: on water, with no sea beside it" in said
    assert "custom deck" in said
    (tmp_path / "mine.toml").unlink()
    position = json.loads(run("replay game.json --json")[1])["position"]
    assert position["options"]["deck"] == TIDE_POOLS | {"name": MARKUP}
    assert run("play islet -o deck=mine.toml") == (
        2,
        "Error: mine.toml: the file cannot be read: there is no such file or folder\n",
    )


def test_the_lab_compares_decks_and_its_rows_replay(run, tmp_path):
    command = "compare islet -o players=1 --vary deck=none,mine.toml --bots random --games 2 --workers 1"
    status, said = run(f"{command} --out rows.csv --report report.html")
    assert status == 0
    assert f"deck={MARKUP}" in said
    assert "<img" not in (tmp_path / "report.html").read_text("utf-8")
    decks = [lab.extract("rows.csv", row).position()["options"].get("deck", {}) for row in range(4)]
    assert sorted(deck.get("name", "") for deck in decks) == ["", "", MARKUP, MARKUP]


def test_the_lab_reports_on_each_card_by_its_name(run, tmp_path):
    (tmp_path / "start.json").write_text(json.dumps(solo(table={"options": {"deck": NAMED}})))
    status, said = run(
        "simulate islet --start start.json --bots random --games 2 --workers 1 --report r.html"
    )
    assert status == 0
    assert f"c2 by day: {MARKUP}: with sea on 1 or more sides" in said
    report = (tmp_path / "r.html").read_text("utf-8")
    assert "c2 by day: &lt;img" in report
    assert "<img" not in report


@pytest.mark.parametrize("name", ["greedy", "strong"])
def test_a_bot_and_a_hint_go_to_the_cell_that_the_deck_asks_for(name):
    """Only day:2,0 meets the card, and its egg is the last."""
    tiles = row("water-leaves", "water-leaves", "water-leaves", "sand-flowers", islet="day:")
    table = {
        "tiles": tiles | row("clay-flowers", islet="night:"),
        "options": {"deck": deck_of({"any": [{"height": 9}, {"sand_beside": 1, "same_nest": 1}]})},
    }
    start = solo(table=table, cards={"leaves": 3}, secured={"sand": 1}, free_eggs=0)
    game, bot = played(start), skerry.bot(name, seed=1, effort=20)
    assert "walk day:2,0" in coach.hint(game.view(0), effort=20).moves
    while game.result is None:
        game.play(bot.choose(game))
    assert game.result["winners"] == [0]
    assert game.position()["tiles"]["day:2,0"]["egg"] == 0


def test_a_name_stays_text_in_the_panel_and_the_drawing():
    view = skerry.new_game("islet", seed=1, players=1, deck=NAMED).view(0)
    for markup in (PRESENTER.panel(view).details, standalone(games.artist("islet"), view)):
        assert "<img" not in markup
    assert escape(MARKUP) in PRESENTER.panel(view).details
    assert MARKUP in PRESENTER.explain(view, f"condition:{view['conditions']['day'][0]}")
