"""What a tally keeps of the finished games that a player has removed, as rows."""

import json
import sqlite3
from collections.abc import Iterable

from skerry.rooms.tally import Result
from skerry.server.store.database import Statement


def kept(result: Result, digests: Iterable[str]) -> list[Statement]:
    insert = "INSERT OR REPLACE INTO removed_results (digest, room, game, won, ended) VALUES (?, ?, ?, ?, ?)"
    return [(insert, (digest, *result)) for digest in digests]


def of(database: sqlite3.Connection, digests: Iterable[str]) -> list[Result]:
    query = """SELECT DISTINCT room, game, won, ended FROM removed_results
        WHERE digest IN (SELECT value FROM json_each(?))"""
    found = database.execute(query, (json.dumps(list(digests)),))
    return [Result(room, game, bool(won), ended) for room, game, won, ended in found]
