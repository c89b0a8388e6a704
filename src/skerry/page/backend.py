"""All that stands behind the page, put together on a store and a way to run jobs."""

import re
from collections.abc import Callable, Iterable, Mapping
from urllib.parse import parse_qsl, unquote

from skerry.core.errors import SkerryError
from skerry.page.commands import page_commands
from skerry.page.frames import frames
from skerry.page.handlers import Reply, Request
from skerry.page.rendering import missing
from skerry.page.routes import ROUTES, Route
from skerry.rooms.bot_seats import OfferedBots
from skerry.rooms.commands import room_commands
from skerry.rooms.jobs import Jobs
from skerry.rooms.limits import Limits, unlimited
from skerry.rooms.links import Links
from skerry.rooms.refusals import Refusal, as_refusal, not_found, too_large
from skerry.rooms.registry import Rooms
from skerry.rooms.sessions import Sessions
from skerry.rooms.store import Store
from skerry.rooms.wire import to_json


class Backend:
    """Use it between `rooms.start()` and `rooms.stop()`. `sessions.serve` takes a socket."""

    def __init__(
        self,
        store: Store,
        jobs: Jobs,
        limits: Limits,
        *,
        offered: OfferedBots | None = None,
        limit_new_rooms: Callable[[], None] = unlimited,
        limit_commands: Callable[[], None] = unlimited,
    ) -> None:
        self.store, self.jobs = store, jobs
        self.rooms = Rooms(store, jobs, limits, limit_new_rooms, offered or {})
        self.commands = room_commands(self.rooms) | page_commands(jobs)
        self.sessions = Sessions(self.rooms, self.commands, frames, limits, limit_commands)

    async def dispatch(
        self, method: str, url: str, links: Links, body: bytes = b"", tokens: Iterable[str] = ()
    ) -> Reply:
        """Answer a path and its query in the current voice, where there is no router. It never raises."""
        path, _mark, query = url.partition("?")
        try:
            route, parts = _find_route(method, unquote(path))
            if len(body) > route.body_limit:
                raise too_large(route.body_limit)
            given = dict(parse_qsl(query, keep_blank_values=True))
            return await answer(route, Request(self.rooms, self.jobs, links, given, body, [*tokens]), parts)
        except Exception as error:
            return _refused(path, as_refusal(error))


async def answer(route: Route, request: Request, parts: Mapping[str, str]) -> Reply:
    """What the route's handler says. A page's refusal is a page too; any other is raised."""
    try:
        reply = await route.handler(request, **parts)
    except SkerryError as refusal:
        if not _is_page(route.path):
            raise
        return _refused(route.path, as_refusal(refusal))
    return reply if isinstance(reply, Reply) else Reply(to_json(reply))


def _find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in ROUTES:
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^/]+)", re.escape(route.path))
        if route.method == method and (found := re.fullmatch(pattern, path)):
            return route, found.groupdict()
    raise not_found()


def _is_page(path: str) -> bool:
    return not path.startswith("/_/")


def _refused(path: str, refusal: Refusal) -> Reply:
    return missing(refusal) if _is_page(path) else Reply(to_json(refusal.to_json()), status=refusal.status)
