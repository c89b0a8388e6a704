"""Why a plan is good, told from what it does."""

from collections.abc import Iterator, Sequence

from skerry.core.facts import Fact
from skerry.core.language import _, all_of, capitalised, ngettext
from skerry.core.native.bits import bit, has, listed
from skerry.games.survive import names
from skerry.games.survive.rules.pieces import PAWN_NAMES, SAVED, TERRAIN_NAMES
from skerry.games.survive.rules.sinking import terrain_due
from skerry.games.survive.rules.table import ACTING, Table
from skerry.games.survive.strategy.chart import Chart
from skerry.games.survive.strategy.worth import TENTHS, Worth

_MOST_CLAUSES = 3


def reason(before: Table, after: Table, facts: Sequence[Fact]) -> str:
    clauses = [*_gains(before, after), *filter(None, (_deed(fact) for fact in facts))]
    if not clauses:
        return _idle(before, facts)
    return capitalised(all_of(list(dict.fromkeys(clauses))[:_MOST_CLAUSES])) + "."


def _gains(before: Table, after: Table) -> Iterator[str]:
    """What becomes of the pawns: each is counted once, under the best thing that happens to it."""
    worth, chart = Worth(), Chart()
    worth.update(before)
    chart.update(before)
    saved = nearer = off_the_tile = 0
    for pawn in listed(before.on_board):
        old, new = before.where[pawn], after.where[pawn]
        if new == SAVED:
            saved |= bit(pawn)
        elif has(after.on_board, pawn) and chart.on_foot[new] < chart.on_foot[old]:
            nearer |= bit(pawn)
        elif has(after.on_board, pawn) and before.terrain(old) == terrain_due(before) != before.terrain(new):
            off_the_tile |= bit(pawn) if before.is_tile(old) else 0

    def points(pawns: int) -> str:
        count = round(worth.of(pawns) / TENTHS)
        return (
            ngettext("about {n} point", "about {n} points", count)
            if pawns & ~before.face_up
            else names.points(count)
        )

    if saved:
        yield _("saves {points}", points=points(saved))
    if nearer:
        yield _("brings {points} nearer to safety", points=points(nearer))
    if off_the_tile:
        tile = names.the_tile(TERRAIN_NAMES[terrain_due(before)])
        yield _("moves {points} before {tile} goes", points=points(off_the_tile), tile=tile)


def _deed(fact: Fact) -> str:
    kind, data = fact.kind, fact.data
    if kind == "flip":
        return _("turns {pawn} over, to learn who is worth a trip", pawn=names.a_pawn(data["pawn"]))
    if kind in ("banish", "repel"):
        return _("gets rid of {creature}", creature=names.a_figure(data["creature"]))
    if kind == "launch":
        return _("launches a boat")
    if kind == "boat":
        return _("moors a boat where the crossing is worth making")
    if kind == "sink" and not data["pawns"]:
        return _("gives up a tile that nobody stands on")
    if kind == "sink":
        return _("gives up the tile whose pawns risk least in the water")
    if kind == "squid":
        return _("puts the squid where it can do least harm")
    if kind == "death" and data["cause"] == "squid":
        return _("gives the squid the pawn that is least missed")
    if kind == "ride" and not data["rider"]:
        return _("brings a dolphin where it is more use")
    if kind == "sail" and not data["crew"]:
        return _("brings a boat where it is more use")
    return ""


def _idle(before: Table, facts: Sequence[Fact]) -> str:
    moved = len({fact.data["pawn"] for fact in facts if fact.data.get("pawn") in PAWN_NAMES})
    if moved:
        return ngettext("Puts {n} pawn in a better place.", "Puts {n} pawns in better places.", moved)
    if before.phase == ACTING:
        return _("Nothing more is worth doing this turn.")
    return _("There is more to gain by letting this go.")
