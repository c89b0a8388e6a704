"""What the server keeps for a browser: its tokens, in case it loses them.

A device is known by a secret in its cookie. The database has only that secret's digest, and each token
sealed with the secret itself, so neither the database nor a backup opens a seat.
"""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from skerry.rooms.pacing import Pacer
from skerry.rooms.tokens import digest
from skerry.server.store import devices
from skerry.server.store.database import Database


class Holdings(NamedTuple):
    rooms: dict[str, list[str]]
    """The tokens that open each room."""
    tallied: list[str]
    """The tokens that have results of removed games."""


class Devices:
    def __init__(self, database: Database, pacer: Pacer) -> None:
        self._database, self._paced = database, pacer.paced

    async def sync(self, secret: str, tokens: Iterable[str]) -> Holdings:
        """Remember these tokens for the device, and give back all of its own that still open something."""
        device = digest(secret)
        stored = await self._database.read(lambda database: devices.sealed_tokens(database, device))
        keys = {digest(token): token async for token in self._paced(tokens)}
        async for key in self._paced(stored.keys() - keys):
            keys[key] = _masked(stored[key], secret, key).decode(errors="replace")
        opened = await self._database.read(lambda database: devices.opened_by(database, keys))
        live = {key for key, _room in opened}
        new = {
            key: _masked(keys[key].encode(), secret, key) async for key in self._paced(live - stored.keys())
        }
        if change := [*devices.added(device, new), *devices.dropped(device, stored.keys() - live)]:
            await self._database.write(change)
        rooms: dict[str, list[str]] = {}
        async for key, room in self._paced(opened):
            if room:
                rooms.setdefault(room, []).append(keys[key])
        return Holdings(rooms, sorted({keys[key] for key, room in opened if not room}))


def _masked(data: bytes, secret: str, key: str) -> bytes:
    """Seals a token, or unseals it. The mask comes from the secret and the digest, so no two are alike."""
    mask = hashlib.shake_256(f"{secret}:{key}".encode()).digest(len(data))
    return bytes(byte ^ over for byte, over in zip(data, mask, strict=True))
