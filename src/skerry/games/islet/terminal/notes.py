"""What the board leaves out: each seat's eggs, cards and reserve, the bag, and solo's conditions."""

from collections.abc import Iterator

from rich.text import Text

from skerry.core.contracts.dialect import Dialect
from skerry.core.contracts.terminal import labelled
from skerry.core.language import _, seat_name
from skerry.core.native.rng import seeded
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import SeatView, View, sample_state
from skerry.games.islet.terminal import signs
from skerry.games.islet.terminal.board import islet_title
from skerry.games.islet.terminal.words import words
from skerry.games.islet.text.names import condition_text, deck_notice


def notes(view: View, _width: int) -> list[Text]:
    table = sample_state(view, seeded("0", "notes"))
    lines = [labelled(_("Tiles in the bag"), [str(table.bag_size())])]
    if view["last_turn"]:
        lines.append(labelled(_("Last turn"), [str(view["last_turn"])]))
    for islet in ids.ISLETS if table.settings.solo else ():
        lines.append(Text(islet_title(islet), "bold"))
        for card in view["conditions"][islet]:
            lines.append(
                Text.assemble("  ", (card, "cyan"), f" {condition_text(table.settings, card, islet)}")
            )
    if table.settings.solo:
        lines.append(Text(deck_notice(table.settings), "dim"))
    for seat in range(table.players):
        tipped = view["pending"]["tipped"] if "pending" in view and seat == table.mover else {}
        lines += [
            _heading(view, seat),
            *(Text("  ") + line for line in _holdings(view["seats"][seat], tipped)),
        ]
    return lines


def eggs_of(view: View, seat: int) -> tuple[int, int]:
    """How many a seat has laid, and how many it has in all."""
    holdings = view["seats"][seat]
    laid = sum(stack["egg"] == seat for stack in view["tiles"].values())
    return laid, laid + holdings["free_eggs"] + sum(holdings["secured"].values())


def _heading(view: View, seat: int) -> Text:
    laid, eggs = eggs_of(view, seat)
    return Text.assemble(
        signs.piece(signs.BIRD, seat),
        (f" {seat_name(seat)}  ", "bold"),
        _(
            "bird: {cell}, eggs laid: {laid} of {eggs}",
            cell=Dialect(words()).shown(view["seats"][seat]["bird"] or "") or _("at sea"),
            laid=laid,
            eggs=eggs,
        ),
    )


def _holdings(holdings: SeatView, tipped: dict[str, int]) -> Iterator[Text]:
    yield labelled(_("Cards"), cards(holdings["cards"]), ", ")
    if holdings["secured"]:
        yield labelled(_("Secured"), cards(holdings["secured"]), ", ")
    if tipped:
        yield labelled(_("Tipped this turn"), cards(tipped), ", ")
    if ids.UNKNOWN not in holdings["reserve"]:
        yield labelled(_("Reserve"), [signs.tile(tile) for tile in holdings["reserve"]], ", ")


def cards(counts: dict[str, int]) -> list[Text]:
    return [Text.assemble(f"{count} ", signs.resource(card)) for card, count in counts.items()]
