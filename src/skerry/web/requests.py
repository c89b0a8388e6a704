"""Reads what a request carries, and writes JSON replies."""

import re
from contextvars import ContextVar

from pydantic_core import to_json
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection, Request, cookie_parser
from starlette.responses import Response

from skerry.core.fields import Field
from skerry.core.files import parse_json
from skerry.core.language import LANGUAGES, Voice, _
from skerry.web.limits import MAX_TOKENS
from skerry.web.refusals import BadRequest, Refusal
from skerry.web.tokens import MAX_TOKEN_LENGTH

MAX_REVISION = 2**53
_RETRY_SECONDS = {429: "1", 503: "5"}
_PREFERENCE = re.compile(r"(?:^|,)\s*([a-z]+)[-\w]*\s*(?:;\s*q=([01](?:\.\d*)?))?")

client_address = ContextVar("client_address", default="127.0.0.1")
"""Who is being served. The guard sets it for each request and connection."""


def language_of(headers: Headers) -> str:
    """The page's switch, else the best that the browser asks for."""
    chosen = cookie_parser(headers.get("cookie", "")).get("language")
    if chosen in LANGUAGES:
        return chosen
    asked = _PREFERENCE.findall(headers.get("accept-language", "").lower())
    known = [(language, float(weight or 1)) for language, weight in asked if language in LANGUAGES]
    language, weight = max(known, key=lambda preference: preference[1], default=("", 0))
    return language if weight else Voice().language


def tokens_of(request: HTTPConnection) -> list[str]:
    scheme, _space, tokens = request.headers.get("authorization", "").partition(" ")
    return tokens.replace(",", " ").split() if scheme.lower() == "bearer" else []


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


async def read_json(request: Request) -> object:
    body = await request.body()
    if not body.strip():
        raise BadRequest(_("the request needs a body in JSON"))
    return parse_json(body, BadRequest)


async def read_body(request: Request) -> Field:
    return Field(await read_json(request), "", BadRequest)


def json_reply(data: object, status: int = 200) -> Response:
    return Response(to_json(data), status, {"Cache-Control": "no-store"}, "application/json")


def refusal_reply(refusal: Refusal) -> Response:
    reply = json_reply(refusal.to_json(), refusal.status)
    if seconds := _RETRY_SECONDS.get(refusal.status):
        reply.headers["Retry-After"] = seconds
    return reply
