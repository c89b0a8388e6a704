"""Looking back at a game: any moment of it, the coach's review, and playing on from the middle."""

from dataclasses import replace

from skerry import games
from skerry.core.io.fields import Json
from skerry.core.language import _, seat_name, speaking
from skerry.core.match import Match
from skerry.core.record import encode_record
from skerry.page import reviews
from skerry.page.frames import frames, rewound
from skerry.page.handlers import Reply, Request
from skerry.rooms.jobs import Jobs, Lane, run_if_large
from skerry.rooms.pacing import Pacer
from skerry.rooms.refusals import Refusal
from skerry.rooms.room import Room
from skerry.rooms.seating import Caller

_SHORT_GAME = 2_000


async def outline(request: Request, room_id: str) -> Json:
    """How long the game is, where its turns begin, and whose eyes the caller may use."""
    room = await request.rooms.find(room_id)
    match, held = room.match, room.caller(request.tokens).seats
    with speaking(room.voice()):
        seats = [
            {"kind": seat.kind, "called": seat_name(number)} for number, seat in enumerate(room.seating.seats)
        ]
    found = {
        "steps": len(match.steps),
        "revision": room.revision,
        "over": room.over,
        "seats": seats,
        "held": held,
        "secrets": room.has_secrets,
    }
    return found | {"turns": await _turns(match, request.rooms.pacer)}


async def frame(request: Request, room_id: str) -> Json:
    """Only a single step is staged. After a longer leap, the game is shown afresh."""
    at, seat, since = request.count("at"), request.number("seat"), request.number("since")
    room = await request.rooms.find(room_id)
    since = since if since == at - 1 else None
    seating = room.seating if at >= len(room.match.steps) else room.seating.as_at(at - 1)
    with speaking(replace(room.voice(), names=seating.names)):
        shown = frames(_seen(room, request, seat, at), seat, since, seating)
    return shown | {"prompt": None}


async def explanation(request: Request, room_id: str) -> Json:
    at, seat, tap = request.count("at"), request.number("seat"), request.text("tap")
    room = await request.rooms.find(room_id)
    match = _seen(room, request, seat, at)
    with speaking(room.voice()):
        return {"text": games.presenter(match.ruleset.name).explain(match.view(seat), tap)}


async def record(request: Request, room_id: str) -> Reply:
    room = await request.rooms.find(room_id)
    return await record_reply(request.jobs, room, room.caller(request.tokens))


async def review(request: Request, room_id: str) -> Json:
    seat = request.count("seat")
    room = await reviewable(request, room_id, seat)
    record = room.record(room.caller(request.tokens))
    with speaking(room.voice()):
        return await request.jobs.run(Lane.REVIEW, reviews.review, record, seat)


async def reviewable(request: Request, room_id: str, seat: int) -> Room:
    """The room, if the caller may hear what the coach thinks of that seat's play."""
    room = await request.rooms.find(room_id)
    caller = room.caller(request.tokens)
    _seen(room, request, seat, 0)
    if not room.over and (not room.seating.hints or (room.has_secrets and len(caller.seats) > 1)):
        raise Refusal(403, "no_hints", _("this game can be reviewed only once it is over"))
    return room


async def record_reply(jobs: Jobs, room: Room, caller: Caller) -> Reply:
    record = room.record(caller)
    return Reply(await run_if_large(jobs, len(record["moves"]) > _SHORT_GAME, encode_record, record))


def _seen(room: Room, request: Request, seat: int | None, at: int) -> Match:
    """The game after some steps, if the caller may look through that seat: anybody may, once it is over."""
    if not (room.over and seat in range(room.match.state.players)):
        room.view(room.caller(request.tokens), seat)
    return rewound(room.match, at)


async def _turns(match: Match, pacer: Pacer) -> list[tuple[int, int]]:
    """Each turn's number, and how many steps come before it."""
    turns = {int(match.start.turn): 0}
    async for count, (_step, state) in pacer.paced(enumerate(match.history(), 1)):
        if count < len(match.steps) or not match.over:
            turns.setdefault(int(state.turn), count)
    return list(turns.items())
