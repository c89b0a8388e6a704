"""All the rooms: making, finding and listing them, and letting idle ones leave memory."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Coroutine, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from skerry import games
from skerry.core.io.fields import Json
from skerry.core.language import _
from skerry.core.record import replay_entries
from skerry.rooms.bot_seats import OfferedBots, play_bots
from skerry.rooms.create import SEAT_KINDS, Opened, next_match, read_opening_body
from skerry.rooms.jobs import Jobs, read_file
from skerry.rooms.limits import Limits
from skerry.rooms.listing import listed_games
from skerry.rooms.pacing import Pacer
from skerry.rooms.refusals import Refusal, no_such_game
from skerry.rooms.room import Room, check_plays
from skerry.rooms.saved import Saved
from skerry.rooms.seat_order import ROTATED, starting_with
from skerry.rooms.seating import Caller
from skerry.rooms.store import Change, Dates, Store
from skerry.rooms.tally import Result, result_of
from skerry.rooms.tokens import ROOM_ID, digest, keys_of, new_room_id

log = logging.getLogger(__name__)


class Rooms:
    """A room stays in memory while a connection, a request or a bot uses it, and a little longer."""

    def __init__(
        self, store: Store, jobs: Jobs, limits: Limits, rate_limit: Callable[[], None], offered: OfferedBots
    ) -> None:
        """`rate_limit` is called before each new room, and may refuse it."""
        self._store, self._jobs, self._limits, self._rate_limit = store, jobs, limits, rate_limit
        self._offered = offered
        self.seat_kinds = (*SEAT_KINDS, *offered)
        self._in_use: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: dict[Room, float] = {}  # When each was last asked for, earliest first.
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._thinking: set[Room] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._stored = 0
        self.pacer = Pacer()
        self.arrivals = asyncio.Lock()
        """Held from looking for a game from elsewhere until adding it, so that it is added once."""

    @property
    def in_memory(self) -> int:
        return len(self._in_use)

    async def start(self) -> None:
        self._stored = await self._store.count()
        self._in_background(self._resume_bots())
        self._in_background(self._sweep())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def create(self, body: bytes, *, winnable: bool = False) -> Opened:
        await self._check_space()
        record, seating, opened = await read_file(
            self._jobs, read_opening_body, body, winnable, self.seat_kinds
        )
        match = games.match_from_record(record | {"moves": []})
        async for entry in self.pacer.paced(record["moves"]):
            replay_entries(match, [entry])
        saved = Saved.new(opened.id, seating, match)
        await self._store.save(Change(None, saved))
        self._stored += 1
        self._admit(saved)
        return opened

    async def add(self, saved: Saved, dates: Dates) -> None:
        """A game that was played elsewhere. It never takes the place of another."""
        await self._check_space()
        await self._store.put(saved, dates)
        self._stored += 1
        self._admit(saved)

    async def is_taken(self, room_id: str) -> bool:
        return await self._store.load(room_id) is not None

    async def add_results(self, results: Collection[tuple[Result, str]]) -> None:
        """Of games that were played elsewhere, each with the token whose tally counts it."""
        await self._check_space()
        for result, token in results:
            await self._store.keep_result(result, [digest(token)])

    async def find(self, room_id: str) -> Room:
        room = self._in_use.get(room_id)
        if room is None:
            if not ROOM_ID.fullmatch(room_id):
                raise no_such_game()
            if room_id not in self._loading:
                self._loading[room_id] = asyncio.create_task(self._load(room_id))
            room = await asyncio.shield(self._loading[room_id])
        if room.deleted:
            raise no_such_game()
        self._touch(room)
        return room

    async def listed(self, tokens: Iterable[str]) -> list[Json]:
        keys = {digest(token): token async for token in self.pacer.paced(tokens)}
        summaries = await self._store.opened_by(keys)
        return [game async for game in self.pacer.paced(listed_games(summaries, keys))]

    async def removed_results(self, tokens: Iterable[str]) -> list[Result]:
        """Of the finished games that these tokens have left."""
        return await self._store.removed_results({digest(token) async for token in self.pacer.paced(tokens)})

    async def rematch(self, room: Room, caller: Caller, label: str) -> str:
        """The id of the next game in these seats, which the same tokens open. The next seat starts it."""
        if not caller.host:
            check_plays(caller)
        async with room.changing():
            if not room.over:
                raise Refusal(409, "not_over", _("a rematch has to wait until this game is over"))
            if begun := await self.rematch_of(room):
                return begun.id
            await self._check_space()
            match = next_match(room.match)
            match.deal()
            seating = starting_with(room.seating.for_rematch(label), 1, ROTATED)
            saved = Saved.new(new_room_id(), seating, match)
            await room.set_seating(replace(room.seating, rematch=saved.id), Change(None, saved))
            self._stored += 1
            self._admit(saved)
            return saved.id

    async def rematch_of(self, room: Room) -> Room | None:
        return await self.if_any(room.seating.rematch) if room.seating.rematch else None

    async def leave(self, room_id: str, tokens: list[str]) -> bool:
        """Give up all that these tokens hold. The last to leave deletes the game, and gets True.

        Their tally goes on counting its result.
        """
        listed = next((game for game in await self.listed(tokens) if game["id"] == room_id), None)
        if listed and (result := result_of(listed)):
            await self._store.keep_result(result, keys_of(listed["tokens"]))
        try:
            room = await self.find(room_id)
        except Refusal as refusal:
            if refusal.code != "damaged_game" or not listed:
                raise
            await self._store.disown(room_id, keys_of(tokens))  # It may yet be mended.
            return False
        async with room.changing():
            caller = room.caller(tokens)
            if caller.watches:
                check_plays(caller)
            seating = room.seating.left_by(caller, len(room.match.steps), over=room.over)
            if seating.digests:
                await room.set_seating(seating)
            else:
                await self._delete(room)
            return room.deleted

    async def delete(self, room_id: str, tokens: list[str]) -> None:
        """Nobody's game is deleted without their token."""
        room = await self.find(room_id)
        async with room.changing():
            if not room.seating.owners <= keys_of(tokens).keys():
                message = _(
                    "only all of its players together can delete a game, or its host if it has none; "
                    "send their tokens"
                )
                raise Refusal(403, "not_yours", message)
            await self._delete(room)

    async def _delete(self, room: Room) -> None:
        await room.delete()
        self._stored -= 1
        self._recent.pop(room, None)

    async def if_any(self, room_id: str) -> Room | None:
        with suppress(Refusal):
            return await self.find(room_id)
        return None

    async def _check_space(self) -> None:
        if self._stored >= self._limits.stored_rooms:
            message = _("this server already holds its limit of {most} games", most=self._limits.stored_rooms)
            raise Refusal(503, "too_many_games", message)
        if await self._store.size() >= self._limits.stored_bytes:
            size = self._limits.stored_bytes // 1_000_000
            message = _("this server already holds its limit of {size} MB of games", size=size)
            raise Refusal(503, "too_many_games", message)
        self._rate_limit()

    async def _load(self, room_id: str) -> Room:
        try:
            stored = await self._store.load(room_id)
            saved = await stored.replayed(self.pacer) if stored else None
        except Refusal:
            raise
        except Exception as cause:
            # Only the kind of error is logged: its message may quote a secret.
            log.error("The game %s is damaged, and was left as it is (%s).", room_id, type(cause).__name__)
            raise Refusal(500, "damaged_game", _("this game is damaged and cannot be opened")) from None
        finally:
            del self._loading[room_id]
        if not saved:
            raise no_such_game()
        return self._admit(saved)

    def _admit(self, saved: Saved) -> Room:
        room = self._in_use.setdefault(saved.id, Room(saved, self._store, self._wake_bots))
        self._touch(room)
        steps = sum(len(each.match.steps) for each in self._recent)
        while steps > self._limits.idle_steps:
            steps -= len(self._forget_oldest().match.steps)
        self._wake_bots(room)
        return room

    def _touch(self, room: Room) -> None:
        self._recent.pop(room, None)
        self._recent[room] = time.monotonic()
        if len(self._recent) > self._limits.idle_rooms:
            self._forget_oldest()

    def _forget_oldest(self) -> Room:
        del self._recent[room := next(iter(self._recent))]
        return room

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self._limits.idle_seconds / 2)
            oldest = time.monotonic() - self._limits.idle_seconds
            self._recent = {room: used for room, used in self._recent.items() if used > oldest}

    async def _resume_bots(self) -> None:
        for room_id in await self._store.with_a_bot_due():
            await self.if_any(room_id)  # Loading a room wakes its bots.

    def _wake_bots(self, room: Room) -> None:
        if room.saved.bot_due and room not in self._thinking:
            self._thinking.add(room)
            self._in_background(self._think(room))

    async def _think(self, room: Room) -> None:
        try:
            await play_bots(room, self._jobs, self._offered, self._limits.bot_turn_moves)
        finally:
            self._thinking.remove(room)

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
