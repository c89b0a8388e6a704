"""The data folder: where it is, who has it, and copies of its database."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs

from skerry.core.language import _
from skerry.web.refusals import CannotServe
from skerry.web.store.schema import DATABASE, read_only, using, version_of

_LOCK = "skerry.lock"


def default_folder() -> Path:
    return platformdirs.user_data_path("skerry", appauthor=False)


@contextmanager
def occupying(folder: Path) -> Iterator[None]:
    """Keep other servers out. The lock is SQLite's, so it works everywhere and ends with the process."""
    with using(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / _LOCK, timeout=0, isolation_level=None, check_same_thread=False)
    with closing(lock):
        with using(folder):
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as cause:
                if cause.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise CannotServe(_("a running Skerry is using {path}; stop it first", path=folder)) from None
        yield


def back_up(folder: Path, target: Path) -> int:
    """Copy the games as they stand at one moment, even while a server plays on. Returns their number."""
    source = folder / DATABASE
    if target.resolve().parent == folder.resolve() and target.name.startswith((DATABASE, _LOCK)):
        raise CannotServe(_("{path} is the server's own file; choose another name", path=target))
    with using(target):
        if target.exists() and not target.is_file():
            raise CannotServe(_("{path} cannot be written: it is not a file", path=target))
    count = _count_games(source)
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


def _count_games(path: Path) -> int:
    if not version_of(path):
        raise CannotServe(_("there are no games at {path}", path=path))
    with using(path), closing(read_only(path)) as database:
        if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise CannotServe(_("{path} is damaged", path=path))
        return int(database.execute("SELECT count(*) FROM rooms").fetchone()[0])


def _copy(source: Path, target: Path) -> None:
    """The target becomes a whole database in a single file, or stays as it was."""
    draft = target.with_name(f".skerry-{secrets.token_hex(8)}.tmp")
    with using(target):
        draft.touch(mode=0o600)
        try:
            with closing(read_only(source)) as original, closing(sqlite3.connect(draft)) as copy:
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
