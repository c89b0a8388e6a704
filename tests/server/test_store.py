"""Restarts, full disks, damage, versions and backups."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from scripts.hosting.harness import bearer
from skerry.cli import main
from skerry.rooms.refusals import CannotServe, Refusal
from skerry.server.store import schema
from skerry.server.store.database import Database
from skerry.server.store.schema import DATABASE, MIGRATIONS, open_database, uri_of, version_of
from tests.server.rig import Room, Site, refusal

VERSIONS = Path(__file__).parent / "databases"
FIXTURE_HOST = "f" * 32
"""The host's token in every room of those databases."""


def execute(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def backup(folder, *arguments):
    return main(["--lang", "en", "backup", "--data-dir", str(folder), *map(str, arguments)])


def test_a_commit_waits_for_the_disk(tmp_path):
    with closing(open_database(tmp_path / DATABASE)) as database:
        assert database.execute("SELECT * FROM pragma_synchronous, pragma_journal_mode").fetchone() == (
            2,
            "wal",
        )


def test_a_full_disk_refuses_the_move_and_keeps_the_game(own_site):
    site = own_site()
    room = site.room(game="survive", seed=1)
    watcher, database = room.browser(), site.backend.store.database
    site.wait_for(database.write([("CREATE TABLE ballast (weight)", ())]))
    heavy = (
        "CREATE TRIGGER heavy AFTER INSERT ON batches BEGIN INSERT INTO ballast VALUES (zeroblob(9999)); END"
    )
    site.wait_for(database.write([(heavy, ()), ("PRAGMA max_page_count = 1", ())]))
    before = room.state(0)
    reply = room.move(0, before["legal_moves"][0])
    assert refusal(reply) == (507, "not_stored")
    assert "full" in reply.json()["message"]
    assert (room.state(0), watcher.game["revision"]) == (before, 0)
    site.wait_for(database.write([("PRAGMA max_page_count = 100000", ())]))
    after = room.move(0, before["legal_moves"][0]).json()
    site.restart()
    assert (room.state(0), after["revision"]) == (after, 1)


def test_a_write_that_fails_does_not_take_its_neighbours_with_it(tmp_path):
    async def write_together():
        database = Database(tmp_path / DATABASE)
        await database.write([("CREATE TABLE numbers (n UNIQUE)", ())])
        changes = [[("INSERT INTO numbers VALUES (?)", (n,)) for n in some] for some in ([1], [2, 1], [3])]
        outcomes = await asyncio.gather(*map(database.write, changes), return_exceptions=True)
        stored = await database.read(lambda reader: [n for (n,) in reader.execute("SELECT n FROM numbers")])
        await database.close()
        return [outcome is None for outcome in outcomes], stored

    assert asyncio.run(write_together()) == ([True, False, True], [1, 3])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE batches SET entries = '[\"fly\"]' WHERE room = '{}'",
        "DELETE FROM batches WHERE at = 0 AND room = '{}'",
        "DELETE FROM starts WHERE room = '{}'",
        "UPDATE rooms SET seating = 'x', bot_due = 1 WHERE id = '{}'",
    ],
)
def test_one_damaged_game_does_not_stop_the_rest(own_site, tmp_path, caplog, damage):
    site = own_site()
    damaged, sound = site.room(), site.room()
    damaged.move(0, "end")
    damaged.move(1, "end")
    execute(tmp_path / DATABASE, damage.format(damaged.id))
    site.restart()
    assert refusal(damaged.get()) == (500, "damaged_game")
    assert damaged.id in caplog.text
    assert sound.move(0, "end").status_code == 200
    site.http.delete(f"/_/rooms/{damaged.id}", headers=bearer(damaged.host))
    assert [game["id"] for game in site.listed(damaged.host, sound.host)] == [sound.id]


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_database_of_every_version_opens_and_plays_on(own_site, tmp_path, version):
    execute(tmp_path / DATABASE, (VERSIONS / f"{version}.sql").read_text())
    assert version_of(tmp_path / DATABASE) == version
    site = own_site()
    rooms = {game["label"]: Room(site, game["id"], [], FIXTURE_HOST) for game in site.listed(FIXTURE_HOST)}
    assert rooms["finished"].state()["result"]["winners"] == [0, 1]
    assert [seat["kind"] for seat in rooms["mixed"].hosted().table["seats"]] == ["human", "open", "greedy"]
    real_table = rooms["manual"].hosted()
    real_table.undo()
    real_table.play("value b0 5")
    assert rooms["manual"].state()["view"]["hands"] == [["wind"]]


