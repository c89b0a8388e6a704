"""One browser's place in a room, and what it has yet to be sent.

Nothing queues up for a slow client: it is sent the room as it stands whenever it can take more.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from typing import Literal, NamedTuple

from skerry.core.io.fields import Field, Json
from skerry.core.language import _, speaking, voice
from skerry.core.match import Match
from skerry.rooms.links import Links
from skerry.rooms.room import Room
from skerry.rooms.seat_notices import seat_notices
from skerry.rooms.seating import Caller, Seating
from skerry.rooms.tokens import Keys, keys_of
from skerry.rooms.wire import to_json

Frames = Callable[[Match, int | None, int | None, Seating], Json]
"""The page's account of a match, for a seat, since a step, with a seating."""
Command = Callable[["Connection", Field], Awaitable[Json]]
"""Answers one type of message."""

AUTO: Literal["auto"] = "auto"
_MAX_UNSENT = 200  # Replies and pointings. A browser that reads nothing loses the oldest.


class _Shown(NamedTuple):
    match: Match
    seat: int | None
    caller: Caller
    resigned: tuple[int, ...]


class Connection:
    def __init__(self, room: Room, frames: Frames, links: Links) -> None:
        self.room = room
        self.links = links
        self.keys: Keys = {}
        self.changed = asyncio.Event()
        self._frames = frames
        self._unsent: deque[Json] = deque(maxlen=_MAX_UNSENT)
        self._looking: int | Literal["auto"] | None = AUTO
        self._holding: tuple[Seating, Caller] | None = None
        self._last_table_message: Json | None = None
        self._shown: _Shown | None = None

    @property
    def caller(self) -> Caller:
        """Worked out again whenever the seating changes, so a seat that is taken away is lost at once."""
        seating = self.room.seating
        if self._holding is None or self._holding[0] is not seating:
            self._holding = seating, seating.caller(self.keys)
        return self._holding[1]

    @property
    def seat(self) -> int | None:
        """The seat that is looking. It is always one that is held at this moment."""
        held = self.caller.seats
        if self._looking != AUTO:
            return self._looking if self._looking in held else None
        if len(held) > 1 and self.room.has_secrets:
            return None
        playing = [seat for seat in held if seat not in self.room.seating.resigned] or held
        candidates = (self.room.match.to_move, self._shown and self._shown.seat, *playing)
        return next((seat for seat in candidates if isinstance(seat, int) and seat in playing), None)

    def hold(self, tokens: Iterable[str]) -> None:
        """Add tokens, keeping only those that open something here."""
        opening = self.room.seating.digests
        self.keys = {key: token for key, token in (self.keys | keys_of(tokens)).items() if key in opening}
        self._holding = None
        self.room.wake()

    def look(self, seat: Field) -> None:
        self._looking = seat.value if seat.value in (None, AUTO) else self.read_seat(seat)
        self.wake()

    def read_seat(self, field: Field) -> int:
        return field.whole(0, len(self.room.seating.seats) - 1)

    def wake(self) -> None:
        self.changed.set()

    def tell(self, message: Json) -> None:
        self._unsent.append(message)
        self.wake()

    def news(self) -> list[bytes]:
        """The messages that bring the browser up to date."""
        messages = []
        with speaking(self.room.voice()):
            if (message := self._table_message()) != self._last_table_message:
                self._last_table_message = message
                messages.append(to_json(message))
            now = _Shown(self.room.match, self.seat, self.caller, self.room.seating.resigned)
            if now != self._shown:
                messages.append(self._game_message(now))
                self._shown = now
        messages += map(to_json, self._unsent)
        self._unsent.clear()
        return messages

    def _table_message(self) -> Json:
        room, seating, caller, ask = self.room, self.room.seating, self.caller, self.room.ask
        present = room.present()
        return {
            "type": "table",
            "id": room.id,
            "game": room.match.ruleset.name,
            "label": seating.label,
            "manual": seating.manual,
            "secrets": room.has_secrets,
            "hints": seating.hints,
            "asking": seating.asking,
            "seats": [
                {"kind": seat.kind, "name": seat.name, "present": seat.is_bot or number in present}
                for number, seat in enumerate(seating.seats)
            ],
            "watchers": room.watchers(),
            "held": caller.seats,
            "lent": caller.lent,
            "host": caller.host,
            "may_host": room.may_host(caller),
            "notices": seat_notices(seating, caller, secrets=room.has_secrets and not room.over),
            "ask": ask and ask.to_json(),
            "resigned": seating.resigned,
            "over": room.over,
            "winners": result["winners"] if (result := room.saved.result) else [],
            "first": seating.first if room.match.state.turn <= len(seating.seats) else "",
            "stalled": room.stalled and _(room.stalled),
            "rematch": seating.rematch,
        }

    def _game_message(self, now: _Shown) -> bytes:
        room, match, since = self.room, now.match, self._since(now)
        can_undo = not room.why_no_undo(now.caller)
        key = (now.seat, since, can_undo, voice().language)
        if key not in room.shown:
            message = {
                "type": "game",
                "revision": room.revision,
                "steps": len(match.steps),
                "since": since,
                "seat": now.seat,
                "to_move": room.saved.to_move,
                "over": room.over,
                "can_undo": can_undo,
                "frames": self._frames(match, now.seat, since, room.seating),
            }
            room.shown[key] = to_json(message)
        return room.shown[key]

    def _since(self, now: _Shown) -> int | None:
        """How many steps the browser has already, if all that it has still stands."""
        before = self._shown
        if before is None or before.match.names != now.match.names:
            return None
        count, steps = len(before.match.steps), now.match.steps
        if before.seat != now.seat and (self.room.has_secrets or count == len(steps)):
            return None  # But a seat that only follows the turn still sees the steps that led to it.
        undone = count > len(steps) or (count > 0 and steps[count - 1] is not before.match.steps[-1])
        return None if undone else count
