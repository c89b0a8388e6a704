"""What a handler is given, and what it gives back. `routes` lists the handlers."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.rooms.jobs import Jobs, run_if_large
from skerry.rooms.limits import MAX_BODY_BYTES
from skerry.rooms.links import Links
from skerry.rooms.refusals import BadRequest
from skerry.rooms.registry import Rooms
from skerry.rooms.wire import parse_body, read_tokens

JSON, HTML, CSS, SVG = "application/json", "text/html", "text/css", "image/svg+xml"


class Reply(NamedTuple):
    """A page, a file, or JSON that is encoded already. All text is UTF-8."""

    content: bytes
    media_type: str = JSON
    status: int = 200


@dataclass(frozen=True, slots=True)
class Request:
    rooms: Rooms
    jobs: Jobs
    links: Links
    query: Mapping[str, str]
    body: bytes
    tokens: list[str]
    """Those of its `Authorization` header."""

    def json(self) -> Field:
        """For a body of the usual size. Read a larger one with `read_file`."""
        return parse_body(self.body)

    async def token_list(self) -> list[str]:
        """From a body with all the tokens that a browser holds, which may be thousands."""
        return await read_token_list(self.jobs, self.body)

    def text(self, name: str) -> str:
        """From the query."""
        if name not in self.query:
            raise _bad_parameter(name)
        return self.query[name]

    def count(self, name: str) -> int:
        """From the query: a whole number, from 0."""
        if (number := read_number(name, self.text(name))) < 0:
            raise _bad_parameter(name)
        return number

    def number(self, name: str) -> int | None:
        """From the query, where it may be left out."""
        return read_number(name, self.query[name]) if name in self.query else None


Handler = Callable[..., Awaitable[Json | Reply]]
"""Takes a `Request`, and the `{parts}` of its route's path as keywords."""


def read_number(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise _bad_parameter(name) from None


async def read_token_list(jobs: Jobs, body: bytes) -> list[str]:
    return await run_if_large(jobs, len(body) > MAX_BODY_BYTES, _tokens_in, body)


def _tokens_in(body: bytes) -> list[str]:
    return read_tokens(parse_body(body).member("tokens"))


def _bad_parameter(name: str) -> BadRequest:
    return BadRequest(_("{name} is missing or wrong", name=name))
