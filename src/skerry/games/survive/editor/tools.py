"""The position editor: tools that put pieces on the board, and an empty hand that picks them up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.editor import Button, EditorState, Layout, Row
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import figure
from skerry.core.kit.editor_tools import ERASER, POINTER, Touch, plain_tool, position_editor, tool
from skerry.core.language import _, capitalised
from skerry.games.survive.art import HAVENS, labels, pawn_svg
from skerry.games.survive.editor import drafts
from skerry.games.survive.editor.drafts import COLOURS, KINDS
from skerry.games.survive.editor.side_panels import pawn_button, side_panels
from skerry.games.survive.format.ids import LANDS
from skerry.games.survive.page import marks
from skerry.games.survive.page.pictures import sign
from skerry.games.survive.page.taps import tap_of
from skerry.games.survive.rules.board import NAMES, NUMBERS
from skerry.games.survive.rules.pieces import HIGHEST_VALUE
from skerry.games.survive.text import names

TOOLS_IN_A_ROW = 8


def lay_out(state: EditorState) -> Layout:
    kind, _colon, which = state.held.partition(":")
    if kind == "pawn" and which in state.draft["pawns"]:
        return _holding_pawn(state, which)
    if kind in KINDS and which in state.draft[kind]:
        return _holding_figure(state, kind, which)
    if kind == "hex" and which in NUMBERS:
        crowd = Row([*_pieces(state, which), _let_go(state)])
        return _layout(state, _("Which piece?"), partial(_pick_up, state), [crowd], _ring(which))
    return _with_tools(state)


def _layout(
    state: EditorState, question: str, touch: Touch, rows: list[Row], drawn: Sequence[Sprite] = ()
) -> Layout:
    tiles = state.draft["tiles"]
    hexes = [
        Button(tap_of(hex), labels.ground(hex, tiles.get(hex, "sea")), partial(touch, hex)) for hex in NAMES
    ]
    return Layout(
        drafts.scene(state.draft), question, hexes, drawn, palette=rows, side_panels=side_panels(state)
    )


def _ring(place: str) -> list[Sprite]:
    return [marks.ring(place, "mark-chosen")] if place in NUMBERS else []


def _brushes(draft: Json) -> Iterator[tuple[str, str, str, Touch]]:
    """The name, the words and the picture of each thing that can be put down, and putting it."""
    for land in LANDS:
        yield land, names.a_tile(land), sign(land), partial(_lay, draft, land)
    for colour in COLOURS:
        yield colour, names.a_pawn(colour), figure(pawn_svg(colour)), partial(drafts.add_pawn, draft, colour)
    for key, kind in KINDS.items():
        yield kind, names.a_figure(kind), sign(kind), partial(drafts.add_figure, draft, key)


def _lay(draft: Json, land: str, hex: str) -> None:
    """On its own kind, a tile lifts that one."""
    if draft["tiles"].pop(hex, None) != land:
        draft["tiles"][hex] = land


def _with_tools(state: EditorState) -> Layout:
    tools = [plain_tool(state, POINTER), plain_tool(state, ERASER)]
    question = _("Tap a piece to move it, or choose something to put on the board.")
    touch: Touch = partial(_pick_up, state)
    if state.held == ERASER:
        question, touch = _("Tap a hex to take away what lies on top."), partial(drafts.erase, state.draft)
    for name, thing, icon, put in _brushes(state.draft):
        tools.append(tool(state, name, capitalised(thing), icon))
        if state.held == name:
            question, touch = _("Tap a hex to put {thing} there.", thing=thing), put
    palette = [Row(tools, wordless=True, columns=TOOLS_IN_A_ROW)]
    return _layout(state, question, touch, palette)


def _pieces(state: EditorState, hex: str) -> list[Button]:
    figures = [
        tool(state, f"{key}:{hex}", labels.figure(kind), sign(kind))
        for key, kind in KINDS.items()
        if hex in state.draft[key]
    ]
    return [*(pawn_button(state, name) for name in drafts.pawns_at(state.draft, hex)), *figures]


def _pick_up(state: EditorState, hex: str) -> None:
    pieces = _pieces(state, hex)
    if len(pieces) == 1 and pieces[0].act:
        pieces[0].act()
    else:
        state.hold(f"hex:{hex}" if pieces else "")


def _let_go(state: EditorState) -> Button:
    return Button("let-go", _("Put it down"), partial(state.hold, ""))


def _finally(state: EditorState, change: Callable[..., object], *arguments: object) -> None:
    """A change after which the hand is empty."""
    change(*arguments)
    state.hold("")


def _holding_figure(state: EditorState, key: str, hex: str) -> Layout:
    remove = Button(
        "remove", _("Take away"), partial(_finally, state, drafts.remove_figure, state.draft, key, hex)
    )
    question = _("Tap a hex to move {thing} there.", thing=names.the_figure(KINDS[key]))
    move = partial(_finally, state, drafts.move_figure, state.draft, key, hex)
    return _layout(state, question, move, [Row([remove, _let_go(state)])], _ring(hex))


def _holding_pawn(state: EditorState, name: str) -> Layout:
    draft, pawn = state.draft, state.draft["pawns"][name]
    move = partial(_finally, state, drafts.move_pawn, draft, name)
    values = [
        Button(
            f"value:{value or 0}",
            _("Worth {value}", value=value) if value else _("Face down"),
            partial(pawn.update, value=value),
            figure(pawn_svg(name, value)),
            pawn["value"] == value,
        )
        for value in (None, *range(1, HIGHEST_VALUE + 1))
    ]
    fates = [
        Button("saved", _("To the saved"), partial(move, "saved"), sign("saved")),
        Button("dead", _("To the dead"), partial(move, "dead"), sign("dead")),
        Button("remove", _("Take away"), partial(_finally, state, draft["pawns"].pop, name)),
        _let_go(state),
    ]
    if pawn["aboard"] or drafts.has_free_seat(draft, pawn["at"]):
        change = partial(pawn.update, aboard=not pawn["aboard"])
        fates.insert(0, Button("aboard", _("Aboard"), change, sign("boat"), pawn["aboard"]))
    question = _("Tap a hex to move {thing} there.", thing=names.the_pawn(name))
    rows = [Row(values, wordless=True, columns=len(values)), Row(fates)]
    shown = _layout(state, question, move, rows, _ring(pawn["at"]))
    havens = [Button(tap_of(corner), labels.haven(corner), partial(move, "saved")) for corner in HAVENS]
    return replace(shown, places=[*shown.places, *havens])


POSITION_EDITOR = position_editor(drafts.open_sea, lay_out)
