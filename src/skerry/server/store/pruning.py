"""Finds the games that nobody has played for a long time, and deletes them."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from skerry.core.language import _
from skerry.rooms.refusals import CannotServe
from skerry.server.store.folder import occupying
from skerry.server.store.schema import DATABASE, open_database, read_only, using, version_of

_OLD = "FROM rooms WHERE updated < ? AND (result IS NOT NULL OR ?)"
_SPENT_TOKENS = """FROM device_tokens
    WHERE digest NOT IN (SELECT digest FROM holders UNION SELECT digest FROM removed_results)"""


class OldGame(NamedTuple):
    id: str
    game: str
    updated: float
    over: bool


def old_games(folder: Path, before: float, *, unfinished: bool) -> list[OldGame]:
    """Those last played before that time, the oldest first. A server may be running."""
    path = _database_in(folder)
    with using(path), closing(read_only(path)) as database:
        query = f"SELECT id, game, updated, result IS NOT NULL {_OLD} ORDER BY updated"
        return [OldGame(*row) for row in database.execute(query, (before, unfinished))]


def prune(folder: Path, before: float, *, unfinished: bool) -> list[OldGame]:
    """Delete what `old_games` gives. New games use the space again."""
    path = _database_in(folder)
    with occupying(folder), closing(open_database(path)) as database, using(path):
        doomed = old_games(folder, before, unfinished=unfinished)
        database.execute(f"DELETE {_OLD}", (before, unfinished))
        database.execute(f"DELETE {_SPENT_TOKENS}")
    return doomed


def _database_in(folder: Path) -> Path:
    if not version_of(folder / DATABASE):
        raise CannotServe(_("there are no games at {path}", path=folder / DATABASE))
    return folder / DATABASE
