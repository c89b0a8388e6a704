"""What a game offers to people who play it on a real table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.editor import Editor
from skerry.core.contracts.presenter import Prompt
from skerry.core.contracts.ruleset import AnyView
from skerry.core.facts import Fact

THROW = "throw"
"""The tap of a choice that leaves an outcome to Skerry's own dice."""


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
class Referee:
    """Runs a manual game beside the real one."""

    prompt: Callable[[AnyView, Sequence[str]], Prompt]
    """For a view in which chance is due, and the taps so far. Its choices' moves are outcomes."""
    instructions: Callable[[AnyView, Sequence[Entered]], Sequence[Instruction]]
    """What the players must do about the last entry and all that followed from it, given the view after."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Companion:
    """`companion/` exports one, as `COMPANION`. It needs the game's `editor/`, which reads its drafts."""

    editors: tuple[Editor, ...]
    """Ways to enter a real table, or to ask about one."""
    referee: Referee | None = None
