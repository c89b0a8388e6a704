"""Carries a session over a WebSocket."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from skerry.rooms.sessions import Sessions
from skerry.server.limits import Occupancy, ServerLimits
from skerry.server.links import ClientLinks
from skerry.server.requests import client_address

_REFUSED = 1008


class Sockets:
    def __init__(self, sessions: Sessions, limits: ServerLimits, listening_on: str) -> None:
        self._sessions, self._limits, self._listening_on = sessions, limits, listening_on
        self._occupancy = Occupancy(limits)

    async def serve(self, websocket: WebSocket) -> None:
        await websocket.accept()
        socket, links = _Socket(websocket), ClientLinks(websocket, self._listening_on)
        place = self._occupancy.counting(client_address.get())
        if await self._sessions.serve(websocket.path_params["room_id"], socket, links, place) and socket.open:
            with suppress(WebSocketDisconnect, OSError):
                await asyncio.wait_for(websocket.close(_REFUSED), self._limits.send_seconds)


class _Socket:
    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket

    @property
    def open(self) -> bool:
        return self._websocket.application_state == self._websocket.client_state == WebSocketState.CONNECTED

    async def receive(self) -> str | bytes:
        event = await self._websocket.receive()
        if event["type"] == "websocket.disconnect":
            raise ConnectionError
        return event.get("text") or event.get("bytes") or ""

    async def send(self, text: str) -> None:
        if self.open:
            with suppress(WebSocketDisconnect):
                return await self._websocket.send_text(text)
        raise ConnectionError
