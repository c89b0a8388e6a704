"""The position editor: tools that stack tiles, and that put down eggs and birds."""

from collections.abc import Callable, Iterator
from functools import partial

from markupsafe import Markup, escape

from skerry.core.contracts.editor import Button, EditorState, Layout, Row
from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import icon
from skerry.core.kit.editor_tools import ERASER, Touch, plain_tool, position_editor, tool
from skerry.core.language import _
from skerry.games.islet.art import labels, layout, tile_svg
from skerry.games.islet.art.geometry import read_cell
from skerry.games.islet.editor import derived_counts, drafts, stacks
from skerry.games.islet.editor.side_panels import side_panels
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import settings_in
from skerry.games.islet.page import marks, taps
from skerry.games.islet.page.panels import tile_label
from skerry.games.islet.rules.conditions import OUR_DECK
from skerry.games.islet.text.names import tile_name

TOOLS_IN_A_ROW = 7
UNCOVERING = "uncover:"
"""Held, with a cell's name, while the owner is asked what lay under the tile that is being erased."""


def lay_out(state: EditorState) -> Layout:
    draft, asked = state.draft, state.held.removeprefix(UNCOVERING)
    if state.held.startswith(UNCOVERING) and _is_bare_stack(draft, asked):
        return _uncovering(state, asked)
    tools = [plain_tool(state, ERASER)]
    question = _("Choose a tile, an egg or a bird, and tap where it goes.")
    touch: Touch = _with_empty_hand
    if state.held == ERASER:
        question, touch = _("Tap a cell to take away its bird, its egg or one tile."), partial(_erase, state)
    for name, label, picture, advice, put in _brushes(state):
        tools.append(tool(state, name, label, picture))
        if state.held == name:
            question, touch = advice, put
    plan = layout(drafts.charted(draft))
    cells = [cell.name for cell in plan.coastline.land + plan.coastline.shore]
    return Layout(
        drafts.scene(draft),
        question,
        [Button(f"{taps.CELL}:{name}", _place_label(draft, name), partial(touch, name)) for name in cells],
        [marks.on_cell(plan, name, "mark-target") for name in drafts.founding_cells(draft)],
        palette=[Row([*tools[1:], tools[0]], wordless=True, columns=TOOLS_IN_A_ROW)],
        footnote=cards_notice(draft),
        side_panels=side_panels(draft),
    )


def cards_notice(draft: Json) -> Markup:
    """For a solo draft that has Skerry's cards, which are not those of a real table."""
    if settings_in(draft).conditions is not OUR_DECK:
        return Markup()
    text = _(
        "The condition cards here are Skerry's own, not those of the box. "
        "Enter yours under {builder}, and then choose Use my deck in the menu."
    )
    return escape(text).format(builder=Markup('<a href="/decks/islet">{}</a>').format(_("Your own deck")))


def _is_bare_stack(draft: Json, cell: str) -> bool:
    """More than one tile high, with no bird or egg on it."""
    stack, birds = draft["tiles"].get(cell), [seat["bird"] for seat in draft["seats"]]
    return bool(stack and stack["height"] > 1 and stack["egg"] is None and cell not in birds)


def _uncovering(state: EditorState, cell: str) -> Layout:
    def button(key: str, label: str, change: Callable[[], object], picture: str = "") -> Button:
        def act() -> None:
            change()
            state.hold(ERASER)

        return Button(key, label, act, picture)

    tiles = [
        button(f"under:{tile}", tile_label(tile), partial(stacks.lower, state, cell, tile), tile_svg(tile))
        for tile in ids.TILES
    ]
    others = [
        button("whole", _("Take the whole stack away"), partial(stacks.remove, state, cell)),
        Button("leave", _("Leave it as it is"), partial(state.hold, ERASER)),
    ]
    return Layout(
        drafts.scene(state.draft),
        _("Which tile lies under this one?"),
        marks=[marks.on_cell(layout(drafts.charted(state.draft)), cell, "mark-chosen", tapped=False)],
        palette=[Row(tiles, wordless=True, columns=TOOLS_IN_A_ROW), Row(others)],
    )


def _place_label(draft: Json, name: str) -> str:
    stack, grid = draft["tiles"].get(name), read_cell(name).grid
    return labels.stack(stack["tile"], stack["height"], grid) if stack else labels.shore(grid)


def _brushes(state: EditorState) -> Iterator[tuple[str, str, str, str, Touch]]:
    """The name, the words, the picture and the advice of each thing that can be put down, and putting it."""
    draft = state.draft
    for tile in ids.TILES:
        advice = _(
            "Tap a cell to put a {tile} tile there. Each tap stacks it one higher.", tile=tile_name(tile)
        )
        yield tile, tile_label(tile), tile_svg(tile), advice, partial(stacks.add, state, tile)
    for seat in range(len(draft["seats"])):
        advice = _("Tap the tile where the egg lies.")
        yield f"egg:{seat}", labels.egg(seat), icon(f"islet-egg-{seat}"), advice, partial(_lay, draft, seat)
        label, advice = labels.bird(seat, afloat=False), _("Tap the tile where the bird stands, or the sea.")
        yield f"bird:{seat}", label, icon(f"islet-bird-{seat}"), advice, partial(_perch, draft, seat)


def _with_empty_hand(_cell: str) -> None:
    raise IllegalMove(_("first choose what to put there"))


def _lay(draft: Json, seat: int, cell: str) -> None:
    """On its own egg, it lifts that one."""
    if cell not in draft["tiles"]:
        raise IllegalMove(_("an egg needs a tile under it"))
    _put_egg(draft, cell, None if draft["tiles"][cell]["egg"] == seat else seat)


def _put_egg(draft: Json, cell: str, egg: int | None) -> None:
    stack = draft["tiles"][cell]
    owners = [seat for seat in (stack["egg"], egg) if seat is not None]
    stack["egg"] = egg
    derived_counts.count_free_eggs(draft, *owners)


def _perch(draft: Json, seat: int, cell: str) -> None:
    draft["seats"][seat]["bird"] = cell if cell in draft["tiles"] else None


def _erase(state: EditorState, cell: str) -> None:
    draft = state.draft
    stack, perched = draft["tiles"].get(cell), [seat for seat in draft["seats"] if seat["bird"] == cell]
    if perched:
        perched[-1]["bird"] = None
    elif not stack:
        return
    elif stack["egg"] is not None:
        _put_egg(draft, cell, None)
    elif stack["height"] == 1:
        stacks.remove(state, cell)
    elif under := stacks.under_the_top(state, cell):
        stacks.lower(state, cell, under)
    else:
        state.hold(UNCOVERING + cell)


POSITION_EDITOR = position_editor(drafts.bare, lay_out)
