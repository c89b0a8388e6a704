"""One turn of a game, gone over again: its plans side by side, and another try at it.

Each request names the turn by `at`, and the eyes by `seat`. It is played from that seat's view, so the game
is only read, and nothing that the seat did not know can come out.
"""

from skerry import games
from skerry.bots.review.judge import attempt_from
from skerry.core.attempt import Attempt
from skerry.core.io.fields import Field, Json
from skerry.core.language import _, speaking
from skerry.page import attempts, reviews
from skerry.page.handlers import Request
from skerry.page.replays import reviewable
from skerry.rooms.jobs import Lane
from skerry.rooms.refusals import BadRequest
from skerry.rooms.room import Room
from skerry.rooms.wire import optional


async def comparison(request: Request, room_id: str) -> Json:
    (room, view), body = await _moment(request, room_id), request.json()
    plans, good = _plans(body, "played", "other"), optional(body, "good", False).flag()
    with speaking(room.voice()):
        return await request.jobs.run(Lane.HINT, reviews.comparison, view, *plans, good)


async def plan(request: Request, room_id: str) -> Json:
    """The table after some moves of a plan, to be looked at."""
    (room, view), body = await _moment(request, room_id), request.json()
    with speaking(room.voice()):
        return attempts.frame(attempt_from(view).play(*_plans(body, "moves")[0]), body, asking=False)


async def play(request: Request, room_id: str) -> Json:
    (room, view), body = await _moment(request, room_id), request.json()
    with speaking(room.voice()):
        attempt = _attempt(view, body)
        frame = attempts.frame(attempt, body, asking=attempt.open)
    return {"moves": attempt.moves, "open": attempt.open, "frame": frame}


async def ask(request: Request, room_id: str) -> Json:
    (room, view), body = await _moment(request, room_id), request.json()
    with speaking(room.voice()):
        return attempts.next_prompt(_attempt(view, body), body)


async def explanation(request: Request, room_id: str) -> Json:
    (room, view), body = await _moment(request, room_id), request.json()
    with speaking(room.voice()):
        return attempts.explanation(attempt_from(view).play(*_plans(body, "moves")[0]), body)


async def verdict(request: Request, room_id: str) -> Json:
    room, view = await _moment(request, room_id)
    plans = _plans(request.json(), "played", "moves", "other")
    with speaking(room.voice()):
        return await request.jobs.run(Lane.HINT, reviews.verdict, view, *plans)


async def _moment(request: Request, room_id: str) -> tuple[Room, Json]:
    """The view of the seat that decided there: the caller's own, or a partner's."""
    at, seat = request.count("at"), request.count("seat")
    room = await reviewable(request, room_id, seat)
    ruleset, state = room.match.ruleset, room.match.state_at(at)
    actor, cooperative = state.actor(), games.adviser(ruleset.name).cooperative
    if at >= len(room.match.steps) or actor < 0 or not (actor == seat or cooperative):
        raise BadRequest(_("that seat decided nothing at that moment"))
    return room, ruleset.view(state, actor)


def _attempt(view: Json, body: Field) -> Attempt:
    return attempts.play_on(attempt_from(view), body)


def _plans(body: Field, *keys: str) -> list[list[str]]:
    return [attempts.read_moves(body.member(key)) for key in keys]
