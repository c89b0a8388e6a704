"""How much the server takes on. docs/hosting.md states these figures."""

from dataclasses import dataclass
from ipaddress import ip_address
from time import monotonic

from skerry.core.files import MAX_BYTES
from skerry.core.language import _
from skerry.web.refusals import Refusal

MAX_TOKENS = 10_000
MAX_BATCH = 100
MAX_TAP_LENGTH = 100


@dataclass(frozen=True, slots=True)
class Rate:
    """So many at once, and then so many a second."""

    burst: int
    per_second: float


@dataclass(frozen=True, slots=True)
class Limits:
    header_bytes: int = 64_000
    header_seconds: float = 30
    api_body_bytes: int = 64_000
    page_body_bytes: int = MAX_BYTES
    body_seconds: float = 30
    message_bytes: int = 64_000
    requests: Rate = Rate(500, 50)
    new_rooms: Rate = Rate(60, 0.1)
    stored_rooms: int = 200_000
    idle_rooms: int = 1_000
    idle_seconds: float = 60
    connections: int = 4_000
    connections_per_address: int = 100
    watchers: int = 50
    hello_seconds: float = 10
    send_seconds: float = 20
    running_commands: int = 16
    job_seconds: float = 30
    waiting_jobs: int = 16
    bot_turn_moves: int = 500


def is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return address == "localhost" or address.endswith(".localhost")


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
        if (full_at - now) * self._rate.per_second > self._rate.burst - 1:
            raise Refusal(429, "too_fast", _("that is too much at once; wait a moment and try again"))
        self._full_at.pop(address, None)
        self._full_at[address] = full_at + 1 / self._rate.per_second

    def _drop_full_buckets(self, now: float) -> None:
        while self._full_at and self._full_at[oldest := next(iter(self._full_at))] <= now:
            del self._full_at[oldest]
