"""The position editor: tools that stack tiles, and that put down eggs and birds."""

from collections.abc import Callable, Iterator
from functools import partial

from skerry.core.contracts.companion import EDITOR
from skerry.core.contracts.editor import ERASER, Button, Row, Spread, Work, Worksheet, plain_tool, tool
from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import icon
from skerry.core.language import N_, _
from skerry.games.islet.art import labels, layout, tile_svg
from skerry.games.islet.art.geometry import read_cell
from skerry.games.islet.companion.obstacles import cards_notice
from skerry.games.islet.editor import derived_counts, drafts, stacks
from skerry.games.islet.editor.side_panels import drawers
from skerry.games.islet.format import ids
from skerry.games.islet.page import marks, taps
from skerry.games.islet.page.panels import tile_label
from skerry.games.islet.text.names import tile_name

Touch = Callable[[str], object]
"""What a tap on a cell does."""

TOOLS_IN_A_ROW = 7
UNCOVERING = "uncover:"
"""Held, with a cell's name, while the owner is asked what lay under the tile that is being erased."""


def spread(work: Work) -> Spread:
    draft, asked = work.draft, work.held.removeprefix(UNCOVERING)
    if work.held.startswith(UNCOVERING) and _is_bare_stack(draft, asked):
        return _uncovering(work, asked)
    tools = [plain_tool(work, ERASER)]
    question = _("Choose a tile, an egg or a bird, and tap where it goes.")
    touch: Touch = _with_empty_hand
    if work.held == ERASER:
        question, touch = _("Tap a cell to take away its bird, its egg or one tile."), partial(_erase, work)
    for name, label, picture, advice, put in _brushes(work):
        tools.append(tool(work, name, label, picture))
        if work.held == name:
            question, touch = advice, put
    plan = layout(drafts.charted(draft))
    cells = [cell.name for cell in plan.chart.land + plan.chart.shore]
    return Spread(
        drafts.scene(draft),
        question,
        [Button(f"{taps.CELL}:{name}", _place_label(draft, name), partial(touch, name)) for name in cells],
        [marks.on_cell(plan, name, "mark-target") for name in drafts.founding_cells(draft)],
        palette=[Row([*tools[1:], tools[0]], wordless=True, columns=TOOLS_IN_A_ROW)],
        footnote=cards_notice(draft),
        drawers=drawers(draft),
    )


def _is_bare_stack(draft: Json, cell: str) -> bool:
    """More than one tile high, with no bird or egg on it."""
    stack, birds = draft["tiles"].get(cell), [seat["bird"] for seat in draft["seats"]]
    return bool(stack and stack["height"] > 1 and stack["egg"] is None and cell not in birds)


def _uncovering(work: Work, cell: str) -> Spread:
    def button(key: str, label: str, change: Callable[[], object], picture: str = "") -> Button:
        def act() -> None:
            change()
            work.hold(ERASER)

        return Button(key, label, act, picture)

    tiles = [
        button(f"under:{tile}", tile_label(tile), partial(stacks.lower, work, cell, tile), tile_svg(tile))
        for tile in ids.TILES
    ]
    others = [
        button("whole", _("Take the whole stack away"), partial(stacks.remove, work, cell)),
        Button("leave", _("Leave it as it is"), partial(work.hold, ERASER)),
    ]
    return Spread(
        drafts.scene(work.draft),
        _("Which tile lies under this one?"),
        marks=[marks.on_cell(layout(drafts.charted(work.draft)), cell, "mark-chosen", tapped=False)],
        palette=[Row(tiles, wordless=True, columns=TOOLS_IN_A_ROW), Row(others)],
    )


def _place_label(draft: Json, name: str) -> str:
    stack, grid = draft["tiles"].get(name), read_cell(name).grid
    return labels.stack(stack["tile"], stack["height"], grid) if stack else labels.shore(grid)


def _brushes(work: Work) -> Iterator[tuple[str, str, str, str, Touch]]:
    """The name, the words, the picture and the advice of each thing that can be put down, and putting it."""
    draft = work.draft
    for tile in ids.TILES:
        advice = _(
            "Tap a cell to put a {tile} tile there. Each tap stacks it one higher.", tile=tile_name(tile)
        )
        yield tile, tile_label(tile), tile_svg(tile), advice, partial(stacks.add, work, tile)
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


def _erase(work: Work, cell: str) -> None:
    draft = work.draft
    stack, perched = draft["tiles"].get(cell), [seat for seat in draft["seats"] if seat["bird"] == cell]
    if perched:
        perched[-1]["bird"] = None
    elif not stack:
        return
    elif stack["egg"] is not None:
        _put_egg(draft, cell, None)
    elif stack["height"] == 1:
        stacks.remove(work, cell)
    elif under := stacks.under_the_top(work, cell):
        stacks.lower(work, cell, under)
    else:
        work.hold(UNCOVERING + cell)


EDITING = Worksheet(
    key=EDITOR,
    title=N_("Position editor"),
    blurb=N_("Put any piece anywhere. Then play it, ask for a hint, or share it."),
    glyph="pencil",
    begin=drafts.bare,
    spread=spread,
    leads_to="play",
    advises=True,
)
