"""Plays a room's bots. Each sees its seat's view and nothing else, and thinks in a job."""

import asyncio
import logging
from collections.abc import Callable, Mapping

from skerry.bots import NAMES, make_bot
from skerry.core.errors import IllegalMove, SkerryError
from skerry.core.io.fields import Json
from skerry.core.language import N_
from skerry.core.match import MAX_MOVES
from skerry.rooms.jobs import Jobs, Lane
from skerry.rooms.room import TOO_LONG, Room

OfferedBots = Mapping[str, Callable[[str, Json], list[str]]]
"""Further bots, by their kind of seat. Each is a job, from a seat's unique name and its view to its moves."""

_NOT_OFFERED = N_(
    "This server no longer offers one of this game's bots. Start it with that --bot again, "
    "or the host can give its seat to someone else."
)
_FIRST_PAUSE = 0.25
_LONGEST_PAUSE = 60
_QUIET_FAILURES = 2

log = logging.getLogger(__name__)


def plan(bot: str, view: Json) -> list[str]:
    return make_bot(bot).plan(view)


async def play_bots(room: Room, jobs: Jobs, offered: OfferedBots, turn_limit: int) -> None:
    """Play until no bot is due. After a failure, such as a full disk, try again, ever less often."""
    failures, turn, began = 0, 0, 0
    while (bot := room.saved.bot_due) and not room.deleted:
        if room.at_length_limit:
            _stall(room, TOO_LONG)
            return
        if bot not in NAMES and bot not in offered:
            _stall(room, _NOT_OFFERED)
            return
        if room.match.state.turn != turn:
            turn, began = room.match.state.turn, len(room.match.steps)
        if len(room.match.steps) - began >= turn_limit:
            _stall(room, N_("A bot could not finish its turn. The host can give its seat to someone else."))
            return
        try:
            await _play_once(room, bot, jobs, offered)
            failures = 0
        except SkerryError as failure:
            if isinstance(failure, IllegalMove) and len(room.match.steps) + turn_limit > MAX_MOVES:
                _stall(room, TOO_LONG)  # Its plan, with the dice and draws that follow, does not fit.
                return
            log.warning("The bot %s failed in the game %s (%s).", bot, room.id, type(failure).__name__)
            if failures >= _QUIET_FAILURES:
                _stall(room, N_("A bot is having trouble with its move, and will keep trying."))
            await asyncio.sleep(min(_FIRST_PAUSE * 2**failures, _LONGEST_PAUSE))
            failures = min(failures + 1, _LONGEST_PAUSE)


async def _play_once(room: Room, bot: str, jobs: Jobs, offered: OfferedBots) -> None:
    revision, seat = room.revision, room.match.state.actor()
    lane = Lane.BOT if any(seat.digest for seat in room.seating.seats) else Lane.UNATTENDED_BOT
    job = (offered[bot], f"{room.id}/{seat}") if bot in offered else (plan, bot)
    moves = await jobs.run(lane, *job, room.match.view(seat))
    if room.saved.bot_due == bot:  # The seat may have changed hands.
        await room.play_for_bot(revision, moves)


def _stall(room: Room, reason: str) -> None:
    room.stalled = reason
    room.wake()
