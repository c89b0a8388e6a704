"""A store that keeps each room, and each token's removed results, as a JSON document in memory."""

import json
import time
from collections.abc import Collection, Iterable, Mapping

from skerry.core.io.fields import Json
from skerry.rooms.listing import Summary
from skerry.rooms.saved import Saved, Stored
from skerry.rooms.store import Change, Dates
from skerry.rooms.tally import Result

_ROOM, _RESULTS = "room/", "results/"


class MemoryStore:
    """Every write passes through `commit`, so a subclass can keep the documents elsewhere too."""

    def __init__(self, documents: Mapping[str, Json] | None = None) -> None:
        self.documents = dict(documents or {})

    async def commit(self, changed: Mapping[str, Json | None]) -> None:
        """Put these documents in place of the old ones. None deletes one."""
        for key, document in changed.items():
            if document is None:
                del self.documents[key]
            else:
                self.documents[key] = document

    async def save(self, *changes: Change) -> None:
        await self.commit({_ROOM + change.after.id: self._changed(change) for change in changes})

    async def put(self, saved: Saved, dates: Dates) -> None:
        plays = [list(play) for play in saved.every_play()]
        room = self._changed(Change(None, saved)) | {"plays": plays} | dates._asdict()
        await self.commit({_ROOM + saved.id: room})

    async def delete(self, room_id: str) -> None:
        await self.commit({_ROOM + room_id: None})

    async def load(self, room_id: str) -> Stored | None:
        room = self.documents.get(_ROOM + room_id)
        return Stored(*(room[key] for key in Stored._fields)) if room else None

    async def opened_by(self, digests: Collection[str]) -> Iterable[Summary]:
        held = (room for room in self._rooms() if any(digest in digests for digest in room["holders"]))
        summaries = (Summary(*(room[key] for key in Summary._fields)) for room in held)
        return sorted(summaries, key=lambda summary: -summary.updated)

    async def disown(self, room_id: str, digests: Collection[str]) -> None:
        room = self.documents[_ROOM + room_id]
        holders = [digest for digest in room["holders"] if digest not in digests]
        await self.commit({_ROOM + room_id: room | {"holders": holders}})

    async def with_a_bot_due(self) -> list[str]:
        return [room["id"] for room in self._rooms() if room["bot_due"]]

    async def count(self) -> int:
        return len(self._rooms())

    async def size(self) -> int:
        return sum(
            len(room["start"]) + sum(len(text) for _at, text in room["plays"]) for room in self._rooms()
        )

    async def keep_result(self, result: Result, digests: Collection[str]) -> None:
        keys, kept = (_RESULTS + digest for digest in digests), {result.room: result._asdict()}
        await self.commit({key: self.documents.get(key, {}) | kept for key in keys})

    async def removed_results(self, digests: Collection[str]) -> list[Result]:
        kept = (self.documents.get(_RESULTS + digest, {}) for digest in digests)
        return [Result(**result) for results in kept for result in results.values()]

    def _rooms(self) -> list[Json]:
        return [document for key, document in self.documents.items() if key.startswith(_ROOM)]

    def _changed(self, change: Change) -> Json:
        saved = change.after
        room = self.documents[_ROOM + saved.id] if change.before else _new_document(saved)
        plays = room["plays"][: len(saved.plays)]
        if len(plays) < len(saved.plays):
            plays.append(list(saved.last_play()))
        return room | {
            "plays": plays,
            "seating": json.dumps(saved.seating.to_json()),
            "holders": sorted(saved.seating.digests),
            "revision": saved.revision,
            "turn": saved.match.state.turn,
            "to_move": saved.to_move,
            "result": json.dumps(saved.result) if saved.over else None,
            "bot_due": bool(saved.bot_due),
            "updated": time.time() if change.moves_on else room["updated"],
        }


def _new_document(saved: Saved) -> Json:
    start, entries = saved.start_and_entries()
    return {
        "id": saved.id,
        "game": saved.match.ruleset.name,
        "options": json.dumps(saved.match.view(None)["options"]),
        "created": time.time(),
        "start": start,
        "plays": [[at, json.dumps([entry])] for at, entry in enumerate(entries)],
    }
