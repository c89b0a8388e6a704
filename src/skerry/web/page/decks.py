"""The page where a player enters a deck of their own. The game describes its form and reads its drafts."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from skerry import games
from skerry.core.builder import Builder, Review
from skerry.core.errors import BadOptions
from skerry.core.fields import Field, Json
from skerry.core.file_kinds import FileKind, expecting
from skerry.core.language import _
from skerry.core.options import Options
from skerry.core.toml import parse_toml
from skerry.web.page.rendering import game_page, missing
from skerry.web.refusals import Refusal
from skerry.web.requests import json_reply, read_json


def router() -> APIRouter:
    """It needs no service: the browser keeps the deck, until a game takes it into its options."""
    routes = APIRouter()

    @routes.get("/decks/{game}")
    async def builder_page(game: str) -> HTMLResponse:
        try:
            builder = _builder(game)
        except Refusal as refusal:
            return missing(str(refusal))
        setting = {"game": game, "form": asdict(builder.form())}
        rules, presenter = games.ruleset(game), games.presenter(game)
        levels = sorted(presenter.levels, key=lambda level: len(level.seats))
        return game_page("deck.html", game, rules=rules, presenter=presenter, levels=levels, setting=setting)

    @routes.post("/_/page/decks/{game}/review")
    async def review(game: str, request: Request) -> Response:
        builder = _builder(game)
        found = builder.review(await _draft(request))
        return json_reply({"cards": found.cards, "tiles": found.tiles} | _uses(game, builder, found))

    @routes.post("/_/page/decks/{game}/import")
    async def read_file(game: str, request: Request) -> Response:
        builder, content = _builder(game), await request.body()
        with expecting(content, BadOptions, FileKind.DECK):
            draft, unread = builder.outline(Field(parse_toml(content, BadOptions), "", BadOptions))
        return json_reply({"draft": draft, "unread": unread})

    @routes.post("/_/page/decks/{game}/export")
    async def write_file(game: str, request: Request) -> Response:
        return json_reply({"text": _builder(game).file(await _draft(request))})

    return routes


def _builder(game: str) -> Builder:
    builder = games.presenter(game).builder if game in games.NAMES else None
    if builder is None:
        raise Refusal(404, "not_found", _("there is nothing at this address"))
    return builder


async def _draft(request: Request) -> Field:
    return Field(await read_json(request), "", BadOptions)


def _uses(game: str, builder: Builder, review: Review) -> Json:
    """The options that play a deck, the levels and numbers of players that it serves, and what it lacks."""
    if review.deck is None:
        return {"options": {}, "serves": [], "problem": review.problem}
    options, levels = {builder.option: review.deck}, games.presenter(game).levels
    refusals = {level.key: _refusal(game, level.options | options) for level in levels}
    (seating,) = (option.values for option in games.ruleset(game).options if option.name == "players")
    assert isinstance(seating, range)
    served = [level for level in levels if not refusals[level.key]]
    players = {len(level.seats) for level in served}
    players |= {number for number in seating if not _refusal(game, {"players": number} | options)}
    return {
        "options": options,
        "serves": [*(level.key for level in served), *sorted(players)],
        "problem": refusals[levels[-1].key].removeprefix(f"{builder.option}: "),
    }


def _refusal(game: str, options: Options) -> str:
    try:
        games.ruleset(game).read_options(Field(options, "", BadOptions))
    except BadOptions as refusal:
        return str(refusal)
    return ""
