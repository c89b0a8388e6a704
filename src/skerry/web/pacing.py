"""Long work on the event loop, done in slices, so that moves are played in between."""

import asyncio
from collections.abc import Iterable
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.001


class Pacer:
    """However much long work there is, one turn of the loop does one slice of it, and each takes its turn."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def collect(self, items: Iterable[T]) -> list[T]:
        """Like `list`, for items that take some work to produce."""
        collected, until = [], perf_counter() + _SLICE_SECONDS
        for item in items:
            collected.append(item)
            if perf_counter() > until:
                async with self._turn:
                    await asyncio.sleep(0)
                until = perf_counter() + _SLICE_SECONDS
        return collected
