"""Reads a body with all the tokens that a browser holds, which may be thousands."""

from starlette.requests import Request

from skerry.core.io.fields import Field
from skerry.rooms.limits import MAX_TOKEN_LIST_BYTES
from skerry.rooms.refusals import BadRequest
from skerry.server.requests import parse_body, read_bytes, read_tokens
from skerry.server.services import Services


async def read_token_list(request: Request, services: Services) -> list[str]:
    body = await read_bytes(request, MAX_TOKEN_LIST_BYTES)
    return await services.workers.run_if_large(len(body) > services.limits.body_bytes, _tokens_in, body)


def _tokens_in(body: bytes) -> list[str]:
    return read_tokens(Field(parse_body(body), "", BadRequest).member("tokens"))
