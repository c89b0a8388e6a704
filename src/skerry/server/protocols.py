"""What uvicorn has no setting for: limits on connections, headers and slow readers, and compression."""

import asyncio
from http import HTTPStatus
from typing import Any

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from skerry.rooms.refusals import Refusal, too_large
from skerry.server.addresses import client_of, trusted_proxies, unmapped
from skerry.server.limits import Occupancy, ServerLimits
from skerry.server.requests import THIS_MACHINE, refusal_reply

_DEFLATE = ServerPerMessageDeflateFactory(
    client_max_window_bits=12, compress_settings={"level": 3, "memLevel": 5}
)
_HEADER_PUNCTUATION = len(": \r\n")


class _Deadline:
    """Drops a connection some time after it is started, unless it is stopped first."""

    def __init__(self, transport: asyncio.Transport, seconds: float) -> None:
        self._transport, self._seconds = transport, seconds
        self._timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        self._timer = self._timer or asyncio.get_running_loop().call_later(
            self._seconds, self._transport.abort
        )

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


class _Bounded(asyncio.Protocol):
    """What HTTP and WebSockets share: a plain address for the client, and no waiting for a slow reader."""

    limits: ServerLimits
    client: tuple[str, int] | None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.client = self.client and (unmapped(self.client[0]), self.client[1])
        self._reading = _Deadline(transport, self.limits.send_seconds)

    def pause_writing(self) -> None:
        self._reading.start()
        super().pause_writing()

    def resume_writing(self) -> None:
        self._reading.stop()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._reading.stop()
        super().connection_lost(exc)


class _CompactSocket(_Bounded, WebSocketsSansIOProtocol):
    """A message mostly repeats the last, so a window that holds a whole one saves both bytes and time."""

    def connection_made(self, transport: Any) -> None:
        self.conn.available_extensions = [_DEFLATE]
        super().connection_made(transport)


class _BoundedHttp(_Bounded, HttpToolsProtocol):
    """Counts its connection, and hangs up on a client whose headers are too long or too late."""

    occupancy: Occupancy
    _counted_as: str | None = None
    _head_bytes: int | None = None  # Only while headers are arriving.

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._next_request = _Deadline(transport, self.limits.header_seconds)
        self._next_request.start()
        peer = self.client[0] if self.client else ""
        by_proxy = isinstance(self.app, ProxyHeadersMiddleware) and peer in self.app.trusted_hosts
        client = THIS_MACHINE if by_proxy else client_of(peer)  # The guard counts those behind a proxy.
        try:
            self.occupancy.enter(client)
            self._counted_as = client
        except Refusal as refusal:
            self._turn_away(refusal)

    def data_received(self, data: bytes) -> None:
        if not self.transport.is_closing():
            super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            self._check_head(self._head_bytes)

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        self._next_request.start()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        lines = (len(name) + len(value) + _HEADER_PUNCTUATION for name, value in self.headers)
        self._check_head(len(self.url) + sum(lines))
        if not self.transport.is_closing():
            self._next_request.stop()
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if not self.transport.is_closing():
            super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.transport.is_closing():
            super().on_message_complete()

    def on_response_complete(self) -> None:
        """The deadline also ends the rest of a refused body, and a last reply that is never read."""
        if not self.pipeline:
            self._next_request.start()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        if not self.transport.is_closing():
            self._leave()
            super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._leave()
        super().connection_lost(exc)

    def _leave(self) -> None:
        self._next_request.stop()
        if self._counted_as is not None:
            self.occupancy.leave(self._counted_as)
            self._counted_as = None

    def _check_head(self, size: int) -> None:
        if size > self.limits.header_bytes and not self.transport.is_closing():
            self._turn_away(too_large(self.limits.header_bytes, HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE))

    def _turn_away(self, refusal: Refusal) -> None:
        reply = refusal_reply(refusal)
        status = f"HTTP/1.1 {refusal.status} {HTTPStatus(refusal.status).phrase}".encode()
        headers = map(b": ".join, [*reply.raw_headers, (b"connection", b"close")])
        self.transport.write(b"\r\n".join([status, *headers, b"", reply.body]))
        self.transport.close()


def protocol_settings(limits: ServerLimits) -> dict[str, Any]:
    """For one server's `uvicorn.Config`."""
    return {
        "http": type("Http", (_BoundedHttp,), {"limits": limits, "occupancy": Occupancy(limits)}),
        "ws": type("Socket", (_CompactSocket,), {"limits": limits}),
        "ws_max_size": limits.message_bytes,
        "forwarded_allow_ips": trusted_proxies(),
    }
