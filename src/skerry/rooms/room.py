"""One game and its seating: the authority on what happens there. It knows no transport.

Changes are made one at a time, on copies. Only once a change is stored does anybody see it.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Container, Hashable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from secrets import token_hex
from typing import Protocol

from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Field, Json
from skerry.core.language import N_, Voice, _, seat_name, speaking, voice
from skerry.core.match import MAX_MOVES, Match
from skerry.core.record import write_record
from skerry.rooms.attendance import Attendance
from skerry.rooms.plays import play_for_page, play_in_turn, why_no_undo
from skerry.rooms.refusals import Refusal, no_such_game
from skerry.rooms.resignation import resigned
from skerry.rooms.saved import Saved
from skerry.rooms.seating import Caller, Seating
from skerry.rooms.store import Change, Dates, Store
from skerry.rooms.tile_requests import Ask, answered
from skerry.rooms.tokens import keys_of

TOO_LONG = N_("This game is as long as a game can be, so its bots have stopped. It can still be saved.")


class Listener(Protocol):
    """Somebody connected to a room. Nothing that the room calls here waits."""

    @property
    def caller(self) -> Caller: ...

    @property
    def keys(self) -> Container[str]:
        """The digests of their tokens."""

    def wake(self) -> None:
        """Something in the room has changed."""

    def tell(self, message: Json) -> None: ...


class Room:
    def __init__(self, saved: Saved, store: Store, on_change: Callable[["Room"], None]) -> None:
        self.saved = saved
        self.listeners: set[Listener] = set()
        self.attendance = Attendance()
        self.ask: Ask | None = None
        self.stalled = ""
        """Why a bot has stopped, marked with `N_`."""
        self.deleted = False
        self.shown: dict[Hashable, bytes] = {}
        """What connections have made of the game as it stands, so that others need not make it again."""
        self._store = store
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @property
    def id(self) -> str:
        return self.saved.id

    @property
    def match(self) -> Match:
        return self.saved.match

    @property
    def seating(self) -> Seating:
        return self.saved.seating

    @property
    def revision(self) -> int:
        """It rises with every change of the game, an undo included."""
        return self.saved.revision

    @property
    def over(self) -> bool:
        """By the rules, or by giving up."""
        return self.saved.over

    @property
    def has_secrets(self) -> bool:
        return self.match.ruleset.has_secrets(self.match.state)

    @property
    def at_length_limit(self) -> bool:
        """The game can go no further, so it will never be over."""
        return len(self.match.steps) >= MAX_MOVES or self.stalled == TOO_LONG

    def voice(self) -> Voice:
        return replace(voice(), names=self.match.names)

    def caller(self, tokens: Iterable[str]) -> Caller:
        """Showing a token counts as being here, so a program that has no socket is not taken for gone."""
        keys = keys_of(tokens)
        self.attendance.see(self.seating.digests & keys.keys())
        return self.seating.caller(keys)

    def gone(self, digest: str) -> bool:
        """Whether a token's holder has been away for longer than a slip of the network."""
        return self.attendance.overdue(digest) and not any(digest in each.keys for each in self.listeners)

    def may_host(self, caller: Caller) -> bool:
        """While the host is gone any player stands in, and the host loses nothing by it."""
        return caller.host or (bool(caller.seats) and (not self.seating.host or self.gone(self.seating.host)))

    def check_may_host(self, caller: Caller) -> None:
        if not self.may_host(caller):
            check_hosts(caller)

    def present(self) -> set[int]:
        """The seats whose holders are connected."""
        return {seat for listener in self.listeners for seat in listener.caller.seats}

    def watchers(self) -> int:
        return sum(listener.caller.watches for listener in self.listeners)

    def view(self, caller: Caller, seat: int | None) -> Json:
        if seat is not None:
            check_holds(caller, seat)
        return self.match.view(seat)

    def hint_view(self, caller: Caller) -> Json:
        if not self.seating.hints:
            raise Refusal(403, "no_hints", _("this table was set up without hints"))
        self._check_turn(caller)
        return self.match.view(self.match.to_move)

    def record(self, caller: Caller) -> Json:
        if not self.over and not self.at_length_limit and self._keeps_secrets_from(caller):
            message = _("the record would show what the players keep secret; wait until the game is over")
            raise Refusal(403, "secret_record", message)
        return write_record(self.match, with_seed=self.over)

    def why_no_undo(self, caller: Caller) -> str:
        if not caller.seats:
            return _("you are only watching this game")
        if self.seating.conceded:
            return _("the game is over")
        if self.at_length_limit and self._keeps_secrets_from(caller):
            return _("this game is as long as a game can be, and its record shows every secret")
        return why_no_undo(self.match, self.saved.plays, {*caller.seats} - {*self.seating.resigned})

    async def play_exactly(self, caller: Caller, revision: int, moves: Sequence[str]) -> None:
        """Play these moves and no others, as programs do."""
        async with self._deciding(caller, revision):
            self._check_turn(caller)
            candidate = self.match.copy()
            play_in_turn(candidate, moves)
            await self._add_play(candidate)

    async def play_for_bot(self, revision: int, moves: Sequence[str]) -> None:
        """Dropped if the game has moved on, or a person has taken the seat, while the bot thought."""
        async with self.changing():
            if revision == self.revision and self.saved.bot_due:
                candidate = self.match.copy()
                play_in_turn(candidate, moves)
                await self._add_play(candidate)

    async def play(self, caller: Caller, revision: int, moves: Sequence[str]) -> bool:
        """Play a person's moves, and the forced ones after them. False if they wait for a holder's word."""
        async with self._deciding(caller, revision):
            self._check_turn(caller)
            ask = self.ask if self.ask and self.ask.moves == tuple(moves) else None
            if ask and not ask.answer:
                return False
            agreed = ask.agreed if ask else frozenset(caller.seats)
            candidate = self.match.copy()
            if loan := play_for_page(
                candidate, moves, self.seating.people - agreed if self.seating.asking else ()
            ):
                self.ask = Ask(token_hex(8), self.match.state.actor(), tuple(moves), loan, agreed)
                self.wake()
                return False
            await self._add_play(candidate)
            return True

    async def answer(self, caller: Caller, ask_id: str, *, yes: bool) -> None:
        async with self.changing():
            self.ask = answered(self.ask, ask_id, caller, yes=yes)
            self.wake()

    async def withdraw(self, caller: Caller, ask_id: str) -> None:
        async with self.changing():
            if self.ask and self.ask.id == ask_id:
                check_holds(caller, self.ask.seat)
                self.ask = None
                self.wake()

    async def give_up(self, caller: Caller, seats: Collection[int]) -> None:
        check_plays(caller)
        async with self.changing():
            for seat in seats:
                check_holds(caller, seat)
            if {*seats} <= {*self.seating.resigned}:
                return
            self._check_running()
            seating = resigned(self.seating, self.match, seats)
            saved = replace(self.saved, seating=seating, revision=self.revision + seating.conceded)
            await self._save(saved)

    async def undo(self, caller: Caller, revision: int) -> None:
        async with self._deciding(caller, revision):
            if reason := self.why_no_undo(caller):
                raise IllegalMove(reason)
            candidate, plays = self.match.copy(), self.saved.plays
            candidate.rewind(plays[-1])
            seating = self.seating.undone_to(len(candidate.steps))
            saved = replace(
                self.saved, seating=seating, match=candidate, plays=plays[:-1], revision=revision + 1
            )
            await self._save(saved)

    async def put_right(self, caller: Caller, revision: int, position: Field) -> None:
        async with self._deciding(caller, revision):
            check_hosts(caller)
            if self.seating.conceded:
                raise IllegalMove(_("the game is over"))
            candidate = self.match.copy()
            candidate.put_right(position)
            await self._add_play(candidate)

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Have the room to oneself, from checking a change to storing it."""
        async with self._lock:
            if self.deleted:
                raise no_such_game()
            with speaking(self.voice()):
                yield

    async def set_seating(self, seating: Seating, *together_with: Change) -> None:
        """Inside `changing`."""
        match = self.match
        if seating.names != match.names:
            match = match.copy()
            match.names = seating.names
        await self._save(replace(self.saved, seating=seating, match=match), *together_with)

    async def catch_up(self, saved: Saved, dates: Dates) -> None:
        """Inside `changing`: become the same game, as it was played on elsewhere."""
        saved = replace(saved, id=self.id, revision=max(saved.revision, self.revision + 1))
        await self._store.put(saved, dates)
        self._become(saved)

    async def delete(self) -> None:
        """Inside `changing`."""
        await self._store.delete(self.id)
        self.deleted = True
        self.wake()

    def wake(self) -> None:
        for listener in self.listeners:
            listener.wake()

    def tell(self, message: Json, but: Listener | None = None) -> None:
        for listener in self.listeners - {but}:
            listener.tell(message)

    @asynccontextmanager
    async def _deciding(self, caller: Caller, revision: int) -> AsyncIterator[None]:
        """The revision is checked before the turn: of two moves that end a turn, the second is stale."""
        check_plays(caller)
        async with self.changing():
            if revision != self.revision:
                message = _("the game has moved on since you last saw it; it is now at revision {revision}")
                raise Refusal(409, "stale_revision", message.format(revision=self.revision))
            yield

    def _check_running(self) -> None:
        if self.over:
            raise Refusal(403, "game_over", _("the game is over"))

    def _keeps_secrets_from(self, caller: Caller) -> bool:
        return self.has_secrets and len(caller.seats) < len(self.seating.seats)

    def _check_turn(self, caller: Caller) -> None:
        self._check_running()
        seat = self.match.to_move
        if seat in caller.seats and seat in self.seating.resigned:
            raise Refusal(403, "not_your_turn", _("you have given up, so a bot plays in your place"))
        if not (caller.host if seat is None else seat in caller.seats):
            message = _("chance is due") if seat is None else _("it is {name}'s turn", name=seat_name(seat))
            raise Refusal(403, "not_your_turn", message)

    async def _add_play(self, candidate: Match) -> None:
        plays = (*self.saved.plays, len(self.match.steps))
        await self._save(Saved(self.id, self.seating, candidate, plays, self.revision + 1))

    async def _save(self, saved: Saved, *together_with: Change) -> None:
        await self._store.save(Change(self.saved, saved), *together_with)
        self._become(saved)

    def _become(self, saved: Saved) -> None:
        if self.ask and not (saved.revision == self.revision and self.ask.stands_at(saved.seating)):
            self.ask = None
        self.saved, self.stalled, self.shown = saved, "", {}
        self.wake()
        self._on_change(self)


def check_plays(caller: Caller) -> None:
    if not caller.seats:
        raise Refusal(403, "not_your_turn", _("you are only watching this game"))


def check_holds(caller: Caller, seat: int) -> None:
    if seat not in caller.seats:
        raise Refusal(403, "not_your_seat", _("that seat is not yours"))


def check_hosts(caller: Caller) -> None:
    if not caller.host:
        raise Refusal(403, "not_the_host", _("only the host can do that"))
