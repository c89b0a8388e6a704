"""SQLite as the rooms' `Store`."""

from collections.abc import Collection, Iterable

from skerry.rooms.listing import Summary
from skerry.rooms.saved import Saved, Stored
from skerry.rooms.store import Change, Dates
from skerry.rooms.tally import Result
from skerry.server.store import removed_results, rows
from skerry.server.store.database import Database


class SqliteStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    async def save(self, *changes: Change) -> None:
        await self.database.write([statement for change in changes for statement in rows.statements(change)])

    async def put(self, saved: Saved, dates: Dates) -> None:
        await self.database.write(rows.put(saved, dates))

    async def delete(self, room_id: str) -> None:
        await self.database.write(rows.deleted(room_id))

    async def load(self, room_id: str) -> Stored | None:
        return await self.database.read(lambda database: rows.fetch(database, room_id))

    async def opened_by(self, digests: Collection[str]) -> Iterable[Summary]:
        return await self.database.read(lambda database: rows.opened_by(database, digests))

    async def disown(self, room_id: str, digests: Collection[str]) -> None:
        await self.database.write(rows.disowned(room_id, digests))

    async def with_a_bot_due(self) -> list[str]:
        return await self.database.read(rows.with_a_bot_due)

    async def count(self) -> int:
        return await self.database.read(rows.count)

    async def size(self) -> int:
        return await self.database.read(rows.size)

    async def keep_result(self, result: Result, digests: Collection[str]) -> None:
        await self.database.write(removed_results.kept(result, digests))

    async def removed_results(self, digests: Collection[str]) -> list[Result]:
        return await self.database.read(lambda database: removed_results.of(database, digests))
