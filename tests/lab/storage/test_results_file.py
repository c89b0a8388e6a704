"""Results files: any row replays, a run resumes, and nothing else is ever overwritten."""

import json
import os
from pathlib import Path

import pandas as pd
import pytest

import skerry
from skerry import lab
from skerry.lab.storage import parquet
from tests.lab.summaries import figure, timeless

FIXTURES = Path(__file__).parent.parent / "results"
COMPARE = "compare survive --vary boats=0,2 --bots random --json"
both_formats = pytest.mark.parametrize("name", ["a.csv", "a.parquet"])


def table(name):
    return pd.read_csv(name) if name.endswith(".csv") else pd.read_parquet(name)


@both_formats
@pytest.mark.parametrize("line", [COMPARE, "simulate islet -o players=1 --bots random --json"])
def test_more_games_go_on_from_those_that_are_there(skerry_cli, name, line):
    whole = skerry_cli(f"{line} --games 5 --out whole-{name}").data
    part = skerry_cli(f"{line} --games 3 --out {name}").data
    resumed = skerry_cli(f"{line} --games 5 --out {name}").data
    assert resumed["resumed"] == 3
    assert timeless(resumed) == timeless(whole)
    assert timeless(skerry_cli(f"{line} --games 3 --out {name}").data) == timeless(part)
    assert table(name).equals(table(f"whole-{name}"))
    assert sorted(path.name for path in Path().iterdir()) == [name, f"whole-{name}"]


@pytest.mark.parametrize("kept", [0.001, 0.1, 0.45, 0.6, 0.999])
def test_a_file_that_a_crash_cut_short_resumes(skerry_cli, kept):
    whole = skerry_cli(f"{COMPARE} --games 3 --out a.csv").data
    content = Path("a.csv").read_bytes()
    Path("a.csv").write_bytes(content[: max(content.index(b"\n") + 1, int(kept * len(content)))])
    assert timeless(skerry_cli(f"{COMPARE} --games 3 --out a.csv").data) == timeless(whole)
    assert Path("a.csv").read_bytes() == content


@pytest.mark.parametrize("taken_in", [0, 2])
def test_rows_that_a_crash_left_beside_a_parquet_file_are_kept(skerry_cli, taken_in):
    whole = skerry_cli(f"{COMPARE} --games 4 --out whole.parquet").data
    if taken_in:
        skerry_cli(f"{COMPARE} --games {taken_in} --out a.parquet")
    skerry_cli(f"{COMPARE} --games 3 --out a.csv")
    Path("a.csv").rename("a.parquet.partial")
    resumed = skerry_cli(f"{COMPARE} --games 4 --out a.parquet").data
    assert (resumed["resumed"], timeless(resumed)) == (3, timeless(whole))
    assert table("a.parquet").equals(table("whole.parquet"))


def test_a_parquet_file_is_written_a_little_at_a_time(skerry_cli, monkeypatch):
    monkeypatch.setattr(parquet, "_BYTES_AT_ONCE", 10_000)
    skerry_cli(f"{COMPARE} --games 6 --out a.parquet")
    assert parquet.pq.ParquetFile("a.parquet").num_row_groups > 1
    assert table("a.parquet")["row"].tolist() == list(range(12))


@both_formats
@pytest.mark.parametrize("change", ["--seed 2", "--effort 7", "-o hunters=all", "--vary actions=2"])
def test_another_experiments_file_is_left_alone(skerry_cli, name, change):
    skerry_cli(f"{COMPARE} --games 1 --out {name}")
    before = Path(name).read_bytes()
    done = skerry_cli(f"{COMPARE} --games 2 --out {name} {change}")
    assert (done.status, Path(name).read_bytes()) == (2, before)
    assert "holds something other than this experiment's games" in done.err


def test_a_file_with_a_row_taken_out_is_left_alone(skerry_cli):
    skerry_cli(f"{COMPARE} --games 2 --out a.csv")
    lines = Path("a.csv").read_bytes().splitlines(keepends=True)
    content = b"".join(lines[:2] + lines[3:])
    Path("a.csv").write_bytes(content)
    assert skerry_cli(f"{COMPARE} --games 2 --out a.csv").status == 2
    assert Path("a.csv").read_bytes() == content


