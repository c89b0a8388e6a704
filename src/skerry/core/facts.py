"""What happened in a move, and why, as data. Each game's `wording` puts it into words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from skerry.core.io.fields import Json
from skerry.core.native.state import RawEvent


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
"""For one kind of fact: the name of each number that the rules tell, in order, and how to read it."""


def read_fact(raw_events: RawEvent, shape: Shape, secret: tuple[str, ...] = ()) -> Fact:
    pairs = zip(shape.items(), raw_events[1:], strict=False)
    return Fact(raw_events[0], {name: read(number) for (name, read), number in pairs}, secret)
