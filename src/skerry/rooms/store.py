"""What the rooms need of whatever keeps them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Protocol

from skerry.rooms.listing import Summary
from skerry.rooms.saved import Saved, Stored
from skerry.rooms.tally import Result


class Change(NamedTuple):
    """A new room; or else one play more or fewer, a new seating, or both."""

    before: Saved | None
    after: Saved

    @property
    def plays_added(self) -> int:
        """-1 for an undo."""
        return len(self.after.plays) - (len(self.before.plays) if self.before else 0)

    @property
    def reseats(self) -> bool:
        return self.before is None or self.before.seating is not self.after.seating

    @property
    def moves_on(self) -> bool:
        """Whether the game itself has changed, so that it counts as played just now."""
        before, after = self.before, self.after
        return not before or (before.revision, before.seating.resigned) != (
            after.revision,
            after.seating.resigned,
        )


class Dates(NamedTuple):
    """Of a room, in seconds since 1970."""

    created: float
    updated: float


class Store(Protocol):
    """A write returns once it is safe. If it cannot be made, it changes nothing, and raises a `Refusal`."""

    async def save(self, *changes: Change) -> None:
        """All of them or none."""

    async def put(self, saved: Saved, dates: Dates) -> None:
        """A whole room that was played elsewhere, in place of any that has its id."""

    async def delete(self, room_id: str) -> None: ...

    async def load(self, room_id: str) -> Stored | None: ...

    async def opened_by(self, digests: Collection[str]) -> Iterable[Summary]:
        """The rooms in which those tokens hold something, the latest played first."""

    async def disown(self, room_id: str, digests: Collection[str]) -> None:
        """Take a damaged room off the lists of those tokens, and leave it as it is."""

    async def with_a_bot_due(self) -> list[str]: ...

    async def count(self) -> int: ...

    async def size(self) -> int:
        """In bytes."""

    async def keep_result(self, result: Result, digests: Collection[str]) -> None:
        """For the tally of those tokens, which are about to leave the room."""

    async def removed_results(self, digests: Collection[str]) -> list[Result]:
        """What `keep_result` kept for any of those tokens."""
