"""Reads what a request carries, and writes replies."""

import asyncio
import re
from collections.abc import Coroutine
from contextvars import ContextVar
from typing import Any, TypeVar

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, HTTPConnection, Request, cookie_parser
from starlette.responses import Response

from skerry.core.io.fields import Field
from skerry.core.language import LANGUAGES, Voice
from skerry.page.handlers import HTML, JSON, Reply
from skerry.rooms.refusals import Refusal
from skerry.rooms.wire import parse_body, to_json

T = TypeVar("T")

THIS_MACHINE = "127.0.0.1"
BODY_LIMIT = "skerry.body_limit"
"""The key, in a request's scope, of the most bytes that the guard lets its route read."""
_MOST_BEARER_TOKENS = 1_000
_LONGEST_PREFERENCES = 1_000
_PREFERENCE = re.compile(r"(?:^|,)\s*([a-z]+)[-\w]*\s*(?:;\s*q=([01](?:\.\d*)?))?")

client_address = ContextVar("client_address", default=THIS_MACHINE)
"""Who is being served. The guard sets it for each request and connection."""


def language_of(headers: Headers) -> str:
    """The page's switch, else the best that the browser asks for."""
    chosen = cookie_parser(headers.get("cookie", "")).get("language")
    if chosen in LANGUAGES:
        return chosen
    asked = _PREFERENCE.findall(headers.get("accept-language", "")[:_LONGEST_PREFERENCES].lower())
    known = [(language, float(weight or 1)) for language, weight in asked if language in LANGUAGES]
    language, weight = max(known, key=lambda preference: preference[1], default=("", 0))
    return language if weight else Voice().language


def tokens_of(request: HTTPConnection) -> list[str]:
    scheme, _space, tokens = request.headers.get("authorization", "").partition(" ")
    return tokens.replace(",", " ").split()[:_MOST_BEARER_TOKENS] if scheme.lower() == "bearer" else []


async def read_bytes(request: Request, most: int) -> bytes:
    """A body that may be larger than usual. Parse it with `read_file`, not on the loop."""
    request.scope[BODY_LIMIT] = most
    return await request.body()


async def read_body(request: Request) -> Field:
    return parse_body(await request.body())


async def while_connected(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """Do the work, but cancel it if the client leaves."""

    async def departure() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.create_task(work), asyncio.create_task(departure())
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise leaving.exception() or ClientDisconnect
    finally:
        working.cancel()
        leaving.cancel()


def response_of(reply: Reply) -> Response:
    headers = {"Cache-Control": "no-store"} if reply.media_type in (JSON, HTML) else None
    return Response(reply.content, reply.status, headers, reply.media_type)


def json_reply(data: object, status: int = 200) -> Response:
    return response_of(Reply(to_json(data), status=status))


def refusal_reply(refusal: Refusal) -> Response:
    reply = json_reply(refusal.to_json(), refusal.status)
    if refusal.retry_seconds:
        reply.headers["Retry-After"] = str(refusal.retry_seconds)
    return reply
