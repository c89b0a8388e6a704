"""Reads and writes SQLite off the event loop. Writes that wait together share one trip to the disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from skerry.core.language import _
from skerry.rooms.refusals import BUSY_SECONDS, Refusal
from skerry.server.store.schema import is_error, open_database, read_only

T = TypeVar("T")
Statement = tuple[str, Sequence[object]]
Transaction = Sequence[Statement]
"""Statements that are stored all together or not at all."""

_LOCK_MILLISECONDS = 250  # How long a change waits for another program that is writing to the file.

log = logging.getLogger(__name__)


class Database:
    def __init__(self, path: Path, most_bytes: int | None = None) -> None:
        """Past `most_bytes`, the file grows no further, as if the disk were full."""
        self._writer = open_database(path)
        self._reader = read_only(path)
        for connection in (self._writer, self._reader):
            connection.execute(f"PRAGMA busy_timeout = {_LOCK_MILLISECONDS}")
        if most_bytes:
            (page_size,) = self._writer.execute("PRAGMA page_size").fetchone()
            self._writer.execute(f"PRAGMA max_page_count = {most_bytes // page_size}")
        self._reader.row_factory = sqlite3.Row
        self._writing = ThreadPoolExecutor(1, "skerry-writer")
        self._reading = ThreadPoolExecutor(1, "skerry-reader")
        self._waiting: list[tuple[Transaction, asyncio.Future[sqlite3.Error | None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._reading, query, self._reader)
        except sqlite3.OperationalError as failure:
            if is_error(failure, sqlite3.SQLITE_BUSY):
                raise _locked(503, "busy") from None
            raise

    async def write(self, change: Transaction) -> None:
        """Returns once the change is on the disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        if failure := await asyncio.shield(done):
            log.error("A change could not be stored: %s", failure)
            if is_error(failure, sqlite3.SQLITE_BUSY):
                raise _locked(507, "not_stored")
            if is_error(failure, sqlite3.SQLITE_FULL):
                raise Refusal(507, "not_stored", _("the server's disk is full, so nothing was changed"))
            raise Refusal(
                507, "not_stored", _("the server could not write to its disk, so nothing was changed")
            )

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._reading.shutdown()
        self._writing.shutdown()
        self._reader.close()
        self._writer.close()

    async def _flush(self) -> None:
        try:
            while self._waiting:
                group, self._waiting = self._waiting, []
                changes = [change for change, _done in group]
                failures = await asyncio.get_running_loop().run_in_executor(
                    self._writing, self._store, changes
                )
                for (_change, done), failure in zip(group, failures, strict=True):
                    done.set_result(failure)
        finally:
            self._flushing = None

    def _store(self, changes: list[Transaction]) -> list[sqlite3.Error | None]:
        """Commit the changes as one; if that fails, one by one, so that each fails only for its own cause."""
        try:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                for change in changes:
                    for statement in change:
                        self._writer.execute(*statement)
        except sqlite3.Error as failure:
            if len(changes) == 1 or is_error(failure, sqlite3.SQLITE_BUSY):
                return [failure] * len(changes)
            return [self._store([change])[0] for change in changes]
        return [None] * len(changes)


def _locked(status: int, code: str) -> Refusal:
    message = _("another program has locked the server's database, so nothing was changed")
    return Refusal(status, code, message, BUSY_SECONDS)
