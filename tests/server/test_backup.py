"""`skerry backup`."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from skerry.server.store.folder import occupying
from skerry.server.store.schema import DATABASE, MIGRATIONS, open_database, version_of
from tests.server.rig import Site
from tests.server.test_store import VERSIONS, backup, execute


def test_a_backup_of_a_running_server_restores_it_as_it_was(tmp_path, capsys):
    folder, copy = tmp_path / "data", tmp_path / "copy #1?.db"
    with occupying(folder):
        site = Site(folder).start()
        try:
            room = site.room()
            room.move(0, "end")
            then = room.state(1)
            assert backup(folder, copy) == 0
            room.move(1, "end")
            assert backup(folder, "--restore", copy) == 2
            assert "stop it first" in capsys.readouterr().err
        finally:
            site.stop()
    assert backup(folder, "--restore", copy) == 0
    (replaced,) = folder.glob("replaced-*.db")
    with closing(sqlite3.connect(replaced)) as database:
        assert database.execute("SELECT revision FROM rooms").fetchall() == [(2,)]
    site.start()
    try:
        assert room.state(1) == then
    finally:
        site.stop()


@pytest.mark.parametrize("target", [DATABASE, f"{DATABASE}-wal", ".", "missing/copy.db"])
def test_a_backup_goes_only_where_it_does_no_harm(tmp_path, capsys, target):
    open_database(tmp_path / DATABASE).close()
    assert backup(tmp_path, tmp_path / target) == 2
    assert str(tmp_path) in capsys.readouterr().err
    assert version_of(tmp_path / DATABASE) == len(MIGRATIONS)


def test_there_is_no_backup_of_nothing(tmp_path, capsys):
    assert backup(tmp_path, tmp_path / "copy.db") == 2
    assert "there are no games" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.fixture
def folder(tmp_path):
    """A server's, with a few games."""
    (tmp_path / "data").mkdir()
    execute(tmp_path / "data" / DATABASE, (VERSIONS / "1.sql").read_text())
    open_database(tmp_path / "data" / DATABASE).close()
    return tmp_path / "data"


def games_in(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM rooms").fetchone()[0]


@pytest.mark.parametrize("since", ["DELETE FROM rooms WHERE game = 'islet'", "DELETE FROM rooms"])
def test_an_earlier_backup_of_the_same_games_or_of_none_is_replaced(folder, tmp_path, since):
    assert backup(folder, tmp_path / "copy.db") == 0
    execute(tmp_path / "copy.db", since)
    assert backup(folder, tmp_path / "copy.db") == 0
    assert games_in(tmp_path / "copy.db") == 3


def other_games(folder, target):
    backup(folder, target)
    execute(target, "UPDATE rooms SET id = 'other ' || id")


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda _folder, target: target.write_text("a shopping list"), "not a Skerry backup"),
        (lambda _folder, target: execute(target, "CREATE TABLE rooms (id)"), "not a Skerry backup"),
        (lambda folder, target: shutil.copy(folder / DATABASE, target), "not a Skerry backup"),
        (other_games, "--restore"),
    ],
)
def test_any_other_file_is_replaced_only_by_force(folder, tmp_path, capsys, make, complaint):
    target = tmp_path / "precious"
    make(folder, target)
    before = target.read_bytes()
    assert backup(folder, target) == 2
    assert complaint in capsys.readouterr().err
    assert target.read_bytes() == before
    assert backup(folder, target, "--force") == 0
    assert (target.read_bytes() != before, games_in(target)) == (True, 3)


def test_a_new_server_does_not_overwrite_the_backup_that_it_was_to_restore(folder, tmp_path):
    backup(folder, tmp_path / "copy.db")
    open_database(tmp_path / DATABASE).close()
    assert backup(tmp_path, tmp_path / "copy.db") == 2
    assert backup(tmp_path, tmp_path / DATABASE, "--force") == 2
    assert games_in(tmp_path / "copy.db") == 3
