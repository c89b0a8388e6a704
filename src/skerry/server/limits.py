"""How much the server takes from the network, and from each address. docs/hosting.md states the figures."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from time import monotonic

from skerry.core.language import _
from skerry.rooms.limits import Limits
from skerry.rooms.refusals import BUSY_SECONDS, Refusal
from skerry.server.addresses import is_loopback


@dataclass(frozen=True, slots=True)
class Rate:
    """So many at once, and then so many a second."""

    burst: int
    per_second: float


@dataclass(frozen=True, slots=True)
class ServerLimits(Limits):
    header_bytes: int = 64_000
    header_seconds: float = 30
    body_seconds: float = 30
    message_bytes: int = 64_000
    requests: Rate = Rate(500, 50)
    new_rooms: Rate = Rate(60, 0.1)
    connections: int = 4_000
    connections_per_address: int = 100
    job_seconds: float = 30
    waiting_jobs: int = 16
    waiting_jobs_per_address: int = 8


class Throttle:
    """A token bucket for each client address. Programs on this machine are not throttled."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: dict[str, float] = {}  # When each bucket will be full again, least recent first.

    def spend(self, address: str) -> None:
        if is_loopback(address):
            return
        now = monotonic()
        self._drop_full_buckets(now)
        full_at = max(now, self._full_at.get(address, now))
        if (wait := full_at - now - (self._rate.burst - 1) / self._rate.per_second) > 0:
            message = _("that is too much at once; wait a moment and try again")
            raise Refusal(429, "too_fast", message, ceil(wait))
        self._full_at.pop(address, None)
        self._full_at[address] = full_at + 1 / self._rate.per_second

    def _drop_full_buckets(self, now: float) -> None:
        while self._full_at and self._full_at[oldest := next(iter(self._full_at))] <= now:
            del self._full_at[oldest]


class Occupancy:
    """Counts what is open, in all and for each client address. This machine may have any share of it."""

    def __init__(self, limits: ServerLimits) -> None:
        self._limits = limits
        self._open: Counter[str] = Counter()
        self._total = 0

    def enter(self, address: str) -> None:
        crowded = self._open[address] >= self._limits.connections_per_address and not is_loopback(address)
        if crowded or self._total >= self._limits.connections:
            message = _("there are too many connections; try again later")
            raise Refusal(503, "too_many_connections", message, BUSY_SECONDS)
        self._open[address] += 1
        self._total += 1

    def leave(self, address: str) -> None:
        self._total -= 1
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]

    @contextmanager
    def counting(self, address: str) -> Iterator[None]:
        self.enter(address)
        try:
            yield
        finally:
            self.leave(address)
