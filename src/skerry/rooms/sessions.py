"""A browser's session in a room: its hello, its commands, and the news that it is sent."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Protocol

from skerry.core.io.fields import Field, Json
from skerry.core.language import LANGUAGES, Voice, _, speaking, voice
from skerry.rooms.connection import AUTO, Command, Connection, Frames
from skerry.rooms.limits import Limits
from skerry.rooms.links import Links
from skerry.rooms.refusals import Refusal, as_refusal, no_such_game
from skerry.rooms.registry import Rooms
from skerry.rooms.wire import optional, parse_message, read_tokens, to_json

_MAX_ID_LENGTH = 100
_MAY_PASS = (408, 429, 503)  # Refusals after which it is worth connecting again.


class Socket(Protocol):
    """Carries messages of JSON. Once the browser has gone, both methods raise `ConnectionError`."""

    async def receive(self) -> str | bytes: ...

    async def send(self, text: str) -> None: ...


class Sessions:
    def __init__(
        self,
        rooms: Rooms,
        commands: Mapping[str, Command],
        frames: Frames,
        limits: Limits,
        rate_limit: Callable[[], None],
    ) -> None:
        """`rate_limit` is called before each command, and may refuse it."""
        self._rooms, self._commands, self._frames = rooms, commands, frames
        self._limits, self._rate_limit = limits, rate_limit
        self._running: set[asyncio.Task[None]] = set()  # Each runs to its end, even if its browser leaves.

    async def serve(
        self, room_id: str, socket: Socket, links: Links, place: AbstractContextManager[None] | None = None
    ) -> bool:
        """Until the browser goes; or is turned away, which gives True, and leaves the socket to be closed.

        `place` is held for as long as the session lasts, and may refuse it.
        """
        try:
            with place or nullcontext():
                hello = await self._hello(socket)
                asked = optional(hello, "language").value
                with speaking(
                    Voice(asked if asked in tuple(LANGUAGES) else voice().language, notation=False)
                ):
                    await self._converse(socket, await self._admit(room_id, hello, links))
        except OSError:  # The browser has gone, or is too slow to wait for.
            pass
        except Exception as error:
            await self._turn_away(socket, as_refusal(error))
            return True
        return False

    async def _hello(self, socket: Socket) -> Field:
        try:
            hello = parse_message(await asyncio.wait_for(socket.receive(), self._limits.hello_seconds))
        except TimeoutError:
            raise Refusal(408, "too_slow", _("the request took too long to arrive")) from None
        hello.member("type").choice(["hello"])
        return hello

    async def _admit(self, room_id: str, hello: Field, links: Links) -> Connection:
        room = await self._rooms.find(room_id)
        connection = Connection(room, self._frames, links)
        connection.hold(read_tokens(optional(hello, "tokens", [])))
        connection.look(optional(hello, "seat", AUTO))
        expected = room.seating.expects(read_tokens(optional(hello, "passes", [])))
        if connection.caller.watches and not expected and room.watchers() >= self._limits.watchers:
            raise Refusal(503, "too_many_watchers", _("this table has no room for another watcher"))
        return connection

    async def _converse(self, socket: Socket, connection: Connection) -> None:
        room = connection.room
        room.listeners.add(connection)
        room.wake()
        halves = [asyncio.create_task(half(socket, connection)) for half in (self._listen, self._speak)]
        try:
            await asyncio.wait(halves, return_when=asyncio.FIRST_COMPLETED)
        finally:
            room.listeners.remove(connection)
            room.attendance.see(connection.keys)
            room.wake()
            for half in halves:
                half.cancel()
        for outcome in await asyncio.gather(*halves, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    async def _speak(self, socket: Socket, connection: Connection) -> None:
        while True:
            await connection.changed.wait()
            connection.changed.clear()
            if connection.room.deleted:
                raise no_such_game()
            async with asyncio.timeout(self._limits.send_seconds):
                for message in connection.news():
                    await socket.send(message.decode())

    async def _listen(self, socket: Socket, connection: Connection) -> None:
        places = asyncio.Semaphore(self._limits.running_commands)
        while True:
            text = await socket.receive()
            await places.acquire()
            command = asyncio.create_task(self._obey(connection, text))
            self._running.add(command)
            command.add_done_callback(self._running.discard)
            command.add_done_callback(lambda _task: places.release())

    async def _obey(self, connection: Connection, text: str | bytes) -> None:
        commands, message_id = self._commands, None
        with speaking(connection.room.voice()):
            try:
                message = parse_message(text)
                message_id = _read_id(optional(message, "id"))
                self._rate_limit()
                names = list(commands)
                command = commands[names[message.member("type").choice(names)]]
                reply: Json = await command(connection, message) | {"type": "reply"}
            except Exception as error:
                reply = as_refusal(error).to_json() | {"type": "error"}
        connection.tell(reply | {"id": message_id})

    async def _turn_away(self, socket: Socket, refusal: Refusal) -> None:
        message = refusal.to_json() | {"type": "error", "id": None, "fatal": refusal.status not in _MAY_PASS}
        with suppress(OSError):
            async with asyncio.timeout(self._limits.send_seconds):
                await socket.send(to_json(message).decode())


def _read_id(field: Field) -> object:
    return field.value if field.value is None or isinstance(field.value, int) else field.text(_MAX_ID_LENGTH)
