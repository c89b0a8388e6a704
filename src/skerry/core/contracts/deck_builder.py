"""What the page needs from a game to let a player enter a deck of their own. Texts are in the current voice.

The page edits a *deck draft*, which has the shape of the game's document but may be wrong or unfinished:
`{"name": TEXT, "cards": [{"name": TEXT, SIDE: GROUP, …}], "tiles": {KEY: COUNT}}`. A group is `{"all": […]}`
or `{"any": […]}`, of groups and tests. A test is `{KEY: VALUE}`, whose value is a choice, a list of choices,
or an amount such as 2, "2+" or "1-2". Browsers keep drafts, so their shape never changes.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from skerry.core.io.fields import Field, Json


@dataclass(frozen=True, slots=True)
class Item:
    key: str
    label: str
    icon: str
    """An inline `<svg>`."""


@dataclass(frozen=True, slots=True)
class Test(Item):
    """One with `choices` takes some of them. Any other takes an amount from `least` to `most`."""

    usual: object
    """Its value when it is added."""
    choices: Sequence[Item] = ()
    least: int = 0
    most: int = 0


@dataclass(frozen=True, kw_only=True)
class Form:
    words: Mapping[str, str]
    """All that the builder's page says."""
    sides: Sequence[Item]
    tests: Sequence[tuple[str, Sequence[Test]]]
    """Under their headings."""
    tiles: Sequence[Item]
    limits: Mapping[str, int]
    """Of `cards`, `tests` on a side, `levels` of groups, letters in a `name`, one `tile`, file `bytes`."""
    usual: Json
    """The deck draft of what the game uses without a deck."""
    specimens: Sequence[str]
    """A few cards, each an inline `<svg>`, to show while the deck draft has none."""


@dataclass(frozen=True, slots=True)
class Face:
    """A side of a deck draft's card: its picture and its line of text, or else what is wrong with it."""

    picture: str = ""
    text: str = ""
    problem: str = ""
    warning: str = ""
    """Why a side that is sound is of no use."""


@dataclass(frozen=True, kw_only=True)
class Review:
    cards: Sequence[Mapping[str, Face]]
    tiles: Face
    deck: Json | None
    """The option's value, if the deck draft is sound."""
    problem: str
    """Why it is not."""
    warning: str
    """The first side's that has one, with its place."""
    players: Sequence[int]
    """The sizes of game that the deck draft would change, sound or not."""


@dataclass(frozen=True, kw_only=True)
class Builder:
    option: str
    """The option whose value it builds."""
    title: str
    """This and the next three are marked with `N_`."""
    invitation: str
    """Under the title, where a game is started."""
    switch: str
    badge: str
    """Marks a way to start that will use the deck."""
    form: Callable[[], Form]
    review: Callable[[Field], Review]
    outline: Callable[[Field], tuple[Json, Sequence[str]]]
    """A file's data as a deck draft, and what was wrong with each side that is left empty."""
    file: Callable[[Field], str]
    """A deck draft as TOML, finished or not."""
