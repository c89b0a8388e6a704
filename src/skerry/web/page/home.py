"""The home page: the games, the ways to start one, and the player's own games and results."""

import asyncio
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from skerry import games
from skerry.core.fields import Json
from skerry.core.language import N_, _
from skerry.core.record import write_record
from skerry.web.opening import SEAT_KINDS
from skerry.web.page.companion import companion_of
from skerry.web.page.rendering import fragment, page
from skerry.web.requests import json_reply, read_body, read_tokens
from skerry.web.services import Services
from skerry.web.table import HUMAN, OPEN

DAILY = "daily"
"""A daily game's label is this, a space and the date."""
BORROWED = "borrowed"
"""The label of a game that began from a record, and so is not wholly the player's own."""
LISTED_RESULTS = 100

KIND_LABELS = {
    HUMAN: N_("Someone here"),
    OPEN: N_("A guest, by invitation"),
    "random": N_("Bot: plays at random"),
    "novice": N_("Bot: gentle"),
    "greedy": N_("Bot: sensible"),
    "strong": N_("Bot: strong"),
}


@dataclass(frozen=True, slots=True)
class Tally:
    """The player's record in one game."""

    title: str
    played: int
    won: int
    streak: int


def router(services: Services) -> APIRouter:
    routes = APIRouter()

    @routes.get("/")
    async def home() -> HTMLResponse:
        offered = [(games.ruleset(game), games.presenter(game)) for game in games.NAMES]
        return page("home.html", offered=offered, has_rivals=_has_rivals, kinds=seat_kinds(), daily=DAILY)

    @routes.post("/_/page/shelf")
    async def shelf(request: Request) -> Response:
        listed = await services.rooms.listed(read_tokens((await read_body(request)).member("tokens")))
        entries = [_described(entry) for entry in listed if entry["game"] in games.NAMES]
        finished = [entry for entry in entries if entry["result"]]
        html = fragment(
            "shelf.html",
            running=[entry for entry in entries if not entry["result"]],
            finished=finished[:LISTED_RESULTS],
            tallies=_tallies(finished),
        )
        known = [{key: entry[key] for key in ("id", "game", "label", "tokens", "score")} for entry in entries]
        return json_reply({"html": html, "games": known})

    @routes.get("/_/page/address")
    async def address(request: Request) -> Response:
        """Where other devices find this server, and whether they can."""
        base, reachable = services.links.base(request)
        return json_reply({"base": base, "reachable": reachable})

    @routes.post("/_/page/records")
    async def read_file(request: Request) -> Response:
        """A saved game in any encoding, checked and written afresh."""
        match = await asyncio.to_thread(games.match_from_bytes, await request.body())
        playable = not match.over and (not match.manual or companion_of(match) is not None)
        return json_reply({"record": write_record(match), "playable": playable})

    return routes


def seat_kinds() -> dict[str, str]:
    """Who can take a seat, and what each is called."""
    return {kind: _(KIND_LABELS.get(kind, kind)) for kind in SEAT_KINDS}


@cache
def _has_rivals(game: str) -> bool:
    """Whether two players keep secrets from each other, so that hints are theirs to agree on."""
    match = games.new_match(game, {"players": 2})
    return match.rules.has_secrets(match.state)


def _described(entry: Json) -> Json:
    presenter, result = games.presenter(entry["game"]), entry["result"]
    levels = {level.key: level.label for level in presenter.levels}
    levels[DAILY] = N_("Daily game")
    level = N_("Beside the real box") if entry["manual"] else levels.get(entry["label"].partition(" ")[0])
    return entry | {
        "title": games.ruleset(entry["game"]).title,
        "level": _(level) if level else "",
        "names": [seat["name"] for seat in entry["seats"] if seat["name"]],
        "yours": entry["to_move"] in entry["held"],
        "score": presenter.score(result) if result else "",
        "won": bool(result and set(result["winners"]) & set(entry["held"])),
    }


def _tallies(finished: list[Json]) -> list[Tally]:
    """From finished games, the latest first. One between rivals at this screen is nobody's win or loss."""
    wins: dict[str, list[bool]] = {}
    for entry in finished:
        one_side = len({seat in entry["result"]["winners"] for seat in entry["held"]}) == 1
        if one_side and entry["label"] != BORROWED:
            wins.setdefault(entry["title"], []).append(entry["won"])
    return [
        Tally(title, len(won), sum(won), sum(takewhile(bool, won))) for title, won in sorted(wins.items())
    ]
