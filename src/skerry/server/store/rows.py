"""Rooms as rows: the statements that store a change, and the queries that read rooms back.

The SQL table `batches` has a row for each play.
"""

import json
import sqlite3
import time
from collections.abc import Iterable, Iterator
from itertools import starmap

from skerry.rooms.listing import Summary
from skerry.rooms.saved import Saved, Stored
from skerry.rooms.store import Change, Dates
from skerry.server.store.database import Statement


def statements(change: Change) -> Iterator[Statement]:
    saved = change.after
    if change.before is None:
        yield from _created(saved)
    elif change.plays_added > 0:
        # A write that was reported as failed may yet have reached the disk; the next takes its place.
        yield "INSERT OR REPLACE INTO batches VALUES (?, ?, ?)", (saved.id, *saved.last_play())
    elif change.plays_added < 0:
        yield "DELETE FROM batches WHERE room = ? AND at >= ?", (saved.id, len(saved.match.steps))
    if change.reseats:
        yield from _seated(saved)
    if change.moves_on:
        yield _status(saved)


def put(saved: Saved, dates: Dates) -> list[Statement]:
    return [
        *deleted(saved.id),
        *statements(Change(None, saved)),
        ("DELETE FROM batches WHERE room = ?", (saved.id,)),
        (
            "INSERT INTO batches SELECT ?, json_extract(value, '$[0]'), json_extract(value, '$[1]') "
            "FROM json_each(?)",
            (saved.id, json.dumps(saved.every_play())),
        ),
        ("UPDATE rooms SET (created, updated) = (?, ?) WHERE id = ?", (*dates, saved.id)),
    ]


def deleted(room_id: str) -> list[Statement]:
    return [("DELETE FROM rooms WHERE id = ?", (room_id,))]


def disowned(room_id: str, digests: Iterable[str]) -> list[Statement]:
    return [("DELETE FROM holders WHERE digest = ? AND room = ?", (digest, room_id)) for digest in digests]


def _created(saved: Saved) -> list[Statement]:
    start, entries = saved.start_and_entries()
    options = json.dumps(saved.match.view(None)["options"])
    return [
        (
            "INSERT INTO rooms VALUES (?, ?, ?, '', ?, 0, 0, 0, NULL, NULL, 0)",
            (saved.id, saved.match.ruleset.name, options, time.time()),
        ),
        ("INSERT INTO starts VALUES (?, ?)", (saved.id, start)),
        (  # A play for each step. As one statement, a long game keeps other moves waiting far less.
            "INSERT INTO batches SELECT ?, key, "
            "CASE type WHEN 'text' THEN json_array(value) ELSE '[' || value || ']' END FROM json_each(?)",
            (saved.id, json.dumps(entries)),
        ),
    ]


def _seated(saved: Saved) -> list[Statement]:
    seating = json.dumps(saved.seating.to_json())
    return [
        ("UPDATE rooms SET seating = ?, bot_due = ? WHERE id = ?", (seating, bool(saved.bot_due), saved.id)),
        ("DELETE FROM holders WHERE room = ?", (saved.id,)),
        *(("INSERT INTO holders VALUES (?, ?)", (digest, saved.id)) for digest in saved.seating.digests),
    ]


def _status(saved: Saved) -> Statement:
    turn, result = saved.match.state.turn, json.dumps(saved.result) if saved.over else None
    return (
        "UPDATE rooms SET (updated, revision, turn, to_move, result, bot_due) = (?, ?, ?, ?, ?, ?) "
        "WHERE id = ?",
        (time.time(), saved.revision, turn, saved.to_move, result, bool(saved.bot_due), saved.id),
    )


def fetch(database: sqlite3.Connection, room_id: str) -> Stored | None:
    query = "SELECT seating, revision, record FROM rooms LEFT JOIN starts ON room = id WHERE id = ?"
    if not (room := database.execute(query, (room_id,)).fetchone()):
        return None
    plays = database.execute("SELECT at, entries FROM batches WHERE room = ? ORDER BY at", (room_id,))
    return Stored(room_id, room["seating"], room["revision"], room["record"], plays.fetchall())


def size(database: sqlite3.Connection) -> int:
    """The bytes in use. The file keeps the pages of deleted games, for new ones."""
    query = """SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return int(database.execute(query).fetchone()[0])


def count(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(*) FROM rooms").fetchone()[0])


def with_a_bot_due(database: sqlite3.Connection) -> list[str]:
    return [row["id"] for row in database.execute("SELECT id FROM rooms WHERE bot_due")]


def opened_by(database: sqlite3.Connection, digests: Iterable[str]) -> Iterable[Summary]:
    query = """SELECT id, game, options, seating, turn, to_move, result, created, updated FROM rooms
        WHERE id IN (SELECT room FROM holders WHERE digest IN (SELECT value FROM json_each(?)))
        ORDER BY updated DESC"""
    return starmap(Summary, database.execute(query, (json.dumps(list(digests)),)).fetchall())
