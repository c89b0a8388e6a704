"""What the page calls pawns and costs, and the small pictures that go with them."""

from functools import cache

from skerry.core.kit.drawing import figure, icon
from skerry.core.language import N_, _, ngettext, seat_name
from skerry.games.survive.art import pawn_svg
from skerry.games.survive.format.facts import fact
from skerry.games.survive.page.known_score import can_be_won
from skerry.games.survive.page.trials import Trial
from skerry.games.survive.rules.pieces import BACK_NAMES, PAWN_NAMES, colour_of
from skerry.games.survive.rules.table import Table
from skerry.games.survive.text import names
from skerry.games.survive.text.harms import harms

COLOURS = (N_("Blue sailor"), N_("Green explorer"), N_("Red specialist"), N_("Yellow porter"))
POSES = ("pawn", "crew", "swimmer")
"""For each place."""
MANY_EXTRA_ACTIONS = 3
"""So many in one tap may well be a slip of the finger."""


@cache
def sign(name: str) -> str:
    """One of the artist's symbols, as an icon."""
    return icon(f"survive-{name}")


def pawn_icon(table: Table, pawn: int) -> str:
    return figure(pawn_svg(PAWN_NAMES[pawn], table.values[pawn] or None, POSES[table.place_of(pawn)]))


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


def price(trial: Trial) -> str:
    """Such as `2 actions`, or `3 actions, power +1`."""
    if not trial.cost:
        return _("free")
    if not trial.extra:
        return ngettext("{n} action", "{n} actions", trial.cost)
    if not trial.actions:
        return ngettext("{n} extra action: power +{n}", "{n} extra actions: power +{n}", trial.extra)
    return _("{cost} actions, {extra} extra: power +{extra}", cost=trial.cost, extra=trial.extra)


def warning(trial: Trial) -> str:
    """What a player would want to be asked about before these moves, if anything."""
    sentences = harms([fact(raw_events) for raw_events in trial.raw_events]) if trial.losses else []
    if trial.heard("death") and can_be_won(trial.start) and not can_be_won(trial.table):
        sentences.append(_("After that you could no longer win."))
    if trial.extra >= MANY_EXTRA_ACTIONS:
        sentences.append(
            _("This takes {extra} extra actions, and adds {extra} to the island's power.", extra=trial.extra)
        )
    return " ".join(sentences)
