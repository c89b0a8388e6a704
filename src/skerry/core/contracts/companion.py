"""What a game offers for its real box, and for tables that were not dealt: worksheets and a companion."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.editor import Worksheet
from skerry.core.contracts.presenter import Prompt
from skerry.core.contracts.ruleset import AnyView
from skerry.core.facts import Fact
from skerry.core.io.fields import Field, Json
from skerry.core.options import Options

EDITOR = "editor"
"""The key of the worksheet that every game has."""
THROW = "throw"
"""The tap of a choice that leaves an outcome to Skerry's own dice."""


class Fault(NamedTuple):
    """What makes a draft no position, in a player's words, and where."""

    text: str
    marks: Sequence[Sprite] = ()


class Instruction(NamedTuple):
    """Something to do at the real table, or only to know."""

    text: str
    why: str = ""
    icon: str = ""
    marks: Sequence[Sprite] = ()
    chore: bool = False
    """Whether the page shows its marks, and waits until it is done."""


class Entered(NamedTuple):
    move: str
    facts: Sequence[Fact]


@dataclass(frozen=True, slots=True, kw_only=True)
class Companion:
    """Runs a manual game beside the real one."""

    prompt: Callable[[AnyView, Sequence[str]], Prompt]
    """For a view in which chance is due, and the taps so far. Its choices' moves are outcomes."""
    orders: Callable[[AnyView, Sequence[Entered]], Sequence[Instruction]]
    """What the table must do about the last entry and all that followed from it, given the view after."""


@dataclass(frozen=True, slots=True, kw_only=True)
class GameBox:
    """Each game's `box` package has one, as `BOX`."""

    worksheets: tuple[Worksheet, ...]
    read_draft: Callable[[Field], Json]
    """A position from outside that can be drawn, with every key. It is not checked for sense."""
    refit: Callable[[Json, Options], Json]
    """A draft under other options."""
    fault: Callable[[Json, str, str], Fault]
    """For a draft, and the path and the reason with which it was refused as a position."""
    why_empty: Callable[[AnyView], str]
    """What a draft lacks before anything at all could happen on its table."""
    why_unplayable: Callable[[AnyView], str] = lambda _position: ""
    """What makes a game from a sound position hopeless, whatever is played."""
    dealt_in: Callable[[Json], Json] = lambda position: position
    """A position with whatever it leaves unknown dealt, to be played on the screen."""
    why_no_hint: Callable[[AnyView], str] = lambda _position: ""
    """What a sound position still leaves out that a hint needs."""
    companion: Companion | None = None
