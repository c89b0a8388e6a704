"""The pages for a game's real box and for the position editor. The browser keeps the work, as a code."""

import json

from skerry import games
from skerry.core.contracts.companion import EDITOR
from skerry.core.contracts.editor import Worksheet
from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field, Json, folded
from skerry.core.io.file_kinds import FileKind, expecting
from skerry.core.io.files import parse_json
from skerry.page import coaching
from skerry.page.editor import Bench
from skerry.page.handlers import Reply, Request
from skerry.page.home import seat_kinds
from skerry.page.position_links import read_code
from skerry.page.rendering import game_page, page
from skerry.rooms.jobs import Lane, read_file
from skerry.rooms.limits import MAX_TAP_LENGTH
from skerry.rooms.refusals import not_found
from skerry.rooms.seating import OPEN
from skerry.rooms.wire import optional

_AFRESH = {"clear": Bench.clear, "deal": Bench.deal}
_MOST_BURIED = 100


async def hub_page(request: Request) -> Reply:
    return page("real-box.html", offered=[(games.ruleset(game), games.box(game)) for game in games.NAMES])


async def editor_page(request: Request, game: str, key: str) -> Reply:
    sheet = _sheet(game, key)
    kinds = {kind: label for kind, label in seat_kinds().items() if kind != OPEN}
    setting = {"game": game, "key": key, "leads": sheet.leads_to, "kinds": kinds}
    return game_page("editor.html", game, sheet=sheet, setting=setting, editor=key == EDITOR)


async def edit(request: Request, game: str, key: str) -> Json:
    body = request.json()
    bench = _bench(game, key, body)
    if tap := optional(body, "tap", "").text(MAX_TAP_LENGTH):
        bench.tap(tap)
    elif (options := optional(body, "options")).value is not None:
        bench.set_options(options)
    elif (afresh := optional(body, "afresh")).value is not None:
        list(_AFRESH.values())[afresh.choice(list(_AFRESH))](bench)
    return bench.page()


async def open_file(request: Request, game: str, key: str) -> Json:
    sheet = _sheet(game, key)
    draft = await read_file(request.jobs, _draft_in, request.body, game)
    return Bench(game, sheet, Field(draft, "", BadPosition)).page()


async def write_file(request: Request, game: str, key: str) -> Json:
    """Sound or not, so that unfinished work can be kept."""
    draft = _bench(game, key, request.json()).work.draft
    return {"text": json.dumps(draft, indent=1, ensure_ascii=False) + "\n"}


async def position(request: Request, game: str, key: str) -> Json:
    return {"position": _bench(game, key, request.json()).position_to_play()}


async def hint(request: Request, game: str, key: str) -> Json:
    view = _bench(game, key, request.json()).view_for_hint()
    return await request.jobs.run(Lane.HINT, coaching.hint, view)


def _sheet(game: str, key: str) -> Worksheet:
    for sheet in games.box(game).worksheets if game in games.NAMES else ():
        if sheet.key == key:
            return sheet
    raise not_found()


def _bench(game: str, key: str, body: Field) -> Bench:
    sheet, code = _sheet(game, key), optional(body, "code").value
    held = optional(body, "held", "").text(MAX_TAP_LENGTH)
    correcting = optional(body, "correcting", False).flag()
    bench = Bench(game, sheet, read_code(code) if code else None, held, correcting=correcting)
    bench.work.buried = {
        place.text(MAX_TAP_LENGTH): [piece.text(MAX_TAP_LENGTH) for piece in pieces.items(_MOST_BURIED)]
        for place, pieces in optional(body, "buried", {}).entries()
    }
    return bench


def _draft_in(content: bytes, game: str) -> Json:
    with expecting(content, BadPosition, FileKind.POSITION, FileKind.SAVED_GAME, game=game):
        return games.box(game).read_draft(_position_in(parse_json(content, BadPosition)))


def _position_in(data: object) -> Field:
    """A position as it is; from a saved game, the start of its last turn."""
    field = Field(data, "", BadPosition)
    if "moves" not in (folded(key.value) for key, _value in field.entries()):
        return field
    match = games.match_from_record(data)
    last = match.start
    for _step, state in match.history():
        if state.at_turn_start():
            last = state.copy()
    return Field(match.ruleset.write_position(last), "", BadPosition)
