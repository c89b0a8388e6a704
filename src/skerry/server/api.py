"""The public HTTP API (docs/http.md). What is here can never change in a way that breaks a program."""

import json

from fastapi import APIRouter, Request, Response

from skerry.core.io.fields import Json
from skerry.core.language import _
from skerry.page.backend import Backend
from skerry.page.replays import record_reply
from skerry.rooms.refusals import Refusal
from skerry.rooms.room import Room
from skerry.rooms.seating import OPEN, Caller
from skerry.rooms.wire import read_revision
from skerry.server import api_schema
from skerry.server.links import ClientLinks
from skerry.server.requests import json_reply, read_body, response_of, tokens_of

HEALTHY = {"status": "ok", "app": "skerry"}


def public_routes(backend: Backend, listening_on: str) -> APIRouter:
    routes = APIRouter()

    async def visit(request: Request) -> tuple[Room, Caller]:
        room, tokens = await backend.rooms.find(request.path_params["id"]), tokens_of(request)
        caller = room.caller(tokens)
        if tokens and caller.watches:
            raise Refusal(403, "bad_token", _("that token holds no seat in this game"))
        return room, caller

    @routes.get("/healthz", **api_schema.HEALTH)
    async def check_health() -> Response:
        """Answers while the server runs."""
        return json_reply(HEALTHY)

    @routes.post("/api/games", **api_schema.CREATE)
    async def create_game(request: Request) -> Response:
        """Set up a game. Each person's seat gets a token, which is shown only this once."""
        given = (await read_body(request)).fields(["game"], {"options": {}, "seats": None, "seed": None})
        opened = await backend.rooms.create(
            json.dumps({name: field.value for name, field in given.items()}).encode()
        )
        reply: Json = {"id": opened.id, "tokens": opened.tokens}
        if not any(opened.tokens):
            reply["host"] = opened.host
        if any(seat.kind == OPEN for seat in (await backend.rooms.find(opened.id)).seating.seats):
            links = ClientLinks(request, listening_on)
            reply["invitation"] = links.to_room(opened.id, f"invite={opened.invitation}")[0]
        return json_reply(reply, 201)

    @routes.get("/api/games/{id}", **api_schema.READ)
    async def read_game(request: Request) -> Response:
        """The game as the caller's seat, or a spectator, may know it."""
        return json_reply(_state(*await visit(request)))

    @routes.delete("/api/games/{id}", **api_schema.DELETE)
    async def delete_game(request: Request) -> Response:
        """Delete the game for good. It takes every player's token, or the host's if there is none."""
        room, _caller = await visit(request)
        await backend.rooms.delete(room.id, tokens_of(request))
        return Response(status_code=204)

    @routes.post("/api/games/{id}/moves", **api_schema.MOVE)
    async def play_move(request: Request) -> Response:
        """Play exactly one move. The reply comes once it is stored."""
        room, caller = await visit(request)
        body = await read_body(request)
        await room.play_exactly(caller, read_revision(body), [body.member("move").value])
        return json_reply(_state(room, caller))

    @routes.get("/api/games/{id}/record", **api_schema.RECORD)
    async def read_record(request: Request) -> Response:
        """The saved game. It has no seed until the game is over."""
        return response_of(await record_reply(backend.jobs, *await visit(request)))

    return routes


def _state(room: Room, caller: Caller) -> Json:
    match, to_move = room.match, room.saved.to_move
    deciding = to_move in caller.seats and to_move not in room.seating.resigned
    return {
        "revision": room.revision,
        "to_move": to_move,
        "legal_moves": match.legal_moves() if deciding else [],
        "view": match.view(to_move if deciding else next(iter(caller.seats), None)),
        "result": room.saved.result,
    } | ({"resigned": room.seating.resigned} if room.seating.resigned else {})
