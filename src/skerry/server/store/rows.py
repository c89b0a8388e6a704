"""Rooms as rows: the statements that store each kind of change, and the queries that read them back."""

import json
import logging
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass

from skerry import games
from skerry.core.errors import BadRecord
from skerry.core.io.fields import Json
from skerry.core.match import Match
from skerry.core.record import replay_entries, write_record
from skerry.rooms.pacing import Pacer
from skerry.rooms.resignation import result_of, stand_in
from skerry.rooms.seating import Seating
from skerry.rooms.tokens import Keys
from skerry.server.store.database import Statement

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Saved:
    """All that is stored of a room."""

    id: str
    table: Seating
    match: Match
    batches: tuple[int, ...]
    """The step at which each batch begins."""
    revision: int = 0

    @classmethod
    def new(cls, room_id: str, table: Seating, match: Match) -> "Saved":
        match.names = table.names
        return cls(room_id, table, match, tuple(range(len(match.steps))))

    @property
    def over(self) -> bool:
        return self.table.conceded or self.match.over

    @property
    def to_move(self) -> int | None:
        return None if self.over else self.match.to_move

    @property
    def result(self) -> Json | None:
        return result_of(self.table, self.match)

    @property
    def bot_due(self) -> str | None:
        """The name of the bot that has to decide, if one has."""
        if self.to_move is None:
            return None
        seat = self.table.seats[self.to_move]
        return stand_in(self.match) if seat.resigned else seat.kind if seat.is_bot else None


def created(saved: Saved) -> list[Statement]:
    match = saved.match
    start: Json = write_record(match)
    moves, start["moves"] = start["moves"], []
    start.pop("names", None)
    options = json.dumps(match.view(None)["options"])
    return [
        (
            "INSERT INTO rooms VALUES (?, ?, ?, '', ?, 0, 0, 0, NULL, NULL, 0)",
            (saved.id, match.ruleset.name, options, time.time()),
        ),
        ("INSERT INTO starts VALUES (?, ?)", (saved.id, json.dumps(start))),
        (  # A batch for each step. As one statement, a long game keeps other moves waiting far less.
            "INSERT INTO batches SELECT ?, key, "
            "CASE type WHEN 'text' THEN json_array(value) ELSE '[' || value || ']' END FROM json_each(?)",
            (saved.id, json.dumps(moves)),
        ),
        *seated(saved),
        _status(saved),
    ]


def played(saved: Saved) -> list[Statement]:
    return [_batch(saved, saved.batches[-1], len(saved.match.steps)), _status(saved)]


def undone(saved: Saved) -> list[Statement]:
    return [
        ("DELETE FROM batches WHERE room = ? AND at >= ?", (saved.id, len(saved.match.steps))),
        _status(saved),
    ]


def seated(saved: Saved) -> list[Statement]:
    seating = json.dumps(saved.table.to_json())
    return [
        ("UPDATE rooms SET seating = ?, bot_due = ? WHERE id = ?", (seating, bool(saved.bot_due), saved.id)),
        ("DELETE FROM holders WHERE room = ?", (saved.id,)),
        *(("INSERT INTO holders VALUES (?, ?)", (digest, saved.id)) for digest in saved.table.digests),
    ]


def resigned(saved: Saved) -> list[Statement]:
    return [*seated(saved), _status(saved)]


def deleted(room_id: str) -> list[Statement]:
    return [("DELETE FROM rooms WHERE id = ?", (room_id,))]


def disowned(room_id: str, keys: Keys) -> list[Statement]:
    """Take a game off the lists of these tokens' holder."""
    return [("DELETE FROM holders WHERE digest = ? AND room = ?", (digest, room_id)) for digest in keys]


def _batch(saved: Saved, at: int, end: int) -> Statement:
    entries = json.dumps([step.entry for step in saved.match.steps[at:end]])
    # A write that was reported as failed may yet have reached the disk; the next takes its place.
    return "INSERT OR REPLACE INTO batches VALUES (?, ?, ?)", (saved.id, at, entries)


def _status(saved: Saved) -> Statement:
    turn, result = saved.match.state.turn, json.dumps(saved.result) if saved.over else None
    return (
        "UPDATE rooms SET (updated, revision, turn, to_move, result, bot_due) = (?, ?, ?, ?, ?, ?) "
        "WHERE id = ?",
        (time.time(), saved.revision, turn, saved.to_move, result, bool(saved.bot_due), saved.id),
    )


def fetch(database: sqlite3.Connection, room_id: str) -> tuple[sqlite3.Row | None, list[sqlite3.Row]]:
    """A room's row, and those of its batches."""
    room = "SELECT id, seating, revision, record FROM rooms LEFT JOIN starts ON room = id WHERE id = ?"
    batches = "SELECT at, entries FROM batches WHERE room = ? ORDER BY at"
    return database.execute(room, (room_id,)).fetchone(), database.execute(batches, (room_id,)).fetchall()


async def replayed(room: sqlite3.Row, batches: list[sqlite3.Row], pacer: Pacer) -> Saved:
    """What `fetch` gave, with every move checked. Damage can raise anything."""
    table, starts = Seating.from_json(json.loads(room["seating"])), []
    match = games.match_from_record(json.loads(room["record"]))
    match.names = table.names
    async for at, entries in pacer.paced(batches):
        if at != len(match.steps):
            raise BadRecord(f"the batch at step {at} does not follow step {len(match.steps)}")
        replay_entries(match, json.loads(entries))
        starts.append(at)
    return Saved(room["id"], table, match, tuple(starts), room["revision"])


def size(database: sqlite3.Connection) -> int:
    """The bytes in use. The file keeps the pages of deleted games, for new ones."""
    query = """SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return int(database.execute(query).fetchone()[0])


def count(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(*) FROM rooms").fetchone()[0])


def with_a_bot_due(database: sqlite3.Connection) -> list[str]:
    return [row["id"] for row in database.execute("SELECT id FROM rooms WHERE bot_due")]


def opened_by(database: sqlite3.Connection, keys: Keys) -> list[sqlite3.Row]:
    """The rooms that some tokens open, the latest played first."""
    query = """SELECT * FROM rooms
        WHERE id IN (SELECT room FROM holders WHERE digest IN (SELECT value FROM json_each(?)))
        ORDER BY updated DESC"""
    return database.execute(query, (json.dumps(list(keys)),)).fetchall()


def summaries(rooms: list[sqlite3.Row], keys: Keys) -> Iterator[Json]:
    """The rooms as a list of games shows them."""
    for row in rooms:
        try:
            yield _summary(row, keys)
        except (ValueError, TypeError, KeyError):
            log.error("The game %s is damaged, and was left out of a list.", row["id"])


def _summary(row: sqlite3.Row, keys: Keys) -> Json:
    table = Seating.from_json(json.loads(row["seating"]))
    caller = table.caller(keys)
    return {key: row[key] for key in ("id", "game", "turn", "to_move", "created", "updated")} | {
        "options": json.loads(row["options"]),
        "result": json.loads(row["result"] or "null"),
        "label": table.label,
        "origin": table.origin,
        "manual": table.manual,
        "seats": [{"kind": seat.kind, "name": seat.name} for seat in table.seats],
        "resigned": list(table.resigned),
        "conceded": table.conceded,
        "held": list(caller.seats),
        "host": caller.host,
        "shared": any(digest not in keys for digest in table.digests),
        "tokens": [keys[digest] for digest in sorted(table.digests) if digest in keys],
    }
