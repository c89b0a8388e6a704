"""The page where a player enters a deck of their own. The game describes its form and reads a deck draft.

The browser keeps the deck, until a game takes it into its options.
"""

from dataclasses import asdict

from skerry import games
from skerry.core.contracts.deck_builder import Builder, Review
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field, Json
from skerry.core.io.file_kinds import FileKind, expecting
from skerry.core.io.toml import parse_toml
from skerry.core.options import Options
from skerry.page.handlers import Reply, Request
from skerry.page.rendering import game_page
from skerry.rooms.jobs import read_file
from skerry.rooms.refusals import not_found
from skerry.rooms.wire import parse_body, to_json


async def builder_page(request: Request, game: str) -> Reply:
    builder = _builder(game)
    setting = {"game": game, "form": asdict(builder.form())}
    ruleset, presenter = games.ruleset(game), games.presenter(game)
    levels = sorted(presenter.levels, key=lambda level: len(level.seats))
    return game_page("deck.html", game, ruleset=ruleset, presenter=presenter, levels=levels, setting=setting)


async def review(request: Request, game: str) -> Reply:
    return Reply(await read_file(request.jobs, _review, request.body, game))


async def import_file(request: Request, game: str) -> Reply:
    return Reply(await read_file(request.jobs, _import, request.body, game))


async def export_file(request: Request, game: str) -> Reply:
    return Reply(await read_file(request.jobs, _export, request.body, game))


def _review(body: bytes, game: str) -> bytes:
    builder = _builder(game)
    found = builder.review(_deck_draft(body))
    faces = {"cards": found.cards, "tiles": found.tiles, "warning": found.warning}
    return to_json(faces | _uses(game, builder, found))


def _import(content: bytes, game: str) -> bytes:
    builder = _builder(game)
    with expecting(content, BadOptions, FileKind.DECK):
        deck_draft, unread = builder.outline(Field(parse_toml(content, BadOptions), "", BadOptions))
    return to_json({"draft": deck_draft, "unread": unread})


def _export(body: bytes, game: str) -> bytes:
    return to_json({"text": _builder(game).file(_deck_draft(body))})


def _builder(game: str) -> Builder:
    builder = games.presenter(game).builder if games.has(game, "page") else None
    if builder is None:
        raise not_found()
    return builder


def _deck_draft(body: bytes) -> Field:
    return Field(parse_body(body).value, "", BadOptions)


def _uses(game: str, builder: Builder, review: Review) -> Json:
    """The options that play a deck, the levels and numbers of players that it serves, and why not others."""
    options, levels = {builder.option: review.deck} if review.deck else {}, games.presenter(game).levels
    (seating,) = (option.values for option in games.ruleset(game).options if option.name == "players")
    assert isinstance(seating, range)

    def why_not(wanted: Options) -> str:
        return review.problem or _refusal(game, wanted | options, builder.option)

    by_level = {level.key: why_not(level.options) for level in levels}
    served = {len(level.seats) for level in levels if not by_level[level.key]}
    by_number = {number: "" if number in served else why_not({"players": number}) for number in seating}
    meant = {level.key: by_level[level.key] for level in levels if len(level.seats) in review.players}
    meant |= {str(number): by_number[number] for number in review.players}
    return {
        "options": options,
        "serves": [use for use, reason in (*by_level.items(), *by_number.items()) if not reason],
        "refusals": {use: reason for use, reason in meant.items() if reason},
        "problem": by_level[levels[-1].key],
    }


def _refusal(game: str, options: Options, built: str) -> str:
    """What is said of the option that is being built need not name it."""
    try:
        games.ruleset(game).read_options(Field(options, "", BadOptions))
    except BadOptions as refusal:
        return refusal.reason if refusal.location == (built,) else str(refusal)
    return ""
