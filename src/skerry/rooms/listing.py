"""The list of a player's games, made without loading any of them."""

import json
import logging
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skerry.core.io.fields import Json
from skerry.rooms.seating import Seating
from skerry.rooms.tokens import Keys

log = logging.getLogger(__name__)


class Summary(NamedTuple):
    """What a store keeps of a room for lists. `options`, `seating` and `result` are JSON."""

    id: str
    game: str
    options: str
    seating: str
    turn: int
    to_move: int | None
    result: str | None
    created: float
    updated: float


def listed_games(summaries: Iterable[Summary], keys: Keys) -> Iterator[Json]:
    """As the holder of those tokens is shown them. docs/protocol.md has the keys."""
    for summary in summaries:
        try:
            yield _listed(summary, keys)
        except (ValueError, TypeError, KeyError):
            log.error("The game %s is damaged, and was left out of a list.", summary.id)


def _listed(summary: Summary, keys: Keys) -> Json:
    seating = Seating.from_json(json.loads(summary.seating))
    caller = seating.caller(keys)
    return {key: getattr(summary, key) for key in ("id", "game", "turn", "to_move", "created", "updated")} | {
        "options": json.loads(summary.options),
        "result": json.loads(summary.result or "null"),
        "label": seating.label,
        "origin": seating.origin,
        "manual": seating.manual,
        "seats": [{"kind": seat.kind, "name": seat.name} for seat in seating.seats],
        "resigned": list(seating.resigned),
        "conceded": seating.conceded,
        "held": list(caller.seats),
        "host": caller.host,
        "shared": any(digest not in keys for digest in seating.digests),
        "tokens": [keys[digest] for digest in sorted(seating.digests) if digest in keys],
    }
