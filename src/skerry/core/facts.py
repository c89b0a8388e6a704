"""What happened in a move, and why, as data. Each game's `text/events.py` puts it into words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from skerry.core.io.fields import Json
from skerry.core.native.state import NOT_GIVEN, RawEvent


@dataclass(frozen=True, slots=True)
class Fact:
    kind: str
    data: Json
    """In the names that positions use, such as `{"pawn": "b3", "to": "E2"}`."""
    secret: tuple[str, ...] = ()
    """The keys of `data` that only the seat `data["seat"]` may know."""

    def seen_by(self, seat: int | None) -> "Fact":
        """The fact as one seat, or a spectator, learns it: what is secret becomes None."""
        if not self.secret or seat == self.data["seat"]:
            return self
        return Fact(self.kind, self.data | dict.fromkeys(self.secret))


Shape = Mapping[str, Callable[[int], Any]]
"""For one kind of fact: the name of each number that the rules emit, in order, and how to read it."""


def read_fact(event: RawEvent, shape: Shape, secret: tuple[str, ...] = ()) -> Fact:
    """Name an event's numbers. One that the shape asks for and the rules left out is a bug in the game."""
    kind, data = event[0], {}
    numbers = iter(event[1:])
    for name, read in shape.items():
        number = next(numbers, NOT_GIVEN)
        if number == NOT_GIVEN:
            raise ValueError(f"the event {kind!r} was emitted without its {name!r}")
        data[name] = read(number)
    return Fact(kind, data, secret)
