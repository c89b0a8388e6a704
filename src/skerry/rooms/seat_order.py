"""Who starts. By the rules the first seat does, so this is a matter of who gets which seat."""

from dataclasses import replace
from hashlib import sha256

from skerry.core.io.fields import Field
from skerry.core.language import seat_name
from skerry.rooms.seating import HUMAN, Seating

DRAWN, CHOSEN, ROTATED = "drawn", "chosen", "rotated"


def read_first(field: Field, players: int, seed: str) -> tuple[int, str]:
    """Which of the seats as given starts, and how that was settled. A seed always draws the same one."""
    if field.value is None:
        return 0, ""
    if isinstance(field.value, str):
        field.choice([DRAWN])
        return int.from_bytes(sha256(f"{seed}/first".encode()).digest()) % players, DRAWN
    return field.whole(0, players - 1), CHOSEN


def starting_with(seating: Seating, first: int, how: str) -> Seating:
    """The same order of play, from that seat on."""
    if len(seating.seats) == 1:
        return seating
    unnamed = [number for number, seat in enumerate(seating.seats) if seat.kind == HUMAN and not seat.name]
    if first and len(unnamed) > 1:  # Their numbers are all that tells them apart, so they take them along.
        for number in unnamed:
            seating = seating.with_name(number, seat_name(number))
    return replace(seating, seats=(*seating.seats[first:], *seating.seats[:first]), first=how)
