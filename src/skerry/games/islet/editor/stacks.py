"""Stacking tiles, and taking them off. A draft holds only the top one, so the editor's state has the rest."""

from skerry.core.contracts.editor import EditorState
from skerry.core.errors import IllegalMove
from skerry.core.language import _
from skerry.games.islet.editor import derived_counts
from skerry.games.islet.format import ids


def add(state: EditorState, tile: str, cell: str) -> None:
    draft = state.draft
    if not derived_counts.room_in_bag(draft):
        raise IllegalMove(_("every tile of the box is on the table already"))
    with derived_counts.using_the_bag(draft):
        stack = draft["tiles"].setdefault(cell, {"tile": tile, "height": 0, "egg": None})
        state.buried[cell] = [*state.buried.get(cell, ()), stack["tile"]] if stack["height"] else []
        stack.update(tile=tile, height=stack["height"] + 1)


def under_the_top(state: EditorState, cell: str) -> str | None:
    """It is not known in a stack that came from a file, a link or a saved game."""
    return next((tile for tile in state.buried.get(cell, [])[-1:] if tile in ids.TILES), None)


def lower(state: EditorState, cell: str, uncovered: str) -> None:
    stack = state.draft["tiles"][cell]
    del state.buried.get(cell, [])[-1:]
    with derived_counts.using_the_bag(state.draft):
        stack.update(tile=uncovered, height=stack["height"] - 1)


def remove(state: EditorState, cell: str) -> None:
    state.buried.pop(cell, None)
    with derived_counts.using_the_bag(state.draft):
        del state.draft["tiles"][cell]
