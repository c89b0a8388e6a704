"""A link that carries a whole finished game: `/game#CODE`. People keep links, so every format stays readable.

Format 1 is `{"record", "seats": [{"kind", "name", "resigned"}], "conceded"}`, packed by `codes`.
"""

import time
from dataclasses import replace

from skerry.core.errors import BadRecord, SkerryError
from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.core.record import write_record
from skerry.page.codes import DamagedCode, NewerCode, OversizedCode, pack, unpack
from skerry.page.handlers import Reply, Request
from skerry.page.rendering import page
from skerry.rooms.arrivals import as_stored, checked, read_arrival, read_seat
from skerry.rooms.create import MAX_SEATS
from skerry.rooms.jobs import run_if_large
from skerry.rooms.limits import MAX_BODY_BYTES
from skerry.rooms.refusals import Refusal
from skerry.rooms.registry import Rooms
from skerry.rooms.saved import Saved, Stored
from skerry.rooms.seating import Seating
from skerry.rooms.store import Dates
from skerry.rooms.tally import BORROWED
from skerry.rooms.tokens import digest, new_room_id, new_token
from skerry.rooms.wire import parse_body, read_tokens

FORMAT = 1
MAX_CODE_LENGTH = 100_000
MAX_INFLATED_BYTES = 1_000_000


async def link_page(request: Request) -> Reply:
    return page("game-link.html")


async def link_to(request: Request, room_id: str) -> Json:
    """A finished game has no secrets, so anybody who may watch it may have this."""
    room = await request.rooms.find(room_id)
    if not room.over:
        raise Refusal(409, "not_over", _("a game fits in a link only once it is over"))
    code = pack(FORMAT, _content(room.saved))
    try:
        unpack(FORMAT, code, MAX_CODE_LENGTH, MAX_INFLATED_BYTES)
    except OversizedCode:
        raise Refusal(413, "too_large", _("this game is too long for a link: export it instead")) from None
    return {"address": f"/game#{code}"}


async def open_link(request: Request) -> Json:
    """The room that shows a code's game: one that the caller has, or else a new one, with its token."""
    rooms, large = request.rooms, len(request.body) > MAX_BODY_BYTES
    code, tokens = await run_if_large(request.jobs, large, _read_request, request.body)
    saved = await _read_code(request, code)
    async with rooms.arrivals:
        if known := await _find_among(rooms, tokens, saved):
            return {"id": known, "tokens": []}
        host, now = new_token(), time.time()
        await rooms.add(replace(saved, seating=replace(saved.seating, host=digest(host))), Dates(now, now))
    return {"id": saved.id, "tokens": [host]}


def _content(saved: Saved) -> Json:
    record = write_record(saved.match)
    record.pop("names", None)
    seats = [{"kind": s.kind, "name": s.name, "resigned": s.resigned} for s in saved.seating.seats]
    return {"record": record, "seats": seats, "conceded": saved.seating.conceded}


def _read_request(body: bytes) -> tuple[object, list[str]]:
    given = parse_body(body)
    return given.member("code").value, read_tokens(given.member("tokens"))


async def _read_code(request: Request, code: object) -> Saved:
    try:
        content = unpack(FORMAT, code, MAX_CODE_LENGTH, MAX_INFLATED_BYTES)
        saved = await checked(await read_arrival(request.jobs, _read_content, content), request.rooms.pacer)
    except NewerCode:
        raise BadRecord(_("this link was made by a newer Skerry")) from None
    except OversizedCode:
        raise BadRecord(_("this link holds more than a game's link can")) from None
    except DamagedCode:
        raise BadRecord(_("the game in this link is damaged: perhaps only part of it was copied")) from None
    except Refusal:
        raise
    except SkerryError as cause:
        raise BadRecord(_("this link holds no game that Skerry can show ({cause})", cause=cause)) from None
    if not saved.over:
        raise BadRecord(_("a game fits in a link only once it is over"))
    return saved


def _read_content(content: Field) -> Stored:
    """Whoever opens it holds no seat, so it is nobody's win or loss."""
    seating = Seating(
        seats=tuple(replace(read_seat(seat), digest="") for seat in content.member("seats").items(MAX_SEATS)),
        host="",
        invitations=(),
        manual=False,
        hints=True,
        asking=False,
        chosen_seed=True,
        label=BORROWED,
        origin="link",
        conceded=content.member("conceded").flag(),
    )
    return as_stored(new_room_id(), seating, content.member("record"))


async def _find_among(rooms: Rooms, tokens: list[str], saved: Saved) -> str | None:
    content = _content(saved)
    for game in await rooms.listed(tokens):
        alike = (game["turn"], game["result"]) == (saved.match.state.turn, saved.result)
        if alike and (room := await rooms.if_any(game["id"])) and _content(room.saved) == content:
            return room.id
    return None
