"""Caches of what tables look like. They are sized for a server, so the site empties them between tables."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])

_clearers: list[Callable[[], None]] = []


def drawing_cache(maxsize: int, *, typed: bool = False) -> Callable[[F], F]:
    """An `lru_cache` for markup that differs from one game to the next."""

    def decorate(draw: F) -> F:
        cached = lru_cache(maxsize, typed)(draw)
        _clearers.append(cached.cache_clear)
        return cast(F, cached)

    return decorate


def clear_drawing_caches() -> None:
    for clear in _clearers:
        clear()
