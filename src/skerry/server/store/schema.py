"""The database's tables, and opening a file of any version."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from skerry.core.language import _
from skerry.rooms.refusals import CannotServe

DATABASE = "skerry.db"
APPLICATION_ID = int.from_bytes(b"SKRY")

# Entry N takes a database from version N to N + 1. Released entries never change: add one, and a fixture.
MIGRATIONS = (
    f"""
    PRAGMA application_id = {APPLICATION_ID};

    -- What a list of games shows, so that listing replays nothing.
    CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        seating TEXT NOT NULL,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        revision INTEGER NOT NULL,
        turn INTEGER NOT NULL,
        to_move INTEGER,
        result TEXT,
        bot_due INTEGER NOT NULL
    );
    CREATE INDEX rooms_with_a_bot_due ON rooms (id) WHERE bot_due;

    -- A saved game with no moves: the start and the seed.
    CREATE TABLE starts (
        room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
        record TEXT NOT NULL
    );

    -- The entries that were played together, and are taken back together. `at` counts those before them.
    CREATE TABLE batches (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        at INTEGER NOT NULL,
        entries TEXT NOT NULL,
        PRIMARY KEY (room, at)
    ) WITHOUT ROWID;

    CREATE TABLE holders (
        digest TEXT NOT NULL,
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (digest, room)
    ) WITHOUT ROWID;
    CREATE INDEX holders_by_room ON holders (room);
    """,
    """
    -- A device's tokens, sealed with the secret in its cookie, which is not stored.
    CREATE TABLE device_tokens (
        device TEXT NOT NULL,
        digest TEXT NOT NULL,
        sealed BLOB NOT NULL,
        added REAL NOT NULL,
        PRIMARY KEY (device, digest)
    ) WITHOUT ROWID;
    CREATE INDEX device_tokens_by_digest ON device_tokens (digest);

    -- What a tally keeps of a finished game that its player has removed.
    CREATE TABLE removed_results (
        digest TEXT NOT NULL,
        room TEXT NOT NULL,
        game TEXT NOT NULL,
        won INTEGER NOT NULL,
        ended REAL NOT NULL,
        PRIMARY KEY (digest, room)
    ) WITHOUT ROWID;
    """,
)


@contextmanager
def using(path: Path) -> Iterator[None]:
    """Turn a failure of the disk or of SQLite into a refusal that names the file."""
    try:
        yield
    except (OSError, sqlite3.Error) as cause:
        reason = getattr(cause, "strerror", None) or cause
        raise CannotServe(_("{path} cannot be used: {cause}", path=path, cause=reason)) from None


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{uri_of(path.resolve())}?mode=ro", uri=True, check_same_thread=False)


def uri_of(path: PurePath) -> str:
    """SQLite takes no host in a URI, so the server of a Windows network path goes in the path."""
    name = path.as_posix()
    return f"file://{'' if name.startswith('/') else '/'}{quote(os.fsencode(name), safe='/:')}"


def check_pages(path: Path, *tables: str) -> None:
    """Refuse a file, untouched, if these tables or their indexes are damaged; with none, if anything is."""
    with using(path), closing(read_only(path)) as database:
        try:
            checks = [f"PRAGMA quick_check({seating})" for seating in tables] or ["PRAGMA quick_check"]
            if all(database.execute(check).fetchone() == ("ok",) for check in checks):
                return
        except sqlite3.DatabaseError as cause:
            if not is_error(cause, sqlite3.SQLITE_CORRUPT):
                raise
    message = _(
        "{path} is damaged, and was left as it is; `skerry backup --restore FILE` restores a sound backup"
    )
    raise CannotServe(message.format(path=path))


def is_error(failure: sqlite3.Error, code: int) -> bool:
    """Whether it has that primary code, whatever its extended one."""
    return bool(getattr(failure, "sqlite_errorcode", 0) & 0xFF == code)


def version_of(path: Path) -> int:
    """0 if nothing is there yet. Another program's file, or a newer Skerry's, is refused untouched."""
    with using(path):
        if not path.exists():
            return 0
        with closing(read_only(path)) as database:
            application, version, tables = database.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_master) "
                "FROM pragma_application_id, pragma_user_version"
            ).fetchone()
    if application != APPLICATION_ID and (tables or version):
        raise CannotServe(_("{path} is not a Skerry database", path=path))
    if version > len(MIGRATIONS):
        message = _("a newer Skerry wrote {path}, in version {found}; this one reads {known}, so upgrade it")
        raise CannotServe(message.format(path=path, found=version, known=len(MIGRATIONS)))
    return int(version)


def open_database(path: Path) -> sqlite3.Connection:
    """For writing, brought up to date. Each migration happens whole or not at all."""
    version = version_of(path)
    if version:  # Damage among the moves, which are most of the file, costs only the games that it touches.
        check_pages(path, "rooms", "holders")
    with using(path):
        path.touch(mode=0o600)  # It holds the seeds of running games.
        database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
            )
            for reached, script in enumerate(MIGRATIONS[version:], version + 1):
                database.executescript(f"BEGIN; {script}; PRAGMA user_version = {reached}; COMMIT")
            database.execute("PRAGMA foreign_keys = ON")
        except sqlite3.Error:
            database.close()
            raise
    return database
