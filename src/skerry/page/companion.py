"""What players at a real table are told: what to move there, and what they are asked about chance."""

from collections.abc import Sequence
from dataclasses import replace
from secrets import SystemRandom

from skerry import games
from skerry.core.contracts.companion import THROW, Entered, Referee
from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.native.state import CHANCE
from skerry.page.frames import write_prompt
from skerry.page.position_links import write_code
from skerry.rooms.connection import Connection
from skerry.rooms.refusals import Refusal


def referee_of(match: Match) -> Referee | None:
    game = match.ruleset.name
    return games.companion(game).referee if match.manual and games.has(game, "companion") else None


def chance_prompt(connection: Connection, taps: Sequence[str]) -> Json | None:
    """If an outcome is due, and this connection is to enter it."""
    match = connection.room.match
    referee = referee_of(match)
    if not referee or connection.room.over or match.state.actor() != CHANCE or not connection.caller.host:
        return None
    asked = referee.prompt(match.view(connection.seat), taps)
    choices = [
        replace(each, moves=(_thrown(match),)) if each.tap == THROW else each for each in asked.choices
    ]
    return write_prompt(replace(asked, choices=choices))


def _thrown(match: Match) -> str:
    chances = match.chances()
    return SystemRandom().choices(list(chances), list(chances.values()))[0]


async def briefing(connection: Connection, _message: Field) -> Json:
    """The instructions that follow from the last entry; and between turns, the position as a code."""
    room, seat = connection.room, connection.seat
    match, referee = room.match, referee_of(room.match)
    if not referee:
        raise Refusal(409, "no_companion", _("this game is not played on a real table"))
    steps = match.steps[room.saved.plays[-1] :] if room.saved.plays and not room.seating.conceded else []
    entries = [Entered(step.entry, match.facts(step, seat)) for step in steps if isinstance(step.entry, str)]
    may_edit = connection.caller.host and match.state.at_turn_start() and not room.seating.conceded
    return {
        "revision": room.revision,
        "orders": [each._asdict() for each in referee.instructions(match.view(seat), entries)],
        "prompt": chance_prompt(connection, ()),
        "code": write_code(match.ruleset.write_position(match.state)) if may_edit else None,
    }
