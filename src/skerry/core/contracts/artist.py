"""A drawing of the table, as data: the page animates it, and a notebook or a file shows it still."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from skerry.core.contracts.ruleset import AnyView


class Sprite(NamedTuple):
    """One thing on the board. Those later in a list lie on top."""

    key: str
    """The same from move to move, so that the page can slide it, or fade it in or out."""
    x: float
    y: float
    svg: str
    """Markup around the origin, mostly `<use>` of the game's symbols. Never a `style` attribute."""
    tap: str = ""
    """The name of a tap on it, such as `hex:E3`. Without one, taps pass through."""
    label: str = ""
    """What it is, in a few words, for a screen reader."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Scene(NamedTuple):
    bounds: Rect
    """All that there is to see."""
    sprites: list[Sprite]


@dataclass(frozen=True, slots=True, kw_only=True)
class Artist:
    """A game's art. Each game's `art` package has one, as `ARTIST`."""

    symbols: Callable[[], str]
    """The content of the `<defs>` that its sprites use. It never changes, so a page holds it once."""
    scene: Callable[[AnyView], Scene]
    """The board of a view."""
    cover: Callable[[], Scene]
    """A picture that shows what the game is."""
    annotated: Callable[[AnyView], Scene] | None = None
    """The board with all else that a programmer needs to write a move, if its scene lacks any."""