def test_a_changed_bot_is_another_experiment(skerry_cli, bot_file):
    line = "simulate islet --games 1 --bots mine.py:Mine --out a.csv"
    bot_file("return 'end'")
    assert skerry_cli(line).status == 0
    bot_file("return 'END'")
    assert skerry_cli(line).status == 2


@both_formats
@pytest.mark.parametrize("content", [b"name,age\nAda,36\n", b"row", b"\xff\x00\x01" * 50])
def test_any_other_file_is_left_alone(skerry_cli, name, content):
    Path(name).write_bytes(content)
    for line in (f"{COMPARE} --games 1 --out {name}", f"extract {name} 0"):
        done = skerry_cli(line)
        assert (done.status, Path(name).read_bytes()) == (2, content)
        assert name in done.err
    assert [path.name for path in Path().iterdir()] == [name]


@both_formats
def test_a_row_becomes_a_saved_game(skerry_cli, name):
    skerry_cli(f"{COMPARE} --games 2 --out {name}")
    assert skerry_cli(f"extract {name} 3 --save game.json").status == 0
    game, row = skerry.load("game.json"), table(name).iloc[3]
    assert (len(game.moves), game.result["dead"]) == (row["moves"], row["dead"])
    assert game.position()["options"]["boats"] == 2
    assert skerry_cli(f"extract {name} 3").data == json.loads(Path("game.json").read_text())
    assert "already holds something else" in skerry_cli(f"extract {name} 2 --save game.json").err
    assert "has no row 4" in skerry_cli(f"extract {name} 4").err


@pytest.mark.parametrize(("encoding", "separator"), [("utf-8-sig", ","), ("utf-16", "\t"), ("cp1252", ";")])
def test_a_file_that_was_sorted_and_saved_again_still_replays(skerry_cli, encoding, separator):
    skerry_cli(f"{COMPARE} --games 2 --out a.csv")
    table("a.csv")[::-1].to_csv("b.CSV", encoding=encoding, sep=separator, lineterminator="\r\n")
    assert lab.extract("b.CSV", 1).moves == lab.extract("a.csv", 1).moves


@pytest.mark.parametrize("path", sorted(FIXTURES.iterdir()), ids=lambda path: path.name)
def test_files_of_every_release_replay(path):
    for _, row in table(str(path)).iterrows():
        game = lab.extract(path, row["row"])
        assert len(game.moves) == row["moves"]
        assert (0 in game.result["winners"]) == row["won_0"]


def as_a_spreadsheet_saves_it(frame, name, **settings):
    rounded = frame.assign(seed=[f"{float(seed):.14E}" for seed in frame["seed"]])
    rounded.to_csv(name, index=False, lineterminator="\r\n", **settings)


def test_a_file_whose_seeds_were_rounded_still_replays(skerry_cli):
    skerry_cli(f"{COMPARE} --games 2 --out a.csv")
    as_a_spreadsheet_saves_it(table("a.csv"), "b.csv")
    assert lab.extract("b.csv", 3).moves == lab.extract("a.csv", 3).moves
    as_a_spreadsheet_saves_it(table("a.csv").drop(columns="exact_seed"), "older.csv")
    assert "its seed was rounded" in skerry_cli("extract older.csv 3").err


@pytest.mark.parametrize(
    "save",
    [
        lambda: Path("b.csv").write_bytes(Path("a.csv").read_bytes().replace(b"\n", b"\r\n")),
        lambda: as_a_spreadsheet_saves_it(table("a.csv"), "b.csv", encoding="utf-8-sig", sep=";"),
        lambda: as_a_spreadsheet_saves_it(table("a.csv"), "b.csv", encoding="utf-16", sep="\t"),
        lambda: as_a_spreadsheet_saves_it(table("a.csv").drop(columns="exact_seed"), "b.csv"),
    ],
)
def test_a_file_that_was_saved_again_resumes(skerry_cli, save):
    skerry_cli(f"{COMPARE} --games 2 --out a.csv")
    save()
    assert [
        skerry_cli(f"{COMPARE} --games 3 --out {name}").data["resumed"] for name in ("a.csv", "b.csv")
    ] == [2, 2]
    assert Path("b.csv").read_bytes() == Path("a.csv").read_bytes()


