"""I17 for a real table: the winner, from the heights of the eggs alone.

The draft is a made-up islet that has a row of stacks for each seat, with an egg on each.
"""

from functools import partial
from typing import cast

from skerry.core.contracts.editor import Button, Editor, EditorState, Layout, Row
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import badge, figure, icon, use
from skerry.core.kit.editor_tools import tool
from skerry.core.language import N_, _, seat_name
from skerry.games.islet import art
from skerry.games.islet.editor import drafts
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import View, settings_in
from skerry.games.islet.page import taps
from skerry.games.islet.page.menus.context import table_of
from skerry.games.islet.rules.pieces import TERRAINS
from skerry.games.islet.text.status import verdict

HEIGHTS = range(1, 13)
HEIGHTS_IN_A_ROW = 6


def _heights(draft: Json, seat: int) -> list[int]:
    return sorted(
        (stack["height"] for stack in draft["tiles"].values() if stack["egg"] == seat), reverse=True
    )


def _set_row(draft: Json, seat: int, heights: list[int]) -> None:
    """Highest first, so that the tie-break reads from left to right."""
    others = {cell: stack for cell, stack in draft["tiles"].items() if stack["egg"] not in (seat, None)}
    tile = ids.TILES[seat * (TERRAINS + 1) % len(ids.TILES)]
    row = {
        f"{place},{2 * seat}": {"tile": tile, "height": height, "egg": seat}
        for place, height in enumerate(sorted(heights, reverse=True))
    }
    draft["tiles"] = others | row
    for each in draft["seats"]:
        each["bird"] = None


def _take_off(draft: Json, cell: str) -> None:
    stack = draft["tiles"].pop(cell)
    _set_row(draft, stack["egg"], _heights(draft, stack["egg"]))


def lay_out(state: EditorState) -> Layout:
    draft, seats = state.draft, range(len(state.draft["seats"]))
    if "conditions" in draft:
        return Layout(
            drafts.scene(draft), _("Alone there is no winner to settle: choose two players or more.")
        )
    seat = next((seat for seat in seats if state.held == str(seat)), 0)
    state.hold(str(seat))
    laid = _heights(draft, seat)
    most = settings_in(draft).eggs
    full = len(laid) >= most
    over = [other for other in seats if len(_heights(draft, other)) > most]
    limit = _(
        "{name} has only {most} eggs in this game", name=seat_name(over[0] if over else seat), most=most
    )
    whose = [
        tool(
            state,
            str(other),
            f"{seat_name(other)}: {len(_heights(draft, other))}",
            icon(f"islet-egg-{other}"),
        )
        for other in seats
    ]
    heights = [
        Button(
            f"height:{height}",
            _("An egg at height {height}", height=height),
            None if full else partial(_set_row, draft, seat, [*laid, height]),
            figure(use(f"islet-egg-{seat}", 0, -4, 0.9) + badge(str(height), 0, 22, 30, dark=True)),
            why_not=limit,
        )
        for height in HEIGHTS
    ]
    eggs = {cell: stack for cell, stack in draft["tiles"].items() if stack["egg"] is not None}
    view = draft | {"tiles": eggs, "seats": [_finished() for _seat in seats], "seat": None, "bag": {}}
    drawn = art.scene(view)
    return Layout(
        drawn._replace(sprites=[sprite for sprite in drawn.sprites if not sprite.key.startswith("bird")]),
        _("Tap the height of each egg of {name}. Tap an egg above to take it back.", name=seat_name(seat)),
        [Button(f"{taps.CELL}:{cell}", _("Take away"), partial(_take_off, draft, cell)) for cell in eggs],
        verdict=verdict(table_of(cast(View, view | {"turn": 2, "last_turn": 1}))) if eggs else "",
        caution=_("{limit}: take back those that are too many", limit=limit) if over else "",
        palette=[Row(whose, columns=2), Row(heights, wordless=True, columns=HEIGHTS_IN_A_ROW)],
    )


def _finished() -> Json:
    return {"bird": None, "reserve": [], "cards": {}, "secured": {}, "free_eggs": 0}


SCORE_PAD = Editor(
    key="winner",
    title=N_("Settle the winner"),
    blurb=N_("Tap the height of each egg, and Skerry works out the tie-break."),
    glyph="star",
    begin=drafts.bare,
    lay_out=lay_out,
    options=("players", "eggs"),
)
