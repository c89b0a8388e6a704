"""The games and results in a player's data file. People keep files, so every format stays readable.

A game's format 1 is `{"record", "seating", "plays", "revision", "created", "updated"}`, packed by `codes`.
"""

from contextlib import suppress
from dataclasses import replace

from skerry import games
from skerry.core.errors import BadRecord, SkerryError
from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.core.match import MAX_MOVES
from skerry.core.record import write_record
from skerry.page.codes import DamagedCode, NewerCode, OversizedCode, pack, unpack
from skerry.page.handlers import Request
from skerry.page.rendering import is_standalone
from skerry.rooms.arrivals import as_stored, checked, read_arrival, read_seating
from skerry.rooms.jobs import run_if_large
from skerry.rooms.limits import MAX_BODY_BYTES, MAX_FILE_BYTES
from skerry.rooms.refusals import Refusal
from skerry.rooms.registry import Rooms
from skerry.rooms.room import Room
from skerry.rooms.saved import Saved, Stored
from skerry.rooms.seating import OPEN
from skerry.rooms.store import Dates
from skerry.rooms.tally import Result, result_of
from skerry.rooms.tokens import MAX_TOKEN_LENGTH, ROOM_ID, keys_of, new_room_id
from skerry.rooms.wire import MAX_REVISION, parse_body, read_tokens

FORMAT = 1
MAX_GAMES_BYTES = 3_500_000
"""Of all the games in a file. With the results and the browser's own data, it stays small enough to open."""
MAX_RESULTS_AT_ONCE = 100

_ENTRY_BYTES = 300  # What a game's id and tokens take beside its code.
_LATEST_DATE = 2**36


async def export(request: Request) -> Json:
    """Running games first, and then the latest. A game that stays behind still brings its result."""
    rooms, tokens = request.rooms, await request.token_list()
    listed = sorted(await rooms.listed(tokens), key=lambda game: bool(game["result"]))
    carried, size, without_space = [], 0, 0
    results = [
        (result, token)
        async for token in rooms.pacer.paced(tokens)
        for result in await rooms.removed_results([token])
    ]
    async for game in rooms.pacer.paced(listed):
        code = await _code_of(rooms, game) if size <= MAX_GAMES_BYTES else ""
        size += len(code) + _ENTRY_BYTES if code else 0
        if code and size <= MAX_GAMES_BYTES:
            carried.append({"id": game["id"], "tokens": game["tokens"], "code": code})
            continue
        without_space += size > MAX_GAMES_BYTES
        if result := result_of(game):
            results.append((result, game["tokens"][0]))
    by_room = {result.room: result._asdict() | {"token": token} for result, token in results}
    return {"stored": {"games": carried, "results": [*by_room.values()]}, "without_space": without_space}


async def restore_game(request: Request) -> Json:
    """One game of a file. Gives the id that it has here, and whether anything changed."""
    rooms, large = request.rooms, len(request.body) > MAX_BODY_BYTES
    room_id, tokens, code = await run_if_large(request.jobs, large, _read_entry, request.body)
    saved, dates = await _read_code(request, code)
    if not saved.seating.digests or not _is_all_theirs(saved, tokens):
        raise BadRecord(_("this game's seats are not all the file's own"))
    if not is_standalone():  # Its owner may know its luck; and its rematch's id means nothing here.
        saved = replace(saved, seating=replace(saved.seating, chosen_seed=True, rematch=None))
    async with rooms.arrivals:
        copies = await _copies(rooms, tokens, dates)
        for room in copies:
            if not _may_compare(room, tokens) or _includes(room.saved, saved):
                return {"id": room.id, "changed": False}
        for room in copies:
            async with room.changing():
                if _may_compare(room, tokens) and _includes(saved, room.saved):
                    await room.catch_up(saved, dates)
                    return {"id": room.id, "changed": True}
        if not is_standalone() or await rooms.is_taken(room_id):  # On a server nobody chooses an id.
            room_id = new_room_id()
        await rooms.add(replace(saved, id=room_id), dates)
    return {"id": room_id, "changed": True}


async def restore_results(request: Request) -> Json:
    given = [_read_result(each) for each in request.json().member("results").items(MAX_RESULTS_AT_ONCE)]
    rooms, tokens = request.rooms, [token for _result, token in given]
    known = {result.room for result in await rooms.removed_results(tokens)}
    known |= {game["id"] for game in await rooms.listed(tokens)}
    if new := [(result, token) for result, token in given if result.room not in known]:
        await rooms.add_results(new)
    return {"changed": bool(new)}