@pytest.mark.parametrize("change", [lambda frame: frame[::-1], lambda frame: frame.assign(notes="mine")])
def test_a_file_that_was_sorted_or_added_to_is_left_alone(skerry_cli, change):
    skerry_cli(f"{COMPARE} --games 2 --out a.csv")
    as_a_spreadsheet_saves_it(change(table("a.csv")), "a.csv")
    before = Path("a.csv").read_bytes()
    assert (skerry_cli(f"{COMPARE} --games 3 --out a.csv").status, Path("a.csv").read_bytes()) == (2, before)


@both_formats
@pytest.mark.parametrize("cut", [0, 40])
def test_a_file_from_before_exact_seeds_resumes(skerry_cli, name, cut):
    line = "simulate survive --bots random --json"
    skerry_cli(f"{line} --games 3 --out whole-{name}")
    older = table(f"whole-{name}")[:2].drop(columns="exact_seed")
    if name.endswith(".csv"):
        content = older.to_csv(index=False).encode()
        Path(name).write_bytes(content[: len(content) - cut])
    else:
        parquet.pq.write_table(parquet.pq.read_table(f"whole-{name}")[:2].drop_columns("exact_seed"), name)
    resumed = skerry_cli(f"{line} --games 3 --out {name}").data["resumed"]
    assert resumed == (1 if cut and name.endswith(".csv") else 2)
    assert table(name).equals(table(f"whole-{name}"))


def test_the_first_releases_experiment_is_this_ones(skerry_cli):
    Path("a.csv").write_bytes((FIXTURES / "1-survive.csv").read_bytes())
    assert skerry_cli("simulate survive --bots random --games 3 --out a.csv --json").data["resumed"] == 2


def test_a_file_of_an_earlier_strong_bot_is_not_resumed(skerry_cli):
    content = (FIXTURES / "2-survive-strong.csv").read_bytes()
    Path("a.csv").write_bytes(content)
    refused = skerry_cli("simulate survive --bots strong --effort 1 --games 2 --out a.csv")
    assert "a.csv was played by the bots of another release" in refused.err
    assert (refused.status, Path("a.csv").read_bytes()) == (2, content)


@pytest.mark.parametrize(("name", "game"), [("2-islet.csv", "islet"), ("2-survive.parquet", "survive")])
def test_a_file_from_before_actions_were_counted_resumes(skerry_cli, name, game):
    Path(name).write_bytes((FIXTURES / name).read_bytes())
    line = f"simulate {game} --bots random --games 5 --out"
    whole = skerry_cli(f"{line} whole-{name} --json").data
    resumed = skerry_cli(f"{line} {name} --json").data
    assert (resumed["resumed"], figure(resumed, "turns")) == (2, figure(whole, "turns"))
    assert figure(resumed, "actions", "walk")["games"] == 3
    assert "Actions in a game: not every game was measured" in skerry_cli(f"{line} {name}").out
    before = table(str(FIXTURES / name))
    pd.testing.assert_frame_equal(table(name)[before.columns][:2], before)
    pd.testing.assert_frame_equal(table(name)[2:], table(f"whole-{name}")[2:], check_dtype=False)


def test_a_parquet_file_may_be_in_a_folder_that_looks_like_an_address(skerry_cli):
    Path("run-12:00").mkdir()
    for games in (1, 2):
        assert skerry_cli(f"{COMPARE} --games {games} --out run-12:00/a.parquet").data["resumed"] == games - 1
    assert lab.extract("run-12:00/a.parquet", 3).result


def test_a_parquet_file_is_on_the_disk_before_its_journal_is_emptied(skerry_cli, monkeypatch):
    synced = []
    monkeypatch.setattr(
        os,
        "fsync",
        lambda _file: synced.append(
            (Path("a.parquet").exists(), Path("a.parquet.partial").stat().st_size > 0)
        ),
    )
    skerry_cli(f"{COMPARE} --games 1 --out a.parquet")
    assert synced == [(False, True), (True, True)]
