"""The games of one browser: documents in memory, each written to IndexedDB before anybody sees it."""

import json
from collections.abc import Awaitable, Callable, Mapping

from skerry.core.io.fields import Json
from skerry.core.language import N_, _
from skerry.rooms.memory_store import MemoryStore
from skerry.rooms.refusals import Refusal

Write = Callable[[bytes], Awaitable[str]]
"""Stores a JSON object of documents, all or none. Gives the name of what went wrong, or else nothing."""

_FAILURES = {
    "QuotaExceededError": N_("this browser's storage is full, so nothing was changed; free some space"),
    "TakenOver": N_("Skerry is open in another tab"),
}
_ANY_FAILURE = N_("this browser refused to store it, so nothing was changed")


class BrowserStore(MemoryStore):
    """The documents are a stored format: static/database.js has its version, and tests/site a fixture."""

    def __init__(self, documents: str, write: Write) -> None:
        super().__init__(json.loads(documents))
        self._write = write

    async def commit(self, changed: Mapping[str, Json | None]) -> None:
        if failure := await self._write(json.dumps(changed).encode()):
            raise Refusal(503, "not_stored", _(_FAILURES.get(failure, _ANY_FAILURE)))
        await super().commit(changed)
