"""Set-up hooks, users' measures, and positions that are varied."""

import json
import statistics
import threading
from functools import partial
from pathlib import Path

import pandas as pd
import pytest

import skerry
from skerry import lab
from skerry.core.game import match_of
from tests.lab.summaries import figure, timeless

SOURCE = """
def gift(position):
    position["seats"][0]["cards"] = {"sand": 3}
    return position

def thirds(game):
    return len(game.moves) / 3
"""


def start_of(path, row):
    match = match_of(lab.extract(path, row))
    return match.ruleset.write_position(match.start)


def give(count, position):
    position["seats"][0]["cards"] = {"sand": count}
    return position


def simulate(game="islet", **keywords):
    return lab.simulate(game, **{"games": 2, "bots": "random", "workers": 1} | keywords)


def test_a_hook_is_varied_over_the_same_deals_and_rows_replay_without_it(skerry_cli):
    Path("my.py").write_text(SOURCE)
    line = "compare islet --bots random --games 3 --vary setup=none,my.py:gift --measure my.py:thirds --json"
    summary = skerry_cli(f"{line} --out a.csv").data
    assert [each["variant"] for each in summary["variants"]] == ["setup=none", "setup=my.py:gift"]
    assert timeless(skerry_cli(f"{line} --out a.csv").data) == timeless(summary)
    Path("my.py").write_text(SOURCE.replace('"sand": 3', '"sand": 2'))
    assert "holds something other" in skerry_cli(f"{line} --out a.csv").err
    Path("my.py").unlink()
    starts = [start_of("a.csv", row) for row in range(6)]
    assert starts[0] != starts[2]
    assert [give(3, start) for start in starts[::2]] == starts[1::2] != [start_of("a.csv", 0)] * 3
    rows = pd.read_csv("a.csv")
    assert [len(lab.extract("a.csv", row).moves) for row in range(6)] == rows["moves"].tolist()
    change = figure(summary, "own_thirds", table="differences")["value"]
    assert change == pytest.approx(figure(summary, "moves", table="differences")["value"] / 3)


@pytest.mark.parametrize(("game", "bots"), [("islet", "novice"), ("survive", "random")])
def test_a_hook_that_changes_nothing_changes_no_game(game, bots):
    plain, hooked = (simulate(game, bots=bots, setup=setup) for setup in (None, lambda position: position))
    assert plain.figures == hooked.figures


@pytest.mark.parametrize(
    "hook_for", [lambda count: lambda position: give(count, position), lambda count: partial(give, count)]
)
def test_a_hook_over_another_number_is_another_experiment(tmp_path, hook_for):
    out = tmp_path / "a.csv"
    assert [simulate(setup=hook_for(1), out=out).summary["resumed"] for _time in range(2)] == [0, 2]
    with pytest.raises(skerry.BadOptions, match="holds something other"):
        simulate(setup=hook_for(2), out=out)


def test_a_lambda_is_known_by_its_own_words_alone(tmp_path):
    out = tmp_path / "a.csv"
    simulate(setup=lambda position: give(1, position), out=out)
    assert simulate(setup=lambda position: give(1, position), out=out, games=3).summary["resumed"] == 2
    with pytest.raises(skerry.BadOptions, match="holds something other"):
        simulate(setup=lambda position: give(2, position), out=out)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (lambda position: 1 / 0, r"game 0 \(seed \d+\): the set-up hook <lambda> raised ZeroDivisionError"),
        (lambda position: None, "the set-up hook <lambda> gave a bad position: .*an object"),
        (lambda position: give(13, position), "gave a bad position: seats"),
        (lambda position: position | {"options": {"chaining": False}}, "its options have changed"),
        (lambda position: position | {"turn": 9, "last_turn": 8}, "the game is over"),
        (lambda position: skerry.new_game("survive").position(), "gave a bad position: game"),
        (lambda position: threading.Event().wait(), "the set-up hook <lambda> gave no answer in 1 s"),
        ("gift", "setup: expected a function"),
        ("absent.py:gift", "absent.py: the file cannot be read"),
    ],
)
def test_a_hook_that_goes_wrong_is_named(setup, cause):
    with pytest.raises(skerry.SkerryError, match=cause):
        simulate(setup=setup, timeout=1 if "no answer" in cause else None)


@pytest.mark.parametrize(
    ("measures", "cause"),
    [
        ({"mine": lambda game: game.nothing}, "game 0 .*: the measure <lambda> raised AttributeError"),
        ({"mine": lambda game: "many"}, 'gave "many", which is neither'),
        ({"mine": lambda game: float("nan")}, "gave NaN"),
        ({"a,b": len}, "expected a name"),
        ([len], "measures: expected an object"),
    ],
)
def test_a_measure_that_goes_wrong_is_named(measures, cause):
    with pytest.raises(skerry.SkerryError, match=cause):
        simulate(measures=measures)


@pytest.mark.parametrize(("bots", "name"), [("random", "a.parquet"), ("novice", "a.csv")])
def test_a_measure_gets_each_finished_game_and_may_skip_it(tmp_path, bots, name):
    def odd_sevenths(game):
        assert game.result
        return len(game.moves) / 7 if len(game.moves) % 2 else None

    def spoils(game):
        game.play("end") if not game.result else match_of(game).rewind(0)
        return True

    settings = {
        "games": 6,
        "bots": bots,
        "measures": {"a": spoils, "b": odd_sevenths},
        "out": tmp_path / name,
    }
    first, resumed = (simulate(**settings).summary for _time in range(2))
    values = [odd_sevenths(lab.extract(tmp_path / name, row)) for row in range(6)]
    values = [value for value in values if value is not None]
    found = figure(first, "own_b")
    assert (found["games"], found["value"]) == (len(values), pytest.approx(statistics.mean(values)))
    assert 0 < len(values) < 6
    assert (resumed["resumed"], timeless(resumed)) == (6, timeless(first))


def test_positions_are_varied(skerry_cli):
    for name, players in (("a", 2), ("b", 3)):
        Path(f"{name}.json").write_text(
            json.dumps(skerry.new_game("islet", seed=1, players=players).position())
        )
    line = "compare islet --bots random --games 2 --vary start=a.json,b.json,none --out a.csv --json"
    labels = [each["variant"] for each in skerry_cli(line).data["variants"]]
    assert labels == ["start=a.json", "start=b.json", "start=none"]
    assert start_of("a.csv", 0) == start_of("a.csv", 3) == json.loads(Path("a.json").read_text())
    assert start_of("a.csv", 1) == json.loads(Path("b.json").read_text())
    Path("b.json").write_text('{"game": "islet"}')
    assert "b.json" in skerry_cli(line).err
