"""An editor is a page on which a position is drawn up by tapping: the position editor, a set-up, a score pad.

The server keeps nothing. The browser sends the draft, what is in hand, and a tap. The game makes a
`Layout` in which everything that can be tapped says what it does, and the one that was tapped is done.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from skerry.core.contracts.artist import Scene, Sprite
from skerry.core.contracts.ruleset import AnyView
from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.core.options import Options

Act = Callable[[], object]
"""Changes the `EditorState`, or raises a `SkerryError` that says why not."""

POSITION_EDITOR_KEY = "editor"
"""The `key` of every game's position editor."""
_NO_HTML = Markup()


@dataclass(slots=True)
class EditorState:
    draft: Json
    """Shaped like a position with every key, but it need not make sense."""
    held: str = ""
    """The tool, piece or question in hand. It comes from the browser, so it may be any text at all."""
    buried: dict[str, list[str]] = field(default_factory=dict)
    """By place, lowest first: pieces that were covered here, which a position omits. Any text, likewise."""

    def hold(self, name: str) -> None:
        self.held = name


class Button(NamedTuple):
    key: str
    """On the board, the tap name of what it lights."""
    label: str
    act: Act | None
    """None while it cannot be used."""
    icon: str = ""
    chosen: bool | None = None
    """For a button that stays pressed in."""
    why_not: str = ""
    """Told to whoever presses it while it cannot be used."""


class Counter(NamedTuple):
    """A number that is tapped up and down, by the keys `more:KEY` and `less:KEY`."""

    key: str
    label: str
    value: int
    values: range
    put: Callable[[int], object]
    icon: str = ""
    why_no_more: str = ""

    def buttons(self) -> tuple[Button, Button]:
        def step(name: str, label: str, value: int, why_not: str = "") -> Button:
            act = partial(self.put, value) if value != self.value else None
            return Button(f"{name}:{self.key}", label, act, why_not=why_not)

        fewer = max((value for value in self._around() if value < self.value), default=self.value)
        more = min((value for value in self._around() if value > self.value), default=self.value)
        at_most = self.why_no_more or _("there can be no more than {most} here", most=self.values[-1])
        return (
            step("less", _("{thing}: one fewer", thing=self.label), fewer),
            step("more", _("{thing}: one more", thing=self.label), more, at_most),
        )

    def _around(self) -> list[int]:
        """The ends too, since a draft's number may lie beyond them."""
        near = range(self.value - self.values.step, self.value + self.values.step + 1)
        return [*self.values[:1], *self.values[-1:], *(value for value in near if value in self.values)]


class Row(NamedTuple):
    items: Sequence[Button | Counter]
    caption: str = ""
    wordless: bool = False
    """Whether its buttons show their icons alone."""
    columns: int = 0
    """If its items form a grid."""


class SidePanel(NamedTuple):
    """What lies beside the board, folded away."""

    key: str
    title: str
    rows: Sequence[Row]
    icon: str = ""


@dataclass(frozen=True, slots=True)
class Layout:
    """All that an editor shows."""

    scene: Scene
    question: str
    places: Sequence[Button] = ()
    marks: Sequence[Sprite] = ()
    answer: Markup = _NO_HTML
    """Under the question."""
    verdict: str = ""
    """What the editor has found, if it is one that works something out."""
    caution: str = ""
    """What limits the next tap."""
    palette: Sequence[Row] = ()
    footnote: Markup = _NO_HTML
    """Under the palette."""
    side_panels: Sequence[SidePanel] = ()
    onward: Sequence[Button] = ()
    """Under the thumb."""
    ready: bool = True
    """Whether the draft is complete enough to start a game from."""

    def act_of(self, key: str) -> Act | None:
        return next((button.act for button in self._buttons() if button.key == key), None)

    def _buttons(self) -> Iterator[Button]:
        yield from (*self.places, *self.onward)
        for row in (*self.palette, *(row for panel in self.side_panels for row in panel.rows)):
            for item in row.items:
                yield from item.buttons() if isinstance(item, Counter) else (item,)


@dataclass(frozen=True, slots=True, kw_only=True)
class Editor:
    key: str
    title: str
    blurb: str
    """This and the title are marked with `N_`."""
    glyph: str
    """Its sign among the page's own."""
    begin: Callable[[Options], Json]
    """The draft that it starts with."""
    lay_out: Callable[[EditorState], Layout]
    leads_to: str = ""
    """`play`, for a game on the screen, `companion`, for one on the real table, or nothing."""
    advises: bool = False
    """Whether it says what is wrong with the draft, gives hints, and is shared."""
    options: tuple[str, ...] | None = None
    """Those of the game's options that matter to it, if not all."""


class Fault(NamedTuple):
    """What makes a draft no position, in a player's words, and where."""

    text: str
    marks: Sequence[Sprite] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Editing:
    """A game's position editor, and what all its editors know about drafts. `editor/` exports `EDITING`."""

    position_editor: Editor
    read_draft: Callable[[Field], Json]
    """A position from outside that can be drawn, with every key. It is not checked for sense."""
    refit: Callable[[Json, Options], Json]
    """A draft under other options."""
    fault: Callable[[Json, BadPosition], Fault]
    """For a draft, and the refusal of one of its fields as a position's."""
    why_empty: Callable[[AnyView], str]
    """What a draft lacks before anything at all could happen on its table."""
    why_unplayable: Callable[[AnyView], str] = lambda _position: ""
    """What makes a game from a sound position hopeless, whatever is played."""
    dealt_in: Callable[[Json], Json] = lambda position: position
    """A position with whatever it leaves unknown dealt, to be played on the screen."""
    why_no_hint: Callable[[AnyView], str] = lambda _position: ""
    """What a sound position still leaves out that a hint needs."""
