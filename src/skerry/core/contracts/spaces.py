"""What a game tells the learning environments. Trained agents depend on all of it, so it never changes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from skerry.core.native.episode import Encoding
from skerry.core.options import Options


class Part(NamedTuple):
    """A table within an observation, stored row by row."""

    name: str
    rows: int
    columns: Mapping[str, int]
    """The most that each can hold. The least is 0."""


@dataclass(frozen=True, kw_only=True)
class Spaces:
    """Each game's `encoding` package has one, as `SPACES`. It is the same in every mode."""

    words: tuple[str, ...]
    """The actions. A move is spelt with one or more of them."""
    longest_move: int
    """In words."""
    parts: tuple[Part, ...]
    """In the order in which `Encoding.observe` writes them."""
    encoding: Callable[[], Encoding]
    """A new one, for one game."""
    returns: Callable[[Options], tuple[int, int]]
    """The least and the most that a seat can earn in a game with these options."""
    optional_numbers: tuple[str, ...] = ()
    """The keys of a result that hold a number in some games, and None in others."""
