"""Reads what a request carries, and writes JSON replies."""

import asyncio
import re
from collections.abc import Coroutine
from contextvars import ContextVar
from typing import Any, TypeVar

from pydantic_core import to_json
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, HTTPConnection, Request, cookie_parser
from starlette.responses import Response

from skerry.core.io.fields import Field
from skerry.core.io.files import parse_json
from skerry.core.language import LANGUAGES, Voice, _
from skerry.rooms.limits import MAX_TOKENS, THIS_MACHINE
from skerry.rooms.refusals import BadRequest, Refusal
from skerry.rooms.tokens import MAX_TOKEN_LENGTH

T = TypeVar("T")

MAX_REVISION = 2**53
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


def read_tokens(field: Field) -> list[str]:
    """A list of tokens. No refusal repeats one."""
    if isinstance(field.value, str):
        field.refuse(_("expected a list of tokens"))
    tokens = (token.value for token in field.items(MAX_TOKENS))
    return [token for token in tokens if isinstance(token, str) and len(token) <= MAX_TOKEN_LENGTH]


def read_revision(message: Field) -> int:
    return message.member("revision").whole(0, MAX_REVISION)


def optional(message: Field, name: str, default: object = None) -> Field:
    """A key that may be left out."""
    if not isinstance(message.value, dict):
        message.expected(_("an object"))
    return message.child(name, message.value.get(name, default))


async def read_bytes(request: Request, most: int) -> bytes:
    """A body that may be larger than usual. Parse it with `Workers.read_file`, not on the loop."""
    request.scope[BODY_LIMIT] = most
    return await request.body()


async def read_json(request: Request) -> object:
    return parse_body(await request.body())


def parse_body(body: bytes) -> object:
    if not body.strip():
        raise BadRequest(_("the request needs a body in JSON"))
    return parse_json(body, BadRequest)


async def read_body(request: Request) -> Field:
    return Field(await read_json(request), "", BadRequest)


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


def json_reply(data: object, status: int = 200) -> Response:
    return encoded_reply(to_json(data), status)


def encoded_reply(content: bytes, status: int = 200) -> Response:
    """For JSON that is encoded already."""
    return Response(content, status, {"Cache-Control": "no-store"}, "application/json")


def refusal_reply(refusal: Refusal) -> Response:
    reply = json_reply(refusal.to_json(), refusal.status)
    if refusal.retry_seconds:
        reply.headers["Retry-After"] = str(refusal.retry_seconds)
    return reply
