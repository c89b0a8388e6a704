"""Each device's tokens, as rows. They come here sealed, and only the device's cookie can unseal them."""

import json
import sqlite3
import time
from collections.abc import Iterable, Mapping

from skerry.server.store.database import Statement

DEVICES_PER_TOKEN = 8

_OPENED = """SELECT digest, room FROM holders WHERE digest IN (SELECT value FROM json_each(?1))
    UNION ALL SELECT digest, NULL FROM removed_results WHERE digest IN (SELECT value FROM json_each(?1))"""


def sealed_tokens(database: sqlite3.Connection, device: str) -> dict[str, bytes]:
    """By their digests."""
    query = "SELECT digest, sealed FROM device_tokens WHERE device = ?"
    return {row["digest"]: row["sealed"] for row in database.execute(query, (device,))}


def opened_by(database: sqlite3.Connection, digests: Iterable[str]) -> list[tuple[str, str | None]]:
    """Each digest with each room that it opens; and with None, if it has a removed game's result."""
    return [(row["digest"], row["room"]) for row in database.execute(_OPENED, (json.dumps(list(digests)),))]


def added(device: str, sealed: Mapping[str, bytes]) -> list[Statement]:
    crowded_out = """DELETE FROM device_tokens WHERE digest = ?1 AND device IN
        (SELECT device FROM device_tokens WHERE digest = ?1 ORDER BY added DESC LIMIT -1 OFFSET ?2)"""
    insert = "INSERT OR IGNORE INTO device_tokens VALUES (?, ?, ?, ?)"
    return [
        *((insert, (device, digest, token, time.time())) for digest, token in sealed.items()),
        *((crowded_out, (digest, DEVICES_PER_TOKEN)) for digest in sealed),
    ]


def dropped(device: str, digests: Iterable[str]) -> list[Statement]:
    return [("DELETE FROM device_tokens WHERE device = ? AND digest = ?", (device, each)) for each in digests]
