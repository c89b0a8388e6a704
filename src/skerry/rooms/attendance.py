"""How long the holders of a room's tokens have been away."""

from collections.abc import Iterable
from time import monotonic

GRACE_SECONDS = 60
"""A shorter absence is a reload or a tunnel, and gives nobody the right to stand in."""


class Attendance:
    """It is not stored: when a room is loaded, everybody has the whole grace to come back."""

    def __init__(self) -> None:
        self._began = monotonic()
        self._last_seen: dict[str, float] = {}

    def see(self, digests: Iterable[str]) -> None:
        self._last_seen |= dict.fromkeys(digests, monotonic())

    def overdue(self, digest: str) -> bool:
        return monotonic() - self._last_seen.get(digest, self._began) >= GRACE_SECONDS
