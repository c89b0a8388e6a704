"""The cookie that a device is known by. Safari deletes what scripts store, but not a server's cookie."""

import re

from fastapi import APIRouter, Request, Response

from skerry.page.handlers import read_token_list
from skerry.rooms.jobs import Jobs
from skerry.rooms.limits import MAX_TOKEN_LIST_BYTES
from skerry.rooms.tokens import new_token
from skerry.server.devices import Devices
from skerry.server.requests import json_reply, read_bytes

COOKIE = "skerry-device"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow.

_SECRET = re.compile("[0-9a-f]{32}")


def device_routes(devices: Devices, jobs: Jobs) -> APIRouter:
    routes = APIRouter()

    @routes.post("/_/device")
    async def sync_device(request: Request) -> Response:
        """The cookie opens nothing but this, which the guard refuses to another site's page."""
        tokens = await read_token_list(jobs, await read_bytes(request, MAX_TOKEN_LIST_BYTES))
        shown = request.cookies.get(COOKIE, "")
        secret = shown if _SECRET.fullmatch(shown) else new_token()
        holdings = await devices.sync(secret, tokens)
        reply = json_reply(holdings._asdict())
        if any(holdings):  # Somebody who only watches gets no cookie.
            secure = request.url.is_secure or request.headers.get("origin", "").startswith("https:")
            reply.set_cookie(COOKIE, secret, COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")
        return reply

    return routes