def test_what_version_2_added_is_still_there(own_site, tmp_path):
    lender, loser, remover, cookie = (letter * 32 for letter in "edcb")
    execute(tmp_path / DATABASE, (VERSIONS / "2.sql").read_text())
    site = own_site()
    held = site.http.post(
        "/_/device", json={"tokens": []}, headers={"Cookie": f"skerry-device={cookie}"}
    ).json()
    assert (sorted(held["rooms"].values()), held["tallied"]) == ([[loser], [lender]], [remover])
    (given_up,), (lent,) = site.listed(loser), site.listed(lender)
    assert (given_up["conceded"], given_up["resigned"], given_up["result"]["winners"]) == (True, [0], [1])
    assert lent["origin"] == "position"
    returning = Room(site, lent["id"], []).browser(lender)
    returning.do("take_back")
    assert (returning.table["held"], returning.table["seats"][0]["name"]) == ([0], "Norte")


def test_a_migration_happens_whole_or_not_at_all(tmp_path, monkeypatch):
    path, addition = tmp_path / DATABASE, "ALTER TABLE rooms ADD COLUMN note;"
    open_database(path).close()
    monkeypatch.setattr(schema, "MIGRATIONS", (*MIGRATIONS, f"{addition} SELECT nonsense"))
    with pytest.raises(CannotServe, match="nonsense"):
        open_database(path)
    assert version_of(path) == len(MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", (*MIGRATIONS, addition))
    open_database(path).close()
    assert version_of(path) == len(MIGRATIONS) + 1


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 999"), "a newer Skerry wrote"),
        (lambda path: execute(path, "PRAGMA application_id = 1"), "is not a Skerry database"),
        (lambda path: path.write_text("a shopping list" * 100), "cannot be used"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, spoil, complaint):
    path = tmp_path / DATABASE
    open_database(path).close()
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(CannotServe, match=complaint):
        Site(tmp_path).start()
    assert backup(tmp_path / "other", "--restore", path) == 2
    assert path.read_bytes() == before


def spoil_first_page(path, name):
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = database.execute(query, (name,)).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"?" * size)


@pytest.mark.parametrize("name", ["rooms", "sqlite_autoindex_rooms_1", "rooms_with_a_bot_due", "holders"])
def test_damaged_pages_are_named_at_start_and_left_as_they_are(tmp_path, capsys, name):
    path = tmp_path / DATABASE
    execute(path, (VERSIONS / "1.sql").read_text())
    spoil_first_page(path, name)
    before = path.read_bytes()
    assert main(["--lang", "en", "serve", "--no-browser", "--port", "0", "--data-dir", str(tmp_path)]) == 2
    assert "is damaged" in capsys.readouterr().err
    assert path.read_bytes() == before


def test_damaged_pages_of_moves_stop_only_their_games(own_site, tmp_path):
    execute(tmp_path / DATABASE, (VERSIONS / "1.sql").read_text())
    spoil_first_page(tmp_path / DATABASE, "batches")
    site = own_site()
    (game, *_others) = site.listed(FIXTURE_HOST)
    assert refusal(Room(site, game["id"], []).get()) == (500, "damaged_game")


def test_a_locked_database_is_tried_once_for_all_who_wait(tmp_path):
    async def write_together():
        database, statements = Database(tmp_path / DATABASE), []
        database._writer.set_trace_callback(statements.append)
        change = [("DELETE FROM rooms", ())]
        with closing(sqlite3.connect(tmp_path / DATABASE)) as stranger:
            stranger.execute("BEGIN IMMEDIATE")
            outcomes = await asyncio.gather(*map(database.write, [change] * 5), return_exceptions=True)
        assert statements == ["BEGIN IMMEDIATE"]
        assert database._writer.execute("PRAGMA busy_timeout").fetchone()[0] <= 500
        assert all(isinstance(each, Refusal) and "locked" in each.message for each in outcomes)
        await database.write(change)
        await database.close()

    asyncio.run(write_together())


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\family\skerry.db"), "file:////nas/family/skerry.db"),
        (PureWindowsPath(r"C:\Mis juegos\#1.db"), "file:///C:/Mis%20juegos/%231.db"),
        (PurePosixPath("/data/año?.db"), "file:///data/a%C3%B1o%3F.db"),
    ],
)
def test_a_path_becomes_a_uri_with_no_host(path, uri):
    assert uri_of(path) == uri
