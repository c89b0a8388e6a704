"""The WebSocket: admits a browser to a room, runs its commands, and sends it the news."""

import asyncio
from contextlib import suppress

from pydantic_core import from_json, to_json
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from skerry.core.io.fields import Field, Json
from skerry.core.language import LANGUAGES, Voice, _, speaking, voice
from skerry.rooms.connection import AUTO, Connection, Frames
from skerry.rooms.limits import Occupancy
from skerry.rooms.refusals import BadRequest, Refusal, as_refusal, no_such_game
from skerry.server.requests import client_address, optional, read_tokens
from skerry.server.services import Services

_MAX_ID_LENGTH = 100
_MAY_PASS = (408, 429, 503)  # Refusals after which it is worth connecting again.
_REFUSED = 1008


class Sockets:
    def __init__(self, services: Services, frames: Frames) -> None:
        self._services, self._limits, self._frames = services, services.limits, frames
        self._occupancy = Occupancy(services.limits)
        self._commands: set[asyncio.Task[None]] = set()  # Each runs to its end, even if its browser leaves.

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        language = voice().language
        try:
            with self._occupancy.counting(client_address.get()):
                hello = await self._hello(socket)
                if (asked := optional(hello, "language").value) in tuple(LANGUAGES):
                    language = asked
                with speaking(Voice(language, notation=False)):
                    await self._converse(socket, await self._admit(socket, hello))
        except (WebSocketDisconnect, OSError):  # The browser has gone, or is too slow to wait for.
            return
        except Exception as error:
            await self._turn_away(socket, as_refusal(error))

    async def _hello(self, socket: WebSocket) -> Field:
        try:
            hello = _read(await asyncio.wait_for(_receive(socket), self._limits.hello_seconds))
        except TimeoutError:
            raise Refusal(408, "too_slow", _("the request took too long to arrive")) from None
        hello.member("type").choice(["hello"])
        return hello

    async def _admit(self, socket: WebSocket, hello: Field) -> Connection:
        room = await self._services.rooms.find(socket.path_params["room_id"])
        connection = Connection(socket, room, self._frames)
        connection.hold(read_tokens(optional(hello, "tokens", [])))
        connection.look(optional(hello, "seat", AUTO))
        expected = room.table.expects(read_tokens(optional(hello, "passes", [])))
        if connection.caller.watches and not expected and room.watchers() >= self._limits.watchers:
            raise Refusal(503, "too_many_watchers", _("this table has no room for another watcher"))
        return connection

    async def _converse(self, socket: WebSocket, connection: Connection) -> None:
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

    async def _speak(self, socket: WebSocket, connection: Connection) -> None:
        while True:
            await connection.changed.wait()
            connection.changed.clear()
            if connection.room.deleted:
                raise no_such_game()
            async with asyncio.timeout(self._limits.send_seconds):
                for message in connection.news():
                    await socket.send_text(message.decode())

    async def _listen(self, socket: WebSocket, connection: Connection) -> None:
        places = asyncio.Semaphore(self._limits.running_commands)
        while True:
            text = await _receive(socket)
            await places.acquire()
            command = asyncio.create_task(self._obey(connection, text))
            self._commands.add(command)
            command.add_done_callback(self._commands.discard)
            command.add_done_callback(lambda _task: places.release())

    async def _obey(self, connection: Connection, text: str | bytes) -> None:
        commands, message_id = self._services.commands, None
        with speaking(connection.room.voice()):
            try:
                message = _read(text)
                message_id = _read_id(optional(message, "id"))
                self._services.throttle.spend(client_address.get())
                names = list(commands)
                command = commands[names[message.member("type").choice(names)]]
                reply: Json = await command(connection, message) | {"type": "reply"}
            except Exception as error:
                reply = as_refusal(error).to_json() | {"type": "error"}
        connection.tell(reply | {"id": message_id})

    async def _turn_away(self, socket: WebSocket, refusal: Refusal) -> None:
        message = refusal.to_json() | {"type": "error", "id": None, "fatal": refusal.status not in _MAY_PASS}
        if socket.application_state == socket.client_state == WebSocketState.CONNECTED:
            with suppress(WebSocketDisconnect, OSError):
                async with asyncio.timeout(self._limits.send_seconds):
                    await socket.send_text(to_json(message).decode())
                    await socket.close(_REFUSED)


async def _receive(socket: WebSocket) -> str | bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return event.get("text") or event.get("bytes") or ""


def _read(text: str | bytes) -> Field:
    try:
        return Field(from_json(text, allow_inf_nan=False), "", BadRequest)
    except ValueError:
        raise BadRequest(_("a message must be JSON")) from None


def _read_id(field: Field) -> object:
    return field.value if field.value is None or isinstance(field.value, int) else field.text(_MAX_ID_LENGTH)
