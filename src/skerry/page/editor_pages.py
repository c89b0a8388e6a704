"""The pages for a game's real box and for the position editor. The browser keeps the draft, as a code."""

import json

from skerry import games
from skerry.core.contracts.editor import POSITION_EDITOR_KEY, Editor
from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field, Json, folded
from skerry.core.io.file_kinds import FileKind, expecting
from skerry.core.io.files import parse_json
from skerry.page import coaching
from skerry.page.editor import EditorSession
from skerry.page.handlers import Reply, Request
from skerry.page.home import seat_kinds
from skerry.page.position_links import read_code
from skerry.page.rendering import game_page, page
from skerry.rooms.jobs import Lane, read_file
from skerry.rooms.limits import MAX_TAP_LENGTH
from skerry.rooms.refusals import not_found
from skerry.rooms.seating import OPEN
from skerry.rooms.wire import optional

_AFRESH = {"clear": EditorSession.clear, "deal": EditorSession.deal}
_MOST_BURIED = 100


async def hub_page(request: Request) -> Reply:
    offered = [(games.ruleset(game), games.editors(game)) for game in games.having("editor")]
    return page("real-box.html", offered=offered)


async def editor_page(request: Request, game: str, key: str) -> Reply:
    editor = _find_editor(game, key)
    kinds = {kind: label for kind, label in seat_kinds(request).items() if kind != OPEN}
    setting = {"game": game, "key": key, "leads": editor.leads_to, "kinds": kinds}
    return game_page(
        "editor.html", game, editor=editor, setting=setting, from_home=key == POSITION_EDITOR_KEY
    )


async def edit(request: Request, game: str, key: str) -> Json:
    body = request.json()
    session = _session(game, key, body)
    if tap := optional(body, "tap", "").text(MAX_TAP_LENGTH):
        session.tap(tap)
    elif (options := optional(body, "options")).value is not None:
        session.set_options(options)
    elif (afresh := optional(body, "afresh")).value is not None:
        list(_AFRESH.values())[afresh.choice(list(_AFRESH))](session)
    return session.page()


async def open_file(request: Request, game: str, key: str) -> Json:
    editor = _find_editor(game, key)
    draft = await read_file(request.jobs, _draft_in, request.body, game)
    return EditorSession(game, editor, Field(draft, "", BadPosition)).page()


async def write_file(request: Request, game: str, key: str) -> Json:
    """Sound or not, so that unfinished work can be kept."""
    draft = _session(game, key, request.json()).state.draft
    return {"text": json.dumps(draft, indent=1, ensure_ascii=False) + "\n"}


async def position(request: Request, game: str, key: str) -> Json:
    return {"position": _session(game, key, request.json()).position_to_play()}


async def hint(request: Request, game: str, key: str) -> Json:
    view = _session(game, key, request.json()).view_for_hint()
    return await request.jobs.run(Lane.HINT, coaching.hint, view)


def _find_editor(game: str, key: str) -> Editor:
    for editor in games.editors(game):
        if editor.key == key:
            return editor
    raise not_found()


def _session(game: str, key: str, body: Field) -> EditorSession:
    editor, code = _find_editor(game, key), optional(body, "code").value
    held = optional(body, "held", "").text(MAX_TAP_LENGTH)
    correcting = optional(body, "correcting", False).flag()
    session = EditorSession(game, editor, read_code(code) if code else None, held, correcting=correcting)
    session.state.buried = {
        place.text(MAX_TAP_LENGTH): [piece.text(MAX_TAP_LENGTH) for piece in pieces.items(_MOST_BURIED)]
        for place, pieces in optional(body, "buried", {}).entries()
    }
    return session


def _draft_in(content: bytes, game: str) -> Json:
    with expecting(content, BadPosition, FileKind.POSITION, FileKind.SAVED_GAME, game=game):
        return games.editing(game).read_draft(_position_in(parse_json(content, BadPosition)))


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
