"""A player's record of wins and losses."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from skerry.core.io.fields import Json

BORROWED = "borrowed"
"""The label of a game that began from a record or a position, and so is not wholly the player's own."""


class Result(NamedTuple):
    """A finished game, as a tally counts it."""

    room: str
    game: str
    won: bool
    ended: float


class Tally(NamedTuple):
    game: str
    played: int
    won: int
    streak: int


def gave_up(listed: Json) -> bool:
    """Whether all the seats that the player holds in a listed game have given up. Others may play on."""
    return bool(listed["held"]) and set(listed["held"]) <= set(listed["resigned"])


def winning_seats(listed: Json) -> set[int]:
    """Those of the player's seats that have won. A bot may win in a seat that gave up, but not for them."""
    winners = listed["result"]["winners"] if listed["result"] else ()
    return set(listed["held"]).intersection(winners).difference(listed["resigned"])


def result_of(listed: Json) -> Result | None:
    """Of a listed game, if it counts. One between rivals at this screen is nobody's win or loss."""
    if not (listed["result"] or gave_up(listed)) or listed["label"] == BORROWED:
        return None
    sides = {seat in winning_seats(listed) for seat in listed["held"]}
    return Result(listed["id"], listed["game"], sides.pop(), listed["updated"]) if len(sides) == 1 else None


def tallies(results: Iterable[Result]) -> list[Tally]:
    """One for each game. A room counts once, even if restoring it has given it a second id."""
    wins: dict[str, list[bool]] = {}
    by_room = {each.room: each for each in results}
    by_ending = {(each.game, each.won, each.ended): each for each in by_room.values()}
    for result in sorted(by_ending.values(), key=lambda each: -each.ended):
        wins.setdefault(result.game, []).append(result.won)
    return [Tally(game, len(won), sum(won), sum(takewhile(bool, won))) for game, won in sorted(wins.items())]
