"""What every request passes first: its language, the Host and Origin checks, the limits, and safe headers."""

import asyncio
import socket
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skerry.core.io.fields import quoted
from skerry.core.language import Voice, _, speaking
from skerry.rooms.limits import MAX_BODY_BYTES
from skerry.rooms.refusals import Refusal, as_refusal, too_large
from skerry.server.addresses import client_of, is_loopback
from skerry.server.limits import Occupancy, ServerLimits, Throttle
from skerry.server.requests import BODY_LIMIT, client_address, language_of, refusal_reply

_SAFE_METHODS = ("GET", "HEAD")
_DEFAULT_PORTS = (80, 443)
_LONGEST_URL = 270  # The longest name, with a scheme and a port.
_HEADERS = {
    b"content-security-policy": (
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        b"form-action 'self'; frame-ancestors 'none'"
    ),
    b"x-content-type-options": b"nosniff",
    b"x-frame-options": b"DENY",
    b"referrer-policy": b"no-referrer",
    b"cross-origin-resource-policy": b"same-origin",
    b"permissions-policy": b"camera=(), microphone=(), geolocation=()",
}


class Site(NamedTuple):
    name: str
    port: int | None


def site_of(url: str) -> Site:
    """The name is empty if the text is no address."""
    with suppress(ValueError):
        parts = urlsplit(url if "://" in url else f"//{url}")
        if parts.hostname and parts.username is None and len(url) <= _LONGEST_URL:
            return Site(parts.hostname.rstrip("."), None if parts.port in _DEFAULT_PORTS else parts.port)
    return Site("", None)


class Guard:
    def __init__(
        self, app: ASGIApp, limits: ServerLimits, throttle: Throttle, host: str, allowed: Iterable[str]
    ) -> None:
        self._app, self._limits, self._throttle = app, limits, throttle
        self._acting = Occupancy(limits)
        self._allowed = {site_of(name).name for name in allowed} - {""}
        machine = socket.gethostname().lower()
        self._own_names = {host.lower(), machine, f"{machine.partition('.')[0]}.local"} - {""}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers, public = Headers(scope=scope), scope["path"].startswith("/api/")
        client_address.set(client_of(scope["client"][0]) if scope.get("client") else "")
        with speaking(Voice(language_of(headers), notation=public)):
            if scope["type"] == "websocket":
                return await self._serve_socket(scope, headers, receive, send)
            scope[BODY_LIMIT] = MAX_BODY_BYTES
            await self._serve_http(scope, headers, self._bounded(scope, headers, receive), send)

    async def _serve_socket(self, scope: Scope, headers: Headers, receive: Receive, send: Send) -> None:
        try:
            self._check(headers, acts=True)
        except Refusal:
            return await send({"type": "websocket.close"})  # Before the handshake, this is a 403.
        await self._app(scope, receive, send)

    async def _serve_http(self, scope: Scope, headers: Headers, receive: Receive, send: Send) -> None:
        started, acts = False, scope["method"] not in _SAFE_METHODS

        async def send_safely(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                given = {name for name, _value in message["headers"]}
                message["headers"] = [
                    *message["headers"],
                    *(h for h in _HEADERS.items() if h[0] not in given),
                ]
            await send(message)

        try:
            self._check(headers, acts=acts)
            # A page asks a proxy for all of its files at once, so only what can be slow is counted.
            with self._acting.counting(client_address.get()) if acts else nullcontext():
                await self._app(scope, receive, send_safely)
        except ClientDisconnect:
            return
        except Exception as error:
            refusal = as_refusal(error)
            if not started:
                await refusal_reply(refusal)(scope, receive, send_safely)

    def _check(self, headers: Headers, *, acts: bool) -> None:
        self._throttle.spend(client_address.get())
        host = site_of(headers.get("host", ""))
        if not self._answers_to(host.name):
            message = _(
                "this server does not answer to the name {name}; start it with --allow-host to add one"
            )
            raise Refusal(403, "bad_host", message.format(name=quoted(host.name)))
        if "origin" in headers:
            origin = site_of(headers["origin"])
            foreign = origin != host and origin.name not in self._allowed
        else:
            foreign = acts and headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if foreign:
            raise Refusal(403, "bad_origin", _("another site's page cannot act on this server"))

    def _answers_to(self, name: str) -> bool:
        """A stranger's name could be pointed at this machine, to pass as its origin. An address cannot."""
        if name in self._allowed or name in self._own_names or is_loopback(name):
            return True
        with suppress(ValueError):
            return bool(ip_address(name))
        return False

    def _bounded(self, scope: Scope, headers: Headers, receive: Receive) -> Receive:
        """A body must fit, and must arrive in time, whatever its headers said."""
        size, complete = 0, False
        deadline = asyncio.get_running_loop().time() + self._limits.body_seconds

        async def receive_within_limits() -> Message:
            nonlocal size, complete
            _check_size(int(headers.get("content-length", 0)), scope[BODY_LIMIT])
            try:
                async with asyncio.timeout_at(None if complete else deadline):
                    message = await receive()
            except TimeoutError:
                raise Refusal(408, "too_slow", _("the request took too long to arrive")) from None
            size, complete = size + len(message.get("body", b"")), not message.get("more_body")
            _check_size(size, scope[BODY_LIMIT])
            return message

        return receive_within_limits


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise too_large(most)
