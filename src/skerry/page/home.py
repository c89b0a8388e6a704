"""The home page: the games, the ways to start one, and the player's own games and results."""

from functools import cache

from skerry import games
from skerry.core.io.fields import Json
from skerry.core.language import N_, _
from skerry.core.record import write_record
from skerry.page.companion import referee_of
from skerry.page.handlers import Reply, Request
from skerry.page.my_games import DAILY, list_my_games
from skerry.page.player_data import read_player_data
from skerry.page.rendering import is_standalone, page
from skerry.rooms.jobs import read_file
from skerry.rooms.seating import HUMAN, OPEN
from skerry.rooms.wire import to_json

KIND_LABELS = {
    HUMAN: N_("Someone here"),
    OPEN: N_("A guest, by invitation"),
    "random": N_("Bot: plays at random"),
    "novice": N_("Bot: gentle"),
    "greedy": N_("Bot: sensible"),
    "strong": N_("Bot: strong"),
}


async def home_page(request: Request) -> Reply:
    offered = [(games.ruleset(game), games.presenter(game)) for game in games.having("page")]
    return page("home.html", offered=offered, has_rivals=_has_rivals, kinds=seat_kinds(request), daily=DAILY)


async def my_games(request: Request) -> Reply:
    return Reply(await list_my_games(request.rooms, await request.token_list()))


async def address(request: Request) -> Json:
    """Where other devices find this Skerry, and whether they can."""
    return request.links.address()


async def open_player_data(request: Request) -> Reply:
    return Reply(await read_file(request.jobs, _read_data_file, request.body))


async def open_saved_game(request: Request) -> Reply:
    return Reply(await read_file(request.jobs, _read_saved_game, request.body))


def seat_kinds(request: Request) -> dict[str, str]:
    """Who can take a seat, and what each is called."""
    return {
        kind: _(KIND_LABELS[kind]) if kind in KIND_LABELS else _("Bot: {name}", name=kind)
        for kind in request.rooms.seat_kinds
        if kind != OPEN or not is_standalone()
    }


@cache
def _has_rivals(game: str) -> bool:
    """Whether two players keep secrets from each other, so that hints are theirs to agree on."""
    match = games.new_match(game, {"players": 2})
    return match.ruleset.has_secrets(match.state)


def _read_data_file(content: bytes) -> bytes:
    return to_json(read_player_data(content))


def _read_saved_game(content: bytes) -> bytes:
    """A file in any encoding, checked and written afresh."""
    match = games.match_from_bytes(content)
    games.require(match.ruleset.name, "page")
    playable = not match.over and (not match.manual or referee_of(match) is not None)
    return to_json({"record": write_record(match), "playable": playable})
