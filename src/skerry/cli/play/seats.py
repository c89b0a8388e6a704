"""Who sits in each seat."""

from collections.abc import Sequence

from skerry import bots
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field
from skerry.core.language import ngettext

HUMAN = "human"
DEFAULT_BOT = "strong"
MOST_SEATS = 100


def read_seats(field: Field) -> list[str]:
    names = (HUMAN, *bots.NAMES)
    return [names[seat.choice(names)] for seat in field.items(MOST_SEATS)]


def typed_seats(text: str) -> list[str]:
    return read_seats(Field(text.split(","), "--seats", BadOptions))


def seated(seats: Sequence[str] | None, players: int) -> list[str]:
    """The seats as given; by default one person, and bots in the others."""
    if seats is None:
        return [HUMAN] + [DEFAULT_BOT] * (players - 1)
    if len(seats) != players:
        message = ngettext(
            "this game has {n} player, but the list of seats has {given}",
            "this game has {n} players, but the list of seats has {given}",
            players,
            given=len(seats),
        )
        raise BadOptions(message)
    return list(seats)
