"""The buttons with which any editor puts a tool in hand."""

from functools import partial

from skerry.core.contracts.artist import Rect
from skerry.core.contracts.editor import Button, EditorState
from skerry.core.kit.drawing import figure
from skerry.core.language import _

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
    icon = figure(f'<path d="{_STROKES[name]}" {pen}/>', box=Rect(-3, -3, 30, 30))
    if name == ERASER:
        return tool(state, ERASER, _("Take away"), icon)
    return Button(f"hold:{POINTER}", _("Pick up and move"), partial(state.hold, ""), icon, not state.held)
