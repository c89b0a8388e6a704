"""Two things for which uvicorn has no setting: limits on headers, and how messages are compressed."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from skerry.web.limits import Limits

_DEFLATE = ServerPerMessageDeflateFactory(
    client_max_window_bits=12, compress_settings={"level": 3, "memLevel": 5}
)


class CompactSocket(WebSocketsSansIOProtocol):
    """A message mostly repeats the last, so a window that holds a whole one saves both bytes and time."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.conn.available_extensions = [_DEFLATE]
        super().connection_made(transport)


def bounded_http(limits: Limits) -> type[asyncio.Protocol]:
    """Hangs up on a client whose headers never end."""

    class BoundedHttp(HttpToolsProtocol):
        _deadline: asyncio.TimerHandle | None = None  # Only while headers are awaited.
        _head_bytes = 0

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._await_headers()

        def on_message_begin(self) -> None:
            self._await_headers()
            super().on_message_begin()

        def data_received(self, data: bytes) -> None:
            super().data_received(data)
            self._head_bytes = self._head_bytes + len(data) if self._deadline else 0
            if self._head_bytes > limits.header_bytes:
                self.transport.abort()

        def on_headers_complete(self) -> None:
            self._stop_waiting()
            super().on_headers_complete()

        def connection_lost(self, exc: Exception | None) -> None:
            self._stop_waiting()
            super().connection_lost(exc)

        def _await_headers(self) -> None:
            self._deadline = self._deadline or self.loop.call_later(
                limits.header_seconds, self.transport.abort
            )

        def _stop_waiting(self) -> None:
            if self._deadline:
                self._deadline.cancel()
                self._deadline = None

    return BoundedHttp