async def _code_of(rooms: Rooms, game: Json) -> str:
    """Empty for a game that stays: it is damaged, others share it, or it would tell a server's secrets."""
    with suppress(Refusal):
        room = await rooms.find(game["id"])
        if _is_all_theirs(room.saved, game["tokens"]):
            caller = room.caller(game["tokens"])
            record = write_record(room.match) if is_standalone() else room.record(caller)
            stored = {"seating": room.seating.to_json(), "plays": room.saved.plays, "revision": room.revision}
            return pack(FORMAT, {"record": record, **stored, **{key: game[key] for key in Dates._fields}})
    return ""


def _is_all_theirs(saved: Saved, tokens: list[str]) -> bool:
    awaits_guests = not saved.over and any(seat.kind == OPEN for seat in saved.seating.seats)
    return saved.seating.digests <= keys_of(tokens).keys() and not awaits_guests


async def _copies(rooms: Rooms, tokens: list[str], dates: Dates) -> list[Room]:
    """Ids differ from place to place, so a game is known by its tokens and the moment when it began."""
    ids = [game["id"] for game in await rooms.listed(tokens) if game["created"] == dates.created]
    return [room for room_id in ids if (room := await rooms.if_any(room_id))]


def _may_compare(room: Room, tokens: list[str]) -> bool:
    """A file never changes a game that others share, nor learns by guessing what a server keeps secret."""
    secret = room.has_secrets and len(room.caller(tokens).seats) < len(room.seating.seats)
    known = is_standalone() or room.over or room.seating.chosen_seed
    return _is_all_theirs(room.saved, tokens) and (known or not secret)


def _includes(later: Saved, earlier: Saved) -> bool:
    """Whether all that happened in one game happened in the other too."""
    first, second = (write_record(saved.match)["moves"] for saved in (earlier, later))
    if earlier.seating.conceded:
        return later.seating.conceded and first == second
    return bool(first == second[: len(first)]) and {*earlier.seating.resigned} <= {*later.seating.resigned}


def _read_entry(body: bytes) -> tuple[str, list[str], object]:
    entry = parse_body(body)
    return _read_id(entry.member("id")), read_tokens(entry.member("tokens")), entry.member("code").value


async def _read_code(request: Request, code: object) -> tuple[Saved, Dates]:
    try:
        content = unpack(FORMAT, code, MAX_GAMES_BYTES, MAX_FILE_BYTES)
        stored, dates = await read_arrival(request.jobs, _read_content, content)
        return await checked(stored, request.rooms.pacer), dates
    except NewerCode:
        raise BadRecord(_("a newer Skerry saved this game, so upgrade this one")) from None
    except OversizedCode:
        raise BadRecord(_("this game is larger than a game can be")) from None
    except DamagedCode:
        raise BadRecord(_("this game is damaged and cannot be opened")) from None
    except Refusal:
        raise
    except SkerryError as cause:
        raise BadRecord(_("this game is damaged ({cause})", cause=cause)) from None


def _read_content(content: Field) -> tuple[Stored, Dates]:
    plays = [at.whole(0, MAX_MOVES) for at in content.member("plays").items(MAX_MOVES)]
    revision = content.member("revision").whole(0, MAX_REVISION // 2)
    stored = as_stored("", read_seating(content.member("seating")), content.member("record"), plays, revision)
    return stored, Dates(*(_read_date(content.member(key)) for key in Dates._fields))


def _read_result(field: Field) -> tuple[Result, str]:
    game = games.NAMES[field.member("game").choice(games.NAMES)]
    won, ended = field.member("won").flag(), _read_date(field.member("ended"))
    return Result(_read_id(field.member("room")), game, won, ended), field.member("token").text(
        MAX_TOKEN_LENGTH
    )


def _read_id(field: Field) -> str:
    if not ROOM_ID.fullmatch(room_id := field.text(MAX_TOKEN_LENGTH)):
        field.expected(_("a game's id"))
    return room_id


def _read_date(field: Field) -> float:
    if type(field.value) not in (int, float) or not 0 <= field.value <= _LATEST_DATE:
        field.expected(_("a date in seconds"))
    return float(field.value)
