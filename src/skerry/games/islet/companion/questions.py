"""Questions about a real table: what the seat to play can pay for, and where it can lay.

The table is entered as in the editor. The answers rest on nothing that the rivals hide.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from html import escape

from skerry.core.contracts.editor import Button, Spread, Work, Worksheet
from skerry.core.errors import BadPosition, IllegalMove
from skerry.core.io.fields import Field, Json
from skerry.core.kit.drawing import icon
from skerry.core.language import N_, _, capitalised, ngettext, seat_name
from skerry.games.islet import art
from skerry.games.islet.companion import obstacles
from skerry.games.islet.editor import drafts, tools
from skerry.games.islet.editor.errors import why_empty
from skerry.games.islet.format import ids
from skerry.games.islet.format.read import read_position
from skerry.games.islet.format.write import write_view
from skerry.games.islet.page import marks, pictures
from skerry.games.islet.page.menus.context import Context
from skerry.games.islet.page.menus.destinations import cell_label
from skerry.games.islet.page.menus.paths import Path, straightened
from skerry.games.islet.rules.moves import detail_of
from skerry.games.islet.rules.payments import egg_prices, terrain_prices
from skerry.games.islet.rules.pieces import CARD_KINDS, TERRAINS, covers, total
from skerry.games.islet.rules.table import OPENING, STARTING
from skerry.games.islet.text.names import card_name, cards_name

PAY, LAY = "ask:pay", "ask:lay"
MOST_WAYS = 3


def spread(work: Work) -> Spread:
    if work.held.startswith((PAY, LAY)):
        try:
            context = _context(work.draft)
        except IllegalMove:
            work.hold("")
        else:
            return _paying(work, context) if work.held == PAY else _laying(work, context)
    return replace(tools.spread(work), onward=[_asks(work, PAY), _asks(work, LAY)])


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


def _asks(work: Work, question: str) -> Button:
    def ask() -> None:
        _context(work.draft)
        work.hold(question)

    return Button(question, _("What can I pay for?") if question == PAY else _("Where can I lay?"), ask)


def _back(work: Work) -> Button:
    return Button("edit", _("Change the table"), partial(work.hold, ""))


def _ways(prices: Iterable[int]) -> str:
    pictured = [
        pictures.tally(counts := ids.write_counts(price, ids.CARDS), cards_name(counts))
        for price in list(prices)[:MOST_WAYS]
    ]
    return f"<i>{_('or')}</i>".join(pictured)


def _line(picture: str, title: str, ways: str) -> str:
    lacking = f'<span class="muted">{_("not with these cards")}</span>'
    return f"<li>{picture}<b>{escape(title)}</b><span>{ways or lacking}</span></li>"


def _paying(work: Work, context: Context) -> Spread:
    """I12, I13: secured cards pay too."""
    purse, lines = context.table.seat.purse(), []
    for card in reversed(range(CARD_KINDS)):
        name, is_step = ids.CARDS[card], card < TERRAINS
        prices = terrain_prices(card) if is_step else egg_prices(card, context.table.variant.chaining)
        ways = _ways(sorted((price for price in prices if covers(purse, price)), key=total))
        title = N_("A step onto {card}") if is_step else N_("An egg on {card}")
        lines.append((not ways, _line(icon(f"islet-{name}"), _(title, card=card_name(name)), ways)))
    reach = [marks.in_reach(context, cell, total(paths[0].paid)) for cell, paths in context.paths.items()]
    listed = "".join(line for _lacking, line in sorted(lines, key=lambda line: line[0]))
    footnote = _("The islet shows what each walk costs.")
    return Spread(
        art.scene(context.view),
        _("{name} can pay for any one of these.", name=seat_name(context.table.mover)),
        marks=marks.back_to_front(reach),
        answer=f'<ul class="price-list">{listed}</ul><p class="muted">{footnote}</p>',
        onward=[_back(work), _asks(work, LAY)],
    )


def _laying(work: Work, context: Context) -> Spread:
    layings, name = context.layings, seat_name(context.table.mover)
    onward = [_back(work), _asks(work, PAY)]
    if not layings or obstacles.why_no_move(context):
        return replace(_not_laying(work, context), onward=onward)
    cheapest = min(layings, key=lambda cell: layings[cell][0].expense())
    cell = next((cell for cell in layings if work.held == f"{LAY}:{context.name(cell)}"), cheapest)
    path, place = layings[cell][0], context.name(cell)
    question = ngettext(
        "{name} can lay on {n} tile.",
        "{name} can lay on any of {n} tiles. Tap one to see its price.",
        len(layings),
        name=name,
    )
    return Spread(
        art.scene(context.view),
        question,
        [
            Button(context.tap(other), _("Lay here"), partial(work.hold, f"{LAY}:{context.name(other)}"))
            for other in layings
        ],
        [
            *marks.back_to_front(marks.nest(context, other) for other in layings),
            marks.on_cell(context.layout, place, "mark-chosen", tapped=False)._replace(key="chosen"),
            *marks.path(context, straightened(path)),
        ],
        answer=_bill(context, path, context.view["tiles"][place]["tile"].split("-")[1]),
        footnote=obstacles.cards_notice(work.draft),
        onward=onward,
    )


def _not_laying(work: Work, context: Context) -> Spread:
    """It says what is in the way at one tile: the nearest that would take an egg, or any that is tapped."""
    shown = Spread(
        art.scene(context.view),
        _("{name} cannot lay this turn.", name=seat_name(context.table.mover)),
        footnote=obstacles.cards_notice(work.draft),
    )
    if reason := obstacles.why_nowhere(context):
        return replace(shown, answer=f"<p>{escape(capitalised(reason))}.</p>")
    cells = {f"{LAY}:{context.name(cell)}": cell for cell in obstacles.stacks_of(context)}
    cell = cells.get(work.held, obstacles.nests(context)[0])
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
            Button(context.tap(other), cell_label(context, other), partial(work.hold, held))
            for held, other in cells.items()
        ],
        marks=[ring, *marks.stars(context)],
        answer=f"<p>{escape(reason)}</p>",
    )


def _bill(context: Context, path: Path, nest: str) -> str:
    egg = detail_of(path.moves[-1])
    walk = _ways([path.paid - egg]) if path.paid != egg else capitalised(_("free"))
    lines = _line(icon(f"islet-bird-{context.table.mover}"), _("The way there"), walk)
    lines += _line(icon(f"islet-{nest}"), _("An egg on {card}", card=card_name(nest)), _ways([egg]))
    toll = f'<p class="muted">{_("First pay the toll of three tiles.")}</p>' if context.owes_toll else ""
    return f'<ul class="price-list">{lines}</ul>{toll}'


ASKING = Worksheet(
    key="table",
    title=N_("Ask about my table"),
    blurb=N_("Enter your islet and cards. See what you can pay for and where you can lay, or get a hint."),
    glyph="hint",
    begin=drafts.bare,
    spread=spread,
    advises=True,
)
