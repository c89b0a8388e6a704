"""Who sits in each seat."""

from collections.abc import Sequence

from skerry.bots.player_specs import Player, read_player, typed_player
from skerry.bots.typed import read_typed
from skerry.core.errors import BadOptions, BadRecord
from skerry.core.io.fields import Field, folded
from skerry.core.language import _, ngettext

HUMAN = "human"
DEFAULT_BOT = "strong"
MOST_SEATS = 100


def typed_seats(text: str) -> list[str]:
    seats = Field(text.split(","), "--seats", BadOptions).items(MOST_SEATS)
    return [HUMAN if _is_human(seat) else typed_player(seat, (HUMAN,)).name for seat in seats]


def stored_seats(stored: object) -> list[str] | None:
    """None if they are not ours: another program may mean something else by the key.

    A saved game may have come from anybody, so no file that it names is ever opened.
    """
    try:
        seats = Field(stored, "seats", BadRecord).items(MOST_SEATS)
        if own := [seat.value for seat in seats if not _is_human(seat) and read_typed(seat).file]:
            message = _("the bot {name} played in this game; say with --seats who plays on")
            raise BadOptions(message.format(name=own[0]))
        return [HUMAN if _is_human(seat) else read_player(seat).name for seat in seats]
    except BadRecord:
        return None


def bots_in(seats: Sequence[str]) -> dict[int, Player]:
    """Of seats as `typed_seats` or `stored_seats` gave them."""
    return {
        number: typed_player(Field(seat, "--seats", BadOptions))
        for number, seat in enumerate(seats)
        if seat != HUMAN
    }


def names_a_file(seats: Sequence[str]) -> bool:
    return any(seat != HUMAN and read_typed(Field(seat, "--seats", BadOptions)).file for seat in seats)


def _is_human(seat: Field) -> bool:
    return isinstance(seat.value, str) and folded(seat.value) == HUMAN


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
