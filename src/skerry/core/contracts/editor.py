"""A worksheet is a page on which a position is drawn up by tapping: an editor, a set-up, a score pad.

The server keeps nothing. The browser sends the draft, what is in hand, and a tap. The game lays out a
`Spread` in which everything that can be tapped says what it does, and the one that was tapped is done.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from skerry.core.contracts.artist import Rect, Scene, Sprite
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import figure
from skerry.core.language import _
from skerry.core.options import Options

Act = Callable[[], object]
"""Changes the work, or raises a `SkerryError` that says why not."""

POINTER = "pointer"
ERASER = "eraser"
_STROKES = {
    POINTER: "M6 3l13 9-6 1.5 3 6-2.5 1.2-3-6L6 19z",
    ERASER: "M9 20h11M9 20l-5-5L15 4l6 6-10 10M9 10l6 6",
}


@dataclass(slots=True)
class Work:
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


class Drawer(NamedTuple):
    """What lies beside the board, folded away."""

    key: str
    title: str
    rows: Sequence[Row]
    icon: str = ""


@dataclass(frozen=True, slots=True)
class Spread:
    """All that a worksheet shows."""

    scene: Scene
    question: str
    places: Sequence[Button] = ()
    marks: Sequence[Sprite] = ()
    answer: str = ""
    """HTML under the question."""
    verdict: str = ""
    """What the worksheet has found, if it is one that works something out."""
    caution: str = ""
    """What limits the next tap."""
    palette: Sequence[Row] = ()
    footnote: str = ""
    """HTML under the palette."""
    drawers: Sequence[Drawer] = ()
    onward: Sequence[Button] = ()
    """Under the thumb."""
    ready: bool = True
    """Whether the draft is complete enough to start a game from."""

    def act_of(self, key: str) -> Act | None:
        return next((button.act for button in self._buttons() if button.key == key), None)

    def _buttons(self) -> Iterator[Button]:
        yield from (*self.places, *self.onward)
        for row in (*self.palette, *(row for drawer in self.drawers for row in drawer.rows)):
            for item in row.items:
                yield from item.buttons() if isinstance(item, Counter) else (item,)


@dataclass(frozen=True, slots=True, kw_only=True)
class Worksheet:
    key: str
    title: str
    blurb: str
    """This and the title are marked with `N_`."""
    glyph: str
    """Its sign among the page's own."""
    begin: Callable[[Options], Json]
    """The draft that it starts with."""
    spread: Callable[[Work], Spread]
    leads_to: str = ""
    """`play`, for a game on the screen, `companion`, for one on the real table, or nothing."""
    advises: bool = False
    """Whether it says what is wrong with the draft, gives hints, and is shared."""
    options: tuple[str, ...] | None = None
    """Those of the game's options that matter to it, if not all."""


def tool(work: Work, name: str, label: str, icon: str) -> Button:
    """A button that puts something in hand, or puts it down again."""
    chosen = work.held == name
    return Button(f"hold:{name}", label, partial(work.hold, "" if chosen else name), icon, chosen)


def plain_tool(work: Work, name: str) -> Button:
    """The pointer, which is an empty hand, or the eraser."""
    pen = (
        'fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round"'
    )
    icon = figure(f'<path d="{_STROKES[name]}" {pen}/>', box=Rect(-3, -3, 30, 30))
    if name == ERASER:
        return tool(work, ERASER, _("Take away"), icon)
    return Button(f"hold:{POINTER}", _("Pick up and move"), partial(work.hold, ""), icon, not work.held)
