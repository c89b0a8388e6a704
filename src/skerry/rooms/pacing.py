"""Long work on the event loop, done in slices, so that moves are played in between."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.001


class Pacer:
    """However much long work there is, one turn of the loop does one slice of it, and each takes its turn."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def paced(self, items: Iterable[T]) -> AsyncIterator[T]:
        """The items, with a pause whenever the work on them has taken a slice."""
        until = perf_counter() + _SLICE_SECONDS
        for item in items:
            yield item
            if perf_counter() > until:
                async with self._turn:
                    await asyncio.sleep(0)
                until = perf_counter() + _SLICE_SECONDS
