"""What the games' editors share: the buttons that put a tool in hand, counters, and the position editor."""

from collections.abc import Callable
from functools import partial

from skerry.core.contracts.artist import Rect
from skerry.core.contracts.editor import POSITION_EDITOR_KEY, Button, Counter, Editor, EditorState, Layout
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import figure
from skerry.core.language import N_, _
from skerry.core.options import Options

Touch = Callable[[str], object]
"""What a tap on a place of the board does."""

POINTER = "pointer"
ERASER = "eraser"
_STROKES = {
    POINTER: "M6 3l13 9-6 1.5 3 6-2.5 1.2-3-6L6 19z",
    ERASER: "M9 20h11M9 20l-5-5L15 4l6 6-10 10M9 10l6 6",
}


def tool(state: EditorState, name: str, label: str, icon: str) -> Button:
    """A button that puts something in hand, or puts it down again."""
    chosen = state.held == name
    return Button(f"hold:{name}", label, partial(state.hold, "" if chosen else name), icon, chosen)


def plain_tool(state: EditorState, name: str) -> Button:
    """The pointer, which is an empty hand, or the eraser."""
    pen = (
        'fill="none" stroke="currentColor" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round"'
    )
    icon = figure(f'<path d="{_STROKES[name]}" {pen}/>', rect=Rect(-3, -3, 30, 30))
    if name == ERASER:
        return tool(state, ERASER, _("Take away"), icon)
    return Button(f"hold:{POINTER}", _("Pick up and move"), partial(state.hold, ""), icon, not state.held)


def counter(
    counts: Json, name: str, label: str, values: range, icon: str = "", *, under: str = ""
) -> Counter:
    """For one entry of a part of the draft. Its key is `UNDER:NAME`, or else the name alone."""
    key = f"{under}:{name}" if under else name
    return Counter(key, label, counts.get(name, 0), values, partial(counts.__setitem__, name), icon)


def position_editor(begin: Callable[[Options], Json], lay_out: Callable[[EditorState], Layout]) -> Editor:
    return Editor(
        key=POSITION_EDITOR_KEY,
        title=N_("Position editor"),
        blurb=N_("Put any piece anywhere. Then play it, ask for a hint, or share it."),
        glyph="pencil",
        begin=begin,
        lay_out=lay_out,
        leads_to="play",
        advises=True,
    )
