"""A room as it is stored, and the texts that a store keeps of it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from skerry import games
from skerry.core.errors import BadRecord
from skerry.core.io.fields import Json
from skerry.core.match import Match
from skerry.core.record import replay_entries, write_record
from skerry.rooms.pacing import Pacer
from skerry.rooms.resignation import result_of, stand_in
from skerry.rooms.seating import Seating


@dataclass(frozen=True, slots=True)
class Saved:
    """All that is stored of a room."""

    id: str
    seating: Seating
    match: Match
    plays: tuple[int, ...]
    """The step at which each play begins."""
    revision: int = 0

    @classmethod
    def new(cls, room_id: str, seating: Seating, match: Match) -> "Saved":
        match.names = seating.names
        return cls(room_id, seating, match, tuple(range(len(match.steps))))

    @property
    def over(self) -> bool:
        return self.seating.conceded or self.match.over

    @property
    def to_move(self) -> int | None:
        return None if self.over else self.match.to_move

    @property
    def result(self) -> Json | None:
        return result_of(self.seating, self.match)

    @property
    def bot_due(self) -> str | None:
        """The name of the bot that has to decide, if one has."""
        if self.to_move is None:
            return None
        seat = self.seating.seats[self.to_move]
        return stand_in(self.match) if seat.resigned else seat.kind if seat.is_bot else None

    def start_and_entries(self) -> tuple[str, list[object]]:
        """The record without its moves or names, as JSON; and the entry of each step."""
        record: Json = write_record(self.match)
        record.pop("names", None)
        return json.dumps(record | {"moves": []}), record["moves"]

    def last_play(self) -> tuple[int, str]:
        """The step at which it begins, and its entries as JSON."""
        return self._play(self.plays[-1], len(self.match.steps))

    def every_play(self) -> list[tuple[int, str]]:
        return [self._play(at, end) for at, end in pairwise((*self.plays, len(self.match.steps)))]

    def _play(self, at: int, end: int) -> tuple[int, str]:
        return at, json.dumps([step.entry for step in self.match.steps[at:end]])


class Stored(NamedTuple):
    """A room as a store gives it back. The texts are JSON, and nothing has been checked."""

    id: str
    seating: str
    revision: int
    start: str
    plays: Iterable[tuple[int, str]]
    """In order, as `Saved.last_play` gave them."""

    async def replayed(self, pacer: Pacer) -> Saved:
        """With every move checked. Damage can raise anything."""
        seating, starts = Seating.from_json(json.loads(self.seating)), []
        match = games.match_from_record(json.loads(self.start))
        match.names = seating.names
        async for at, entries in pacer.paced(self.plays):
            if at != len(match.steps):
                raise BadRecord(f"the play at step {at} does not follow step {len(match.steps)}")
            replay_entries(match, json.loads(entries))
            starts.append(at)
        return Saved(self.id, seating, match, tuple(starts), self.revision)
