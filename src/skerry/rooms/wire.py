"""Reads and writes the JSON that requests and messages carry."""

import json
from dataclasses import asdict

from skerry.core.io.fields import Field
from skerry.core.io.files import parse_json
from skerry.core.language import _
from skerry.rooms.limits import MAX_TOKENS
from skerry.rooms.refusals import BadRequest
from skerry.rooms.tokens import MAX_TOKEN_LENGTH

MAX_REVISION = 2**53

_encode = json.JSONEncoder(check_circular=False, separators=(",", ":"), default=asdict).encode


def to_json(value: object) -> bytes:
    """In ASCII, which is the quickest to write, and can hold even half of a surrogate pair."""
    return _encode(value).encode()


def parse_body(body: bytes) -> Field:
    if not body.strip():
        raise BadRequest(_("the request needs a body in JSON"))
    return Field(parse_json(body, BadRequest), "", BadRequest)


def parse_message(text: str | bytes) -> Field:
    try:
        return Field(json.loads(text, parse_constant=int), "", BadRequest)  # `int` refuses NaN and Infinity.
    except (ValueError, RecursionError):
        raise BadRequest(_("a message must be JSON")) from None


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
