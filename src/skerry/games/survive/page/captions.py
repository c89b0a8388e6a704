"""What the page calls pawns, tiles and costs, and how it warns of harm."""

from skerry.core.language import N_, _, seat_name
from skerry.games.survive.format.facts import fact
from skerry.games.survive.page.known_score import can_be_won
from skerry.games.survive.page.previews import Preview
from skerry.games.survive.rules.pieces import BACK_NAMES, colour_of
from skerry.games.survive.rules.table import Table
from skerry.games.survive.text import names
from skerry.games.survive.text.harms import harms

COLOURS = (N_("Blue sailor"), N_("Green explorer"), N_("Red specialist"), N_("Yellow porter"))
MANY_EXTRA_ACTIONS = 3
"""So many in one tap may well be a slip of the finger."""


def pawn_title(pawn: int, value: int) -> str:
    title = _(COLOURS[colour_of(pawn)])
    return _("{pawn}, worth {value}", pawn=title, value=value) if value else title


def counted(title: str, count: int) -> str:
    return title if count == 1 else f"{title} ×{count}"


def tile_title(table: Table, tile: int) -> tuple[str, str]:
    """Any seat's tile may be played, so all the copies go together: their name, and who holds them."""
    copies = {seat: count for seat in range(table.players) if (count := table.held(seat, tile))}
    holders = ", ".join(map(seat_name, copies)) if table.players > 1 else ""
    return counted(names.back(BACK_NAMES[tile]), sum(copies.values())), holders


def price(preview: Preview) -> str:
    return names.actions(preview.actions, preview.extra)


def warning(preview: Preview) -> str:
    """What a player would want to be asked about before these moves, if anything."""
    sentences = harms(list(map(fact, preview.raw_events))) if preview.losses else []
    if preview.events_of("death") and can_be_won(preview.start) and not can_be_won(preview.table):
        sentences.append(_("After that you could no longer win."))
    if preview.extra >= MANY_EXTRA_ACTIONS:
        sentences.append(
            _(
                "This takes {extra} extra actions, and adds {extra} to the island's power.",
                extra=preview.extra,
            )
        )
    return " ".join(sentences)
