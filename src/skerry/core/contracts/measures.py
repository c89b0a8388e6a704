"""What a game tells the lab about each finished game. Titles and labels are in the current voice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from skerry.core.native.state import RawEvent


class Amount(NamedTuple):
    """A whole number. Its mean is reported."""

    name: str
    title: str


class Quantity(NamedTuple):
    """Any finite number, or None for a game that has none. Its mean is reported."""

    name: str
    title: str


class BySeat(NamedTuple):
    """A whole number for each seat. Its mean is reported for each bot."""

    name: str
    title: str


class Breakdown(NamedTuple):
    """A whole number for each label, in order, or None if they were not counted. Each mean is reported."""

    name: str
    title: str
    labels: Mapping[str, str]


class Choice(NamedTuple):
    """One of the keys of `labels`. The share of each is reported."""

    name: str
    title: str
    labels: Mapping[str, str]


class Challenges(NamedTuple):
    """A dict from each key of `labels` that came up, to whether it was achieved."""

    name: str
    title: str
    labels: Mapping[str, str]


class MapHex(NamedTuple):
    """A hexagon of a map. Neighbours' centres are 1 apart, and y grows downwards."""

    name: str
    x: float
    y: float
    outlined: bool


class Places(NamedTuple):
    """A sequence of indexes into `spots`, one for each time that something happened."""

    name: str
    title: str
    spots: Sequence[MapHex]
    legend: str


Measure = Amount | Quantity | BySeat | Breakdown | Choice | Challenges | Places


class Actions(NamedTuple):
    """The kinds of decision that the lab counts."""

    labels: Mapping[str, str]
    kind_of: Callable[[int], str | None]
    """The kind of any move or outcome. Those that `labels` lacks are not counted."""


@dataclass(frozen=True, kw_only=True)
class Measures:
    """For one mode of a game."""

    rivals: bool
    """Whether the seats play against one another."""
    measures: tuple[Measure, ...]
    """The first is the score: more is better."""
    actions: Actions | None = None
    caveats: tuple[str, ...] = ()
    """What a reader of these measures should know."""
    heeds: str
    """The one kind of fact that `read` needs, if any."""
    read: Callable[[Any, list[RawEvent]], tuple[Any, ...]]
    """The value of each measure, from the final state and those facts. It runs once a game: keep it quick."""
