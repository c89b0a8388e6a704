"""The pages for a game's real box and for the position editor. The browser keeps the work, as a code."""

import json

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from skerry import games
from skerry.core.contracts.companion import EDITOR
from skerry.core.contracts.editor import Worksheet
from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field, Json, folded
from skerry.core.io.file_kinds import FileKind, expecting
from skerry.core.io.files import parse_json
from skerry.core.language import _
from skerry.page import coaching
from skerry.page.editor import Bench
from skerry.page.home import seat_kinds
from skerry.page.position_links import read_code
from skerry.page.rendering import game_page, missing, page
from skerry.rooms.limits import MAX_FILE_BYTES, MAX_TAP_LENGTH
from skerry.rooms.refusals import Refusal
from skerry.rooms.seating import OPEN
from skerry.server.requests import json_reply, optional, read_body, read_bytes, while_connected
from skerry.server.services import Services

_AFRESH = {"clear": Bench.clear, "deal": Bench.deal}
_MOST_BURIED = 100


def router(services: Services) -> APIRouter:
    routes = APIRouter()

    @routes.get("/box")
    async def hub() -> HTMLResponse:
        return page("real-box.html", offered=[(games.ruleset(game), games.box(game)) for game in games.NAMES])

    @routes.get("/box/{game}/{key}")
    async def worksheet(game: str, key: str) -> HTMLResponse:
        try:
            sheet = _sheet(game, key)
        except Refusal as refusal:
            return missing(str(refusal))
        kinds = {kind: label for kind, label in seat_kinds().items() if kind != OPEN}
        setting = {"game": game, "key": key, "leads": sheet.leads_to, "kinds": kinds}
        return game_page("editor.html", game, sheet=sheet, setting=setting, editor=key == EDITOR)

    @routes.post("/_/page/box/{game}/{key}")
    async def work(game: str, key: str, request: Request) -> Response:
        body = await read_body(request)
        bench = _bench(game, key, body)
        if tap := optional(body, "tap", "").text(MAX_TAP_LENGTH):
            bench.tap(tap)
        elif (options := optional(body, "options")).value is not None:
            bench.set_options(options)
        elif (afresh := optional(body, "afresh")).value is not None:
            list(_AFRESH.values())[afresh.choice(list(_AFRESH))](bench)
        return json_reply(bench.page())

    @routes.post("/_/page/box/{game}/{key}/file")
    async def open_file(game: str, key: str, request: Request) -> Response:
        sheet = _sheet(game, key)
        draft = await services.workers.read_file(_draft_in, await read_bytes(request, MAX_FILE_BYTES), game)
        return json_reply(Bench(game, sheet, Field(draft, "", BadPosition)).page())

    @routes.post("/_/page/box/{game}/{key}/text")
    async def write_file(game: str, key: str, request: Request) -> Json:
        """Sound or not, so that unfinished work can be kept."""
        draft = _bench(game, key, await read_body(request)).work.draft
        return {"text": json.dumps(draft, indent=1, ensure_ascii=False) + "\n"}

    @routes.post("/_/page/box/{game}/{key}/position")
    async def position(game: str, key: str, request: Request) -> Json:
        return {"position": _bench(game, key, await read_body(request)).position_to_play()}

    @routes.post("/_/page/box/{game}/{key}/hint")
    async def hint(game: str, key: str, request: Request) -> Json:
        view = _bench(game, key, await read_body(request)).view_for_hint()
        return await while_connected(request, services.workers.run(coaching.hint, view))

    return routes


def _sheet(game: str, key: str) -> Worksheet:
    for sheet in games.box(game).worksheets if game in games.NAMES else ():
        if sheet.key == key:
            return sheet
    raise Refusal(404, "not_found", _("there is nothing at this address"))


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
