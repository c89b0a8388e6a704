"""Tiles that a position gives as "?". Only at a real table do they stay unknown until they are placed."""

from collections.abc import Iterator

from skerry.core.native.rng import seeded
from skerry.games.islet.rules.deal import deal_unknown
from skerry.games.islet.rules.state import Islet


def with_tiles_dealt(states: Iterator[Islet], seed: str) -> Islet | None:
    """The first state. An unknown tile that was later placed is that tile, and the rest come from the bag."""
    first = next(states)
    if not any(seat.unknown for seat in first.seats):
        return None
    start, latest = first.copy(), first.copy()
    for state in states:
        _take_over_dealt(start, latest, state)
        latest = state.copy()
    rng = seeded(seed, "islet unknown tiles")
    for number in range(start.players):
        dealt = latest.copy()
        deal_unknown(dealt, dealt.seats[number], rng)
        _take_over_dealt(start, latest, dealt)
        latest = dealt
    return start


def _take_over_dealt(start: Islet, before: Islet, after: Islet) -> None:
    """If a seat's unknown tiles became known between two states, it has held them from the start."""
    for seat, was, now in zip(start.seats, before.seats, after.seats, strict=True):
        if now.unknown < was.unknown:
            tiles = before.bag - after.bag
            seat.reserve += tiles
            seat.unknown = now.unknown
            start.bag -= tiles
