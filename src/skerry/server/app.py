"""Puts the server together."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from skerry import page
from skerry.core.language import _
from skerry.core.version import VERSION
from skerry.page.frames import frames
from skerry.page.rendering import missing
from skerry.rooms.commands import room_commands
from skerry.rooms.limits import MAX_FILE_BYTES, Limits, Throttle
from skerry.rooms.refusals import BadRequest, Refusal, as_refusal
from skerry.rooms.registry import Rooms
from skerry.server.api import public_routes
from skerry.server.api_schema import SECURITY_SCHEMES
from skerry.server.device_routes import device_routes
from skerry.server.devices import Devices
from skerry.server.guard import Guard
from skerry.server.links import Links
from skerry.server.requests import encoded_reply, json_reply, read_bytes, refusal_reply, tokens_of
from skerry.server.services import Services
from skerry.server.sockets import Sockets
from skerry.server.store.database import Database
from skerry.server.store.schema import DATABASE
from skerry.server.token_lists import read_token_list
from skerry.server.workers import Workers

_GZIP_LEVEL = 5
_GZIP_FROM_BYTES = 1_400  # Anything smaller fits in one packet as it is.


def create_app(folder: Path, host: str, allowed_hosts: Iterable[str], limits: Limits) -> FastAPI:
    """The server for a data folder that the caller occupies, listening on `host`."""
    database = Database(folder / DATABASE, 2 * limits.stored_bytes)  # Running games may pass the limit.
    workers, links = Workers(limits), Links(host)
    rooms = Rooms(database, workers, limits)
    throttle, commands = Throttle(limits.requests), room_commands(rooms, links)
    services = Services(rooms, Devices(database, rooms.pacer), workers, links, limits, throttle, commands)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await rooms.start()
        try:
            yield
        finally:
            await rooms.stop()
            workers.close()
            await database.close()

    app = FastAPI(
        title="Skerry",
        version=VERSION,
        lifespan=lifespan,
        docs_url=None,  # Those pages would load scripts from another host.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={HTTPException: _no_route, RequestValidationError: _bad_parameter},
    )
    app.state.services = services
    app.include_router(public_routes(services))
    _fix_schema(app)
    app.include_router(_private_routes(services))
    app.include_router(device_routes(services))
    page.install(app, services)
    app.add_middleware(GZipMiddleware, minimum_size=_GZIP_FROM_BYTES, compresslevel=_GZIP_LEVEL)
    app.add_middleware(Guard, limits=limits, throttle=services.throttle, host=host, allowed=allowed_hosts)
    return app


def _fix_schema(app: FastAPI) -> None:
    """The schema is of the routes so far, so that no private one can get into it."""
    schema = app.openapi()
    schema["components"]["securitySchemes"] = SECURITY_SCHEMES
    app.openapi = lambda: schema  # type: ignore[method-assign]


def _private_routes(services: Services) -> APIRouter:
    routes = APIRouter()

    @routes.post("/_/rooms")
    async def create_room(request: Request) -> Response:
        opened = await services.rooms.create(await read_bytes(request, MAX_FILE_BYTES), winnable=True)
        return json_reply(opened._asdict(), 201)

    @routes.post("/_/games")
    async def list_games(request: Request) -> Response:
        listed = await services.rooms.listed(await read_token_list(request, services))
        encoded = [to_json(game) async for game in services.rooms.pacer.paced(listed)]
        return encoded_reply(b'{"games":[%b]}' % b",".join(encoded))

    @routes.delete("/_/rooms/{room_id}")
    async def leave_room(request: Request, room_id: str) -> Response:
        await services.devices.keep_result(room_id, tokens_of(request))
        return json_reply({"deleted": await services.rooms.leave(room_id, tokens_of(request))})

    routes.add_websocket_route("/_/rooms/{room_id}/socket", Sockets(services, frames).serve)
    return routes


async def _no_route(request: Request, error: HTTPException) -> Response:
    if error.status_code == 405:
        refusal = Refusal(405, "bad_method", _("this address does not take that kind of request"))
    else:
        refusal = Refusal(error.status_code, "not_found", _("there is nothing at this address"))
    browsing = "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/")
    reply = missing(str(refusal), refusal.status) if browsing else refusal_reply(refusal)
    reply.headers.update(error.headers or {})
    return reply


async def _bad_parameter(request: Request, error: RequestValidationError) -> Response:
    name = error.errors()[0]["loc"][-1]
    return refusal_reply(as_refusal(BadRequest(_("{name} is missing or wrong", name=name))))
