"""Questions about a real table: what the seat to play can pay for, and where it can lay.

The table is entered as in the editor. The answers rest on nothing that the rivals hide.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from skerry.core.contracts.editor import Button, Editor, EditorState, Layout
from skerry.core.errors import BadPosition, IllegalMove
from skerry.core.io.fields import Field, Json
from skerry.core.kit.drawing import icon
from skerry.core.language import N_, _, capitalised, ngettext, seat_name
from skerry.games.islet import art
from skerry.games.islet.companion import obstacles
from skerry.games.islet.editor import drafts, tools
from skerry.games.islet.editor.errors import why_empty
from skerry.games.islet.foresight.paths import Path, straightened
from skerry.games.islet.format import ids
from skerry.games.islet.format.read import read_position
from skerry.games.islet.format.write import write_view
from skerry.games.islet.page import marks, pictures
from skerry.games.islet.page.menus.context import Context
from skerry.games.islet.page.menus.destinations import cell_label
from skerry.games.islet.rules.moves import detail_of
from skerry.games.islet.rules.payments import egg_prices, terrain_prices
from skerry.games.islet.rules.pieces import CARD_KINDS, covers, is_terrain, total
from skerry.games.islet.rules.table import OPENING, STARTING
from skerry.games.islet.text.names import card_name, cards_name

PAY, LAY = "ask:pay", "ask:lay"
MOST_WAYS = 3


def lay_out(state: EditorState) -> Layout:
    if state.held.startswith((PAY, LAY)):
        try:
            context = _context(state.draft)
        except IllegalMove:
            state.hold("")
        else:
            return _paying(state, context) if state.held == PAY else _laying(state, context)
    return replace(tools.lay_out(state), onward=[_asks(state, PAY), _asks(state, LAY)])


def _context(draft: Json) -> Context:
    if reason := why_empty(draft):
        raise IllegalMove(reason)
    try:
        table = read_position(Field(draft, "", BadPosition))
    except BadPosition:
        raise IllegalMove(_("first put right what is wrong with the table")) from None
    if table.phase == STARTING:
        raise IllegalMove(_("first put the bird on its tile"))
    if table.phase != OPENING:
        raise IllegalMove(_("the game is over"))
    return Context(write_view(table, table.mover))


def _asks(state: EditorState, question: str) -> Button:
    def ask() -> None:
        _context(state.draft)
        state.hold(question)

    return Button(question, _("What can I pay for?") if question == PAY else _("Where can I lay?"), ask)


def _back(state: EditorState) -> Button:
    return Button("edit", _("Change the table"), partial(state.hold, ""))


def _ways(prices: Iterable[int]) -> Markup:
    pictured = [
        pictures.tally(counts := ids.write_counts(price, ids.CARDS), cards_name(counts))
        for price in list(prices)[:MOST_WAYS]
    ]
    return Markup("<i>{}</i>").format(_("or")).join(pictured)


def _line(picture: str, title: str, ways: str) -> Markup:
    lacking = Markup('<span class="muted">{}</span>').format(_("not with these cards"))
    return Markup("<li>{}<b>{}</b><span>{}</span></li>").format(picture, title, ways or lacking)


def _price_list(lines: Iterable[Markup], note: str) -> Markup:
    listed = Markup('<ul class="price-list">{}</ul>').format(Markup().join(lines))
    return listed + Markup('<p class="muted">{}</p>').format(note) if note else listed


def _paying(state: EditorState, context: Context) -> Layout:
    """I12, I13: secured cards pay too."""
    purse, lines = context.table.seat.purse(), []
    for card in reversed(range(CARD_KINDS)):
        name, is_step = ids.CARDS[card], is_terrain(card)
        prices = terrain_prices(card) if is_step else egg_prices(card, context.table.settings.chaining)
        ways = _ways(sorted((price for price in prices if covers(purse, price)), key=total))
        title = N_("A step onto {card}") if is_step else N_("An egg on {card}")
        lines.append((not ways, _line(icon(f"islet-{name}"), _(title, card=card_name(name)), ways)))
    reach = [marks.in_reach(context, cell, total(paths[0].paid)) for cell, paths in context.paths.items()]
    listed = [line for _lacking, line in sorted(lines, key=lambda line: line[0])]
    return Layout(
        art.scene(context.view),
        _("{name} can pay for any one of these.", name=seat_name(context.table.mover)),
        marks=marks.back_to_front(reach),
        answer=_price_list(listed, _("The islet shows what each walk costs.")),
        onward=[_back(state), _asks(state, LAY)],
    )


def _laying(state: EditorState, context: Context) -> Layout:
    layings, name = context.layings, seat_name(context.table.mover)
    onward = [_back(state), _asks(state, PAY)]
    if not layings or obstacles.why_no_move(context):
        return replace(_not_laying(state, context), onward=onward)
    cheapest = min(layings, key=lambda cell: layings[cell][0].expense())
    cell = next((cell for cell in layings if state.held == f"{LAY}:{context.name(cell)}"), cheapest)
    path, place = layings[cell][0], context.name(cell)
    question = ngettext(
        "{name} can lay on {n} tile.",
        "{name} can lay on any of {n} tiles. Tap one to see its price.",
        len(layings),
        name=name,
    )
    return Layout(
        art.scene(context.view),
        question,
        [
            Button(context.tap(other), _("Lay here"), partial(state.hold, f"{LAY}:{context.name(other)}"))
            for other in layings
        ],
        [
            *marks.back_to_front(marks.nest(context, other) for other in layings),
            marks.on_cell(context.layout, place, "mark-chosen", tapped=False)._replace(key="chosen"),
            *marks.path(context, straightened(path)),
        ],
        answer=_bill(context, path, context.view["tiles"][place]["tile"].split("-")[1]),
        footnote=tools.cards_notice(state.draft),
        onward=onward,
    )


def _not_laying(state: EditorState, context: Context) -> Layout:
    """It says what is in the way at one tile: the nearest that would take an egg, or any that is tapped."""
    shown = Layout(
        art.scene(context.view),
        _("{name} cannot lay this turn.", name=seat_name(context.table.mover)),
        footnote=tools.cards_notice(state.draft),
    )
    if reason := obstacles.why_nowhere(context):
        return replace(shown, answer=Markup("<p>{}.</p>").format(capitalised(reason)))
    cells = {f"{LAY}:{context.name(cell)}": cell for cell in obstacles.stacks_of(context)}
    cell = cells.get(state.held, obstacles.nests(context)[0])
    reason = _(
        "Not on the marked tile: {reason}. Tap another to see why not there.",
        reason=obstacles.why_not_at(context, cell),
    )
    ring = marks.on_cell(context.layout, context.name(cell), "mark-chosen", tapped=False)._replace(
        key="chosen"
    )
    return replace(
        shown,
        places=[
            Button(context.tap(other), cell_label(context, other), partial(state.hold, held))
            for held, other in cells.items()
        ],
        marks=[ring, *marks.stars(context)],
        answer=Markup("<p>{}</p>").format(reason),
    )


def _bill(context: Context, path: Path, nest: str) -> Markup:
    egg = detail_of(path.moves[-1])
    walk = _ways([path.paid - egg]) if path.paid != egg else capitalised(_("free"))
    way = _line(icon(f"islet-bird-{context.table.mover}"), _("The way there"), walk)
    laying = _line(icon(f"islet-{nest}"), _("An egg on {card}", card=card_name(nest)), _ways([egg]))
    return _price_list([way, laying], _("First pay the toll of three tiles.") if context.owes_toll else "")


ASKING = Editor(
    key="table",
    title=N_("Ask about my table"),
    blurb=N_("Enter your islet and cards. See what you can pay for and where you can lay, or get a hint."),
    glyph="hint",
    begin=drafts.bare,
    lay_out=lay_out,
    advises=True,
)
