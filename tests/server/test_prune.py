"""`skerry prune`."""

import sqlite3
import time
from contextlib import closing

import pytest

from skerry.cli import main
from skerry.server.store.folder import occupying
from skerry.server.store.schema import DATABASE
from tests.server.test_store import VERSIONS, execute

FINISHED, OLD, RECENT = "f281c55a6e992e3ed782", "5d3b29d3b39146dbafd2", "cd6ad59229e199b1d78d"


@pytest.fixture
def prune(tmp_path):
    """On three games, of which all but one were last played 400 days ago."""
    ages = f"UPDATE rooms SET updated = {time.time()} - (id != '{RECENT}') * 400 * 86400"
    execute(tmp_path / DATABASE, (VERSIONS / "1.sql").read_text() + ages)
    return lambda *arguments: main(["--lang", "en", "prune", "--data-dir", str(tmp_path), *arguments])


@pytest.mark.parametrize(
    ("arguments", "left"),
    [
        ("--older-than 401 --unfinished", {FINISHED, OLD, RECENT}),
        ("--older-than 399", {OLD, RECENT}),
        ("--older-than 399 --unfinished", {RECENT}),
    ],
)
def test_only_what_was_asked_for_goes_and_all_of_it(prune, tmp_path, arguments, left):
    assert prune(*arguments.split()) == 0
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        for column in ("id FROM rooms", "room FROM starts", "room FROM batches", "room FROM holders"):
            assert {room for (room,) in database.execute(f"SELECT {column}")} == left


@pytest.mark.parametrize("arguments", ["", "--dry-run", "--older-than 30 --dry-run"])
def test_a_dry_run_lists_and_changes_nothing_even_beside_a_server(prune, tmp_path, capsys, arguments):
    before = (tmp_path / DATABASE).read_bytes()
    with occupying(tmp_path):
        assert prune(*arguments.split()) == 0
    said = capsys.readouterr().out
    assert (FINISHED in said, OLD in said, "1 game would be" in said) == (True, False, True)
    assert (tmp_path / DATABASE).read_bytes() == before


def test_nothing_goes_from_under_a_server_nor_for_a_wrong_age(prune, tmp_path, capsys):
    with occupying(tmp_path):
        assert prune("--older-than", "1") == 2
    assert "stop it first" in capsys.readouterr().err
    assert prune("--older-than", "-1") == 2
    assert "--older-than" in capsys.readouterr().err
