"""Giving up. The rules know nothing of it: it is kept with the seats, and the match stays unfinished."""

from collections.abc import Collection
from dataclasses import replace

from skerry import games
from skerry.core.io.fields import Json
from skerry.core.match import Match
from skerry.rooms.seating import Seating


def resigned(seating: Seating, match: Match, seats: Collection[int]) -> Seating:
    """The seating once these seats have given up. The game ends unless a person still has a game to play."""
    for number in range(len(seating.seats)) if seating.manual else seats:  # No bot moves real pieces.
        seating = seating.with_seat(number, replace(seating.seats[number], resigned=True))
    unopposed = _are_rivals(match) and len(seating.seats) - len(seating.resigned) == 1
    return replace(seating, conceded=unopposed or not seating.people)


def stand_in(match: Match) -> str:
    """The bot that plays on for somebody who gave up: the best partner, but only a fair rival."""
    if not games.has(match.ruleset.name, "advice"):
        return "random"
    return "greedy" if _are_rivals(match) else "strong"


def result_of(seating: Seating, match: Match) -> Json | None:
    """The rules' result. In a conceded game the count is as it stands, and any rivals who are left win."""
    if not seating.conceded:
        return match.result
    left = [number for number, seat in enumerate(seating.seats) if not seat.resigned]
    return match.ruleset.result(match.state) | {"winners": left if _are_rivals(match) else []}


def _are_rivals(match: Match) -> bool:
    return match.ruleset.has_secrets(match.state)
