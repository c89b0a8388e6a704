"""Puts the server together."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from skerry.core.language import _
from skerry.core.version import VERSION
from skerry.page import handlers
from skerry.page.assets import STATIC_URL
from skerry.page.backend import Backend, answer
from skerry.page.rendering import missing
from skerry.page.routes import ROUTES, SOCKET, Route
from skerry.rooms.bot_seats import OfferedBots
from skerry.rooms.refusals import Refusal, not_found
from skerry.server.api import public_routes
from skerry.server.api_schema import SECURITY_SCHEMES
from skerry.server.device_routes import device_routes
from skerry.server.devices import Devices
from skerry.server.guard import Guard
from skerry.server.limits import ServerLimits, Throttle
from skerry.server.links import ClientLinks
from skerry.server.requests import (
    client_address,
    read_bytes,
    refusal_reply,
    response_of,
    tokens_of,
    while_connected,
)
from skerry.server.sockets import Sockets
from skerry.server.static_files import Static
from skerry.server.store.database import Database
from skerry.server.store.schema import DATABASE
from skerry.server.store.sqlite_store import SqliteStore
from skerry.server.workers import Workers

_GZIP_LEVEL = 5
_GZIP_FROM_BYTES = 1_400  # Anything smaller fits in one packet as it is.


def create_app(
    folder: Path, host: str, allowed_hosts: Iterable[str], limits: ServerLimits, offered: OfferedBots
) -> FastAPI:
    """The server for a data folder that the caller occupies, listening on `host`."""
    database = Database(folder / DATABASE, 2 * limits.stored_bytes)  # Running games may pass the limit.
    workers, requests, new_rooms = Workers(limits), Throttle(limits.requests), Throttle(limits.new_rooms)
    backend = Backend(
        SqliteStore(database),
        workers,
        limits,
        offered=offered,
        limit_new_rooms=lambda: new_rooms.spend(client_address.get()),
        limit_commands=lambda: requests.spend(client_address.get()),
    )

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await backend.rooms.start()
        try:
            yield
        finally:
            await backend.rooms.stop()
            workers.close()
            await database.close()

    app = FastAPI(
        title="Skerry",
        version=VERSION,
        lifespan=lifespan,
        docs_url=None,  # Those pages would load scripts from another host.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={HTTPException: _no_route},
    )
    app.state.backend = backend
    app.include_router(public_routes(backend, host))
    _fix_schema(app)
    app.include_router(device_routes(Devices(database, backend.rooms.pacer), workers))
    for route in ROUTES:
        app.add_api_route(route.path, _endpoint(backend, route, host), methods=[route.method])
    app.router.add_websocket_route(SOCKET, Sockets(backend.sessions, limits, host).serve)
    app.mount(STATIC_URL, Static())
    app.add_middleware(GZipMiddleware, minimum_size=_GZIP_FROM_BYTES, compresslevel=_GZIP_LEVEL)
    app.add_middleware(Guard, limits=limits, throttle=requests, host=host, allowed=allowed_hosts)
    return app


def _fix_schema(app: FastAPI) -> None:
    """The schema is of the routes so far, so that no private one can get into it."""
    schema = app.openapi()
    schema["components"]["securitySchemes"] = SECURITY_SCHEMES
    app.openapi = lambda: schema  # type: ignore[method-assign]


def _endpoint(backend: Backend, route: Route, host: str) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        body = await read_bytes(request, route.body_limit) if route.method == "POST" else b""
        links, query = ClientLinks(request, host), request.query_params
        given = handlers.Request(backend.rooms, backend.jobs, links, query, body, tokens_of(request))
        answering = answer(route, given, request.path_params)
        return response_of(await (while_connected(request, answering) if route.cancellable else answering))

    return endpoint


async def _no_route(request: Request, error: HTTPException) -> Response:
    if error.status_code == 405:
        refusal = Refusal(405, "bad_method", _("this address does not take that kind of request"))
    else:
        refusal = not_found()
    browsing = "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/")
    reply = response_of(missing(refusal)) if browsing else refusal_reply(refusal)
    reply.headers.update(error.headers or {})
    return reply
