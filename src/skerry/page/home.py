"""The home page: the games, the ways to start one, and the player's own games and results."""

from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic_core import to_json

from skerry import games
from skerry.core.language import N_, _
from skerry.core.record import write_record
from skerry.page.companion import companion_of
from skerry.page.my_games import DAILY, shelf
from skerry.page.player_data import read_player_data
from skerry.page.rendering import page
from skerry.rooms.create import SEAT_KINDS
from skerry.rooms.limits import MAX_FILE_BYTES
from skerry.rooms.seating import HUMAN, OPEN
from skerry.server.requests import encoded_reply, json_reply, read_bytes
from skerry.server.services import Services
from skerry.server.token_lists import read_token_list

KIND_LABELS = {
    HUMAN: N_("Someone here"),
    OPEN: N_("A guest, by invitation"),
    "random": N_("Bot: plays at random"),
    "novice": N_("Bot: gentle"),
    "greedy": N_("Bot: sensible"),
    "strong": N_("Bot: strong"),
}


def router(services: Services) -> APIRouter:
    routes = APIRouter()

    @routes.get("/")
    async def home() -> HTMLResponse:
        offered = [(games.ruleset(game), games.presenter(game)) for game in games.NAMES]
        return page("home.html", offered=offered, has_rivals=_has_rivals, kinds=seat_kinds(), daily=DAILY)

    @routes.post("/_/page/shelf")
    async def list_games(request: Request) -> Response:
        return encoded_reply(await shelf(services, await read_token_list(request, services)))

    @routes.get("/_/page/address")
    async def address(request: Request) -> Response:
        """Where other devices find this server, and whether they can."""
        base, reachable = services.links.base(request)
        return json_reply({"base": base, "reachable": reachable})

    @routes.post("/_/page/player-data")
    async def read_data_file(request: Request) -> Response:
        content = await read_bytes(request, MAX_FILE_BYTES)
        return encoded_reply(await services.workers.read_file(_read_data_file, content))

    @routes.post("/_/page/records")
    async def read_file(request: Request) -> Response:
        content = await read_bytes(request, MAX_FILE_BYTES)
        return encoded_reply(await services.workers.read_file(_read_saved_game, content))

    return routes


def seat_kinds() -> dict[str, str]:
    """Who can take a seat, and what each is called."""
    return {kind: _(KIND_LABELS.get(kind, kind)) for kind in SEAT_KINDS}


@cache
def _has_rivals(game: str) -> bool:
    """Whether two players keep secrets from each other, so that hints are theirs to agree on."""
    match = games.new_match(game, {"players": 2})
    return match.ruleset.has_secrets(match.state)


def _read_data_file(content: bytes) -> bytes:
    return to_json({"data": read_player_data(content)})


def _read_saved_game(content: bytes) -> bytes:
    """A file in any encoding, checked and written afresh."""
    match = games.match_from_bytes(content)
    playable = not match.over and (not match.manual or companion_of(match) is not None)
    return to_json({"record": write_record(match), "playable": playable})
