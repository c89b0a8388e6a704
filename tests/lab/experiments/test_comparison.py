"""`compare`, `tournament`, the report, and the same from Python."""

import json
import random
import re
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest

import skerry
from skerry import lab
from tests.lab.summaries import figure, timeless


class Idler:
    """It passes, or else makes the first move that there is."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, game):
        moves = game.legal_moves()
        return "end" if "end" in moves else moves[0]


def test_a_variant_plays_the_games_that_simulate_would(skerry_cli):
    common = "islet --games 10 --bots random --seed 4 --json"
    compared = skerry_cli(f"compare {common} --vary reserve=4,1 --vary chaining=yes,no").data
    alone = skerry_cli(f"simulate {common} -o reserve=1").data
    labels = [f"reserve={size} chaining={chaining}" for size in (4, 1) for chaining in ("true", "false")]
    assert [each["variant"] for each in compared["variants"]] == labels
    baseline, turns = (figure(compared, "turns", variant=label)["value"] for label in labels[::2])
    assert turns == figure(alone, "turns")["value"]
    change = figure(compared, "turns", table="differences", variant=labels[2])
    assert change["value"] == pytest.approx(turns - baseline)
    assert change["evidence"]
    assert change["low"] > 0


def test_no_evidence_is_said_plainly(skerry_cli):
    out = skerry_cli("compare survive --games 5 --bots random --vary boats=0,0").out
    assert "Games won. No evidence of a difference between boats=0 (2) and boats=0 (1)" in out


def test_varying_the_bot_changes_only_the_first(skerry_cli, bot_file):
    bot_file("return 'end'")
    summary = skerry_cli("compare islet --games 2 --bots random --vary bot=random,mine.py:Mine --json").data
    assert [each["bots"] for each in summary["variants"]] == [["random"] * 2, ["mine.py:Mine", "random"]]


def test_modes_that_measure_different_things_can_be_compared(skerry_cli):
    summary = skerry_cli("compare islet --games 3 --bots random --vary players=1,2,3 --out a.csv --json").data
    assert figure(summary, "seat_wins", "2")["variant"] == "players=3"
    assert {row["measure"] for row in summary["differences"]} == {"actions", "turns", "moves"}
    assert len(lab.extract("a.csv", 5).result["heights"]) == 3


@pytest.mark.parametrize("players", [1, 2])
def test_a_tournament_ranks_a_player_above_an_idler(players):
    options = {"players": players, "eggs": 2}
    results = lab.tournament("islet", games=4, bots=[Idler, "greedy"], options=options, workers=1)
    best, worst = results.ratings
    assert (best["bot"], worst["bot"]) == ("greedy", "Idler")
    assert best["low"] < best["value"] == pytest.approx(-worst["value"])
    assert best["value"] > 100
    assert best["games"] == 4


def test_every_group_meets_on_deals_of_its_own(skerry_cli):
    skerry_cli("tournament islet --games 3 -o players=3 --bots random,random,random,random --out a.csv")
    rows = pd.read_csv("a.csv")
    assert (len(rows), rows["variant"].nunique(), rows["seed"].nunique()) == (12, 4, 12)


def test_python_gives_what_the_command_does(skerry_cli):
    results = lab.compare("survive", vary={"boats": [0, 2]}, games=3, bots="random", workers=1)
    printed = skerry_cli("compare survive --vary boats=0,2 --games 3 --bots random --json").data
    assert timeless(results.summary) == timeless(printed)
    for table in (results.figures, results.differences):
        assert pd.DataFrame(table).shape == pl.DataFrame(table).shape == (len(table), len(table[0]))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": "mine.py:Mine"}, "bots"),
        ({"bots": []}, "at least one bot"),
        ({"bots": "random", "boats": 2}, 'not "boats"'),
        ({"bots": "random", "out": 5}, "out"),
        ({"bots": "random", "scheduler": 5}, "scheduler"),
    ],
)
def test_python_refuses_bad_arguments(arguments, cause):
    with pytest.raises(skerry.BadOptions, match=cause):
        lab.simulate("survive", games=1, **arguments)


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("simulate survive --games 3 --seed 1 --bots random", "Where pawns die"),
        ("simulate islet --games 1 --seed 1 --bots random -o players=1", "too few games"),
        ("compare islet --vary reserve=4,2 --games 3 --seed 1 --bots random", "reserve=2"),
        ("tournament islet --games 2 --seed 1 --bots random,random", "Ratings"),
    ],
)
def test_a_report_stands_alone_and_says_how_it_was_made(skerry_cli, line, shown):
    assert skerry_cli(f"{line} --report a.html").status == 0
    page = Path("a.html").read_text(encoding="utf-8")
    assert f"skerry {line} --workers 1 --report a.html" in page
    assert f"Skerry {skerry.__version__}" in page
    assert shown in page
    assert "<svg" in page
    assert all(link.startswith(("#", "data:")) for link in re.findall(r'(?:href|src)="([^"]*)"', page))


def test_a_bots_name_stays_text(skerry_cli, bot_file):
    bot_file("return 'end'")
    name = "=<i>$x^$.py" if sys.platform != "win32" else "=$x^$.py"
    Path("mine.py").rename(name)
    assert (
        skerry_cli(f"simulate islet --games 1 --bots {name}:Mine,random --report a.html --out a.csv").status
        == 0
    )
    assert "<i>" not in Path("a.html").read_text(encoding="utf-8")
    assert pd.read_csv("a.csv")["bot_0"][0] == f"'{name}:Mine"


@pytest.mark.parametrize(
    ("module", "option", "extra"),
    [
        ("pyarrow", "--out a.parquet", "lab"),
        ("matplotlib", "--report a.html", "lab"),
        ("distributed", "--scheduler 127.0.0.1:1", "cluster"),
    ],
)
def test_a_missing_extra_says_what_to_install(skerry_cli, monkeypatch, module, option, extra):
    monkeypatch.setitem(sys.modules, module, None)
    done = skerry_cli(f"simulate islet --games 1 --bots random {option}")
    assert (done.status, done.out) == (2, "")
    assert f'pip install ".[{extra}]"' in done.err


def test_a_comparison_shows_every_seat(skerry_cli):
    shown = skerry_cli("compare islet -o players=3 --vary reserve=4,2 --bots random --games 4").out
    assert all(shown.count(f"Wins by seat: Player {number}") == 2 for number in (1, 2, 3))


def test_a_comparison_is_headed_by_what_varies_and_what_is_shared(skerry_cli):
    shown = skerry_cli("compare islet --vary effort=5,9 -o reserve=3 --bots random --games 2").out
    heading = (
        "The baseline, effort=5, is compared with effort=9. Played by random. Options: reserve=3. Seed: 1."
    )
    assert shown.splitlines()[1] == heading


@pytest.mark.parametrize("values", [range(2, 4), np.arange(2, 4), pd.Series([2, 3]), (np.int64(2), 3)])
def test_any_sequence_can_be_varied(values, tmp_path):
    vary = {"reserve": values, "effort": np.array([5]), "chaining": np.array([False])}
    results = lab.compare(
        "islet", vary=vary, games=np.int64(1), bots="random", workers=1, out=tmp_path / "a.csv"
    )
    labels = [variant["variant"] for variant in json.loads(json.dumps(results.summary))["variants"]]
    assert labels == [f"reserve={size} effort=5 chaining=false" for size in (2, 3)]
