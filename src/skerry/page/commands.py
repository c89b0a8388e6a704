"""What a game view asks over its socket, besides playing."""

from functools import partial

from skerry import games
from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.core.match import MAX_MOVES
from skerry.page import coaching, companion, frames
from skerry.page.guide import guide_through, read_plan
from skerry.rooms.connection import Command, Connection
from skerry.rooms.jobs import Jobs, Lane
from skerry.rooms.limits import MAX_TAP_LENGTH
from skerry.rooms.refusals import Refusal

MOST_TAPS = 40


def page_commands(jobs: Jobs) -> dict[str, Command]:
    plain = (prompt, explain, foretell, companion.briefing)
    with_jobs: dict[str, Command] = {"hint": partial(hint, jobs), "guide": partial(guide, jobs)}
    return {command.__name__: command for command in plain} | with_jobs


async def prompt(connection: Connection, message: Field) -> Json:
    """What follows from some taps."""
    match = connection.room.match
    taps = [tap.text(MAX_TAP_LENGTH) for tap in message.member("taps").items(MOST_TAPS)]
    if asked := companion.chance_prompt(connection, taps):
        return {"prompt": asked}
    if connection.seat is None or connection.seat != match.to_move:
        raise Refusal(403, "not_your_turn", _("it is not your turn"))
    return {"prompt": frames.prompt(match.ruleset.name, _view(connection), taps)}


async def explain(connection: Connection, message: Field) -> Json:
    presenter = games.presenter(connection.room.match.ruleset.name)
    return {"text": presenter.explain(_view(connection), message.member("tap").text(MAX_TAP_LENGTH))}


async def foretell(connection: Connection, _message: Field) -> Json:
    """The move that waits for a holder's word, put as a request and drawn."""
    room = connection.room
    request = games.presenter(room.match.ruleset.name).request
    if not (room.ask and request):
        return {"text": "", "marks": []}
    candidate = room.match.copy()
    candidate.play(*room.ask.loan.after)
    asked = request(candidate.view(room.ask.seat), room.ask.loan.move)
    return {"text": asked.question, "marks": list(asked.marks)}


async def hint(jobs: Jobs, connection: Connection, _message: Field) -> Json:
    view = connection.room.hint_view(connection.caller)
    return {"hint": await jobs.run(Lane.HINT, coaching.hint, view)}


async def guide(jobs: Jobs, connection: Connection, message: Field) -> Json:
    """The next step of a hint's plan. The reply holds only for its revision."""
    room = connection.room
    room.hint_view(connection.caller)
    since, revision = message.member("since").whole(0, MAX_MOVES), room.revision
    return {
        "guidance": await guide_through(jobs, read_plan(message), room.match, since),
        "revision": revision,
    }


def _view(connection: Connection) -> Json:
    return connection.room.view(connection.caller, connection.seat)
