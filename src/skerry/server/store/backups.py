"""Copies of the database: making one, and putting one back."""

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from skerry.core.language import _
from skerry.rooms.refusals import CannotServe
from skerry.server.store.folder import LOCK, occupying
from skerry.server.store.schema import DATABASE, check_pages, read_only, using, version_of


def back_up(folder: Path, target: Path, *, force: bool = False) -> int:
    """Copy the games as they stand at one moment, even while a server plays on. Returns their number."""
    source = folder / DATABASE
    if target.resolve().parent == folder.resolve() and target.name.startswith((DATABASE, LOCK)):
        raise CannotServe(_("{path} is the server's own file; choose another name", path=target))
    with using(target):
        if target.exists() and not target.is_file():
            raise CannotServe(_("{path} cannot be written: it is not a file", path=target))
    count = _count_games(source)
    if target.exists() and not force:
        _check_replaceable(target, source)
    _copy(source, target)
    return count


def restore(backup: Path, folder: Path) -> tuple[int, Path | None]:
    """Put a backup in place. Returns its number of games, and where the database that it replaced now is."""
    count, database = _count_games(backup), folder / DATABASE
    with occupying(folder), using(folder):
        incoming = folder / f"incoming-{secrets.token_hex(4)}.db"
        _copy(backup, incoming)
        kept = folder / f"replaced-{secrets.token_hex(4)}.db" if database.exists() else None
        for suffix in ("", "-wal", "-shm"):  # A log left by a crash belongs with its own database.
            part = folder / f"{DATABASE}{suffix}"
            if kept and part.exists():
                part.rename(f"{kept}{suffix}")
            part.unlink(missing_ok=True)
        incoming.rename(database)
    return count, kept


def _check_replaceable(target: Path, source: Path) -> None:
    """Only an earlier backup of the same games is, or a backup of none."""
    theirs = _games_of_backup(target)
    if theirs is None:
        raise CannotServe(
            _("{path} exists, and is not a Skerry backup; add --force to replace it", path=target)
        )
    if theirs and theirs.isdisjoint(_game_ids(source)):
        message = _(
            "{path} is a backup that shares no game with this server; "
            "add --restore to put its games in place, or --force to replace it"
        )
        raise CannotServe(message.format(path=target))


def _games_of_backup(path: Path) -> set[str] | None:
    """None for any other file. A database with a write-ahead log is some server's own, and no backup."""
    with suppress(CannotServe), using(path):
        if version_of(path):
            with closing(read_only(path)) as database:
                if database.execute("PRAGMA journal_mode").fetchone() != ("wal",):
                    return _game_ids(path)
    return None


def _game_ids(path: Path) -> set[str]:
    with using(path), closing(read_only(path)) as database:
        return {room_id for (room_id,) in database.execute("SELECT id FROM rooms")}


def _count_games(path: Path) -> int:
    if not version_of(path):
        raise CannotServe(_("there are no games at {path}", path=path))
    check_pages(path)
    with using(path), closing(read_only(path)) as database:
        return int(database.execute("SELECT count(*) FROM rooms").fetchone()[0])


def _copy(source: Path, target: Path) -> None:
    """The target becomes a whole database in a single file, or stays as it was."""
    temp = target.with_name(f".skerry-{secrets.token_hex(8)}.tmp")
    with using(target):
        temp.touch(mode=0o600)
        try:
            with closing(read_only(source)) as original, closing(sqlite3.connect(temp)) as copy:
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            temp.replace(target)
        finally:
            temp.unlink(missing_ok=True)
