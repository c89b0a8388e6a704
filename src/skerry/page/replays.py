"""Looking back at a game: any moment of it, the coach's review, and playing on from the middle."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from skerry import games
from skerry.core.io.fields import Json
from skerry.core.language import _, seat_name, speaking
from skerry.core.match import Match
from skerry.page import coaching
from skerry.page.frames import frames, rewound
from skerry.rooms.pacing import Pacer
from skerry.rooms.refusals import Refusal
from skerry.rooms.room import Room
from skerry.server.api import record_reply
from skerry.server.requests import json_reply, tokens_of, while_connected
from skerry.server.services import Services

Count = Annotated[int, Query(ge=0)]


def router(services: Services) -> APIRouter:
    routes = APIRouter(prefix="/_/page/replays/{room_id}")

    @routes.get("")
    async def outline(room_id: str, request: Request) -> Response:
        """How long the game is, where its turns begin, and whose eyes the caller may use."""
        room = await services.rooms.find(room_id)
        match, held = room.match, room.caller(tokens_of(request)).seats
        with speaking(room.voice()):
            seats = [
                {"kind": seat.kind, "called": seat_name(number)}
                for number, seat in enumerate(room.table.seats)
            ]
        found = {
            "steps": len(match.steps),
            "over": room.over,
            "seats": seats,
            "held": held,
            "secrets": room.has_secrets,
        }
        return json_reply(found | {"turns": await _turns(match, services.rooms.pacer)})

    @routes.get("/frame")
    async def frame(
        room_id: str, request: Request, at: Count, seat: int | None = None, since: int | None = None
    ) -> Response:
        """Only a single step is staged. After a longer leap, the table is shown afresh."""
        room = await services.rooms.find(room_id)
        since = since if since == at - 1 else None
        table = room.table if at >= len(room.match.steps) else room.table.as_at(at - 1)
        with speaking(replace(room.voice(), names=table.names)):
            shown = frames(_seen(room, request, seat, at), seat, since, table)
        return json_reply(shown | {"prompt": None})

    @routes.get("/explanation")
    async def explanation(
        room_id: str, request: Request, at: Count, tap: str, seat: int | None = None
    ) -> Json:
        room = await services.rooms.find(room_id)
        match = _seen(room, request, seat, at)
        with speaking(room.voice()):
            return {"text": games.presenter(match.ruleset.name).explain(match.view(seat), tap)}

    @routes.get("/record")
    async def record(room_id: str, request: Request) -> Response:
        room = await services.rooms.find(room_id)
        return await record_reply(services, room, room.caller(tokens_of(request)))

    @routes.post("/review")
    async def review(room_id: str, request: Request, seat: Count) -> Response:
        room = await services.rooms.find(room_id)
        caller = room.caller(tokens_of(request))
        _seen(room, request, seat, 0)
        if not room.over and (not room.table.hints or (room.has_secrets and len(caller.seats) > 1)):
            raise Refusal(403, "no_hints", _("this game can be reviewed only once it is over"))
        with speaking(room.voice()):
            reviewing = services.workers.run_review(coaching.review, room.record(caller), seat)
            return json_reply(await while_connected(request, reviewing))

    return routes


def _seen(room: Room, request: Request, seat: int | None, at: int) -> Match:
    """The game after some steps, if the caller may look through that seat: anybody may, once it is over."""
    if not (room.over and seat in range(room.match.state.players)):
        room.view(room.caller(tokens_of(request)), seat)
    return rewound(room.match, at)


async def _turns(match: Match, pacer: Pacer) -> list[tuple[int, int]]:
    """Each turn's number, and how many steps come before it."""
    turns = {int(match.start.turn): 0}
    async for count, (_step, state) in pacer.paced(enumerate(match.history(), 1)):
        if count < len(match.steps) or not match.over:
            turns.setdefault(int(state.turn), count)
    return list(turns.items())
