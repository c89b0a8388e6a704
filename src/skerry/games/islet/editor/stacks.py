"""Stacking tiles, and taking them off. A draft holds only the top one, so the work has the rest."""

from skerry.core.contracts.editor import Work
from skerry.core.errors import IllegalMove
from skerry.core.language import _
from skerry.games.islet.editor import derived_counts
from skerry.games.islet.format import ids


def add(work: Work, tile: str, cell: str) -> None:
    draft = work.draft
    if not derived_counts.room_in_bag(draft):
        raise IllegalMove(_("every tile of the box is on the table already"))
    with derived_counts.using_the_bag(draft):
        stack = draft["tiles"].setdefault(cell, {"tile": tile, "height": 0, "egg": None})
        work.buried[cell] = [*work.buried.get(cell, ()), stack["tile"]] if stack["height"] else []
        stack.update(tile=tile, height=stack["height"] + 1)


def under_the_top(work: Work, cell: str) -> str | None:
    """It is not known in a stack that came from a file, a link or a saved game."""
    return next((tile for tile in work.buried.get(cell, [])[-1:] if tile in ids.TILES), None)


def lower(work: Work, cell: str, uncovered: str) -> None:
    stack = work.draft["tiles"][cell]
    del work.buried.get(cell, [])[-1:]
    with derived_counts.using_the_bag(work.draft):
        stack.update(tile=uncovered, height=stack["height"] - 1)


def remove(work: Work, cell: str) -> None:
    work.buried.pop(cell, None)
    with derived_counts.using_the_bag(work.draft):
        del work.draft["tiles"][cell]
