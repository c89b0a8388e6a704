"""Why a plan is good, told from what it does."""

from collections.abc import Iterator, Sequence

from skerry.core.contracts.adviser import sentence_of
from skerry.core.facts import Fact
from skerry.core.language import _, ngettext
from skerry.core.native.bits import bit, has, listed
from skerry.games.survive.advice.costs import worth_of
from skerry.games.survive.rules.board import NUMBERS
from skerry.games.survive.rules.pieces import (
    BACK_NAMES,
    BOAT,
    DOLPHIN,
    DOLPHIN_TILE,
    REPEL_TILES,
    SAVED,
    TERRAIN_NAMES,
)
from skerry.games.survive.rules.sinking import terrain_due
from skerry.games.survive.rules.table import ACTING, OFFERING_DOLPHIN, OFFERING_REPEL, Table
from skerry.games.survive.strategy.distances import DistanceChart
from skerry.games.survive.text import names

_MOST_CLAUSES = 3


def reason(before: Table, after: Table, facts: Sequence[Fact]) -> str:
    deeds = filter(None, map(_deed, facts))
    clauses = [*_tile_kept(before, facts), *_gains(before, after), *deeds, *_fetched(before, after, facts)]
    return sentence_of(list(dict.fromkeys(clauses))[:_MOST_CLAUSES]) or _idle(before, after, facts)


def _tile_kept(before: Table, facts: Sequence[Fact]) -> Iterator[str]:
    """Where the plan begins by declining to play a tile, that is its answer to the question."""
    if facts[0].kind == "decline" and before.phase in (OFFERING_REPEL, OFFERING_DOLPHIN):
        tile = REPEL_TILES + before.subject if before.phase == OFFERING_REPEL else DOLPHIN_TILE
        yield _("keeps the tile “{tile}” for later", tile=names.back(BACK_NAMES[tile]))


def _gains(before: Table, after: Table) -> Iterator[str]:
    """What becomes of the pawns: each is counted once, under the best thing that happens to it."""
    chart = DistanceChart()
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
    if saved:
        yield _("saves {points}", points=worth_of(before, saved))
    if nearer:
        yield _("brings {points} nearer to safety", points=worth_of(before, nearer))
    if off_the_tile:
        tile = names.the_tile(TERRAIN_NAMES[terrain_due(before)])
        yield _("moves {points} before {tile} goes", points=worth_of(before, off_the_tile), tile=tile)


def _deed(fact: Fact) -> str:
    kind, data = fact.kind, fact.data
    if kind == "flip":
        return _("turns {pawn} over, to learn who is worth a trip", pawn=names.a_pawn(data["pawn"]))
    if kind == "banish":
        return _("sends {creature} off to empty sea", creature=names.a_figure(data["creature"]))
    if kind == "repel":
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
    return ""


def _fetched(before: Table, after: Table, facts: Sequence[Fact]) -> Iterator[str]:
    """The dolphins and boats that come, empty, to a new place and stay there."""

    def arrives(figure: int, kind: str, load: str) -> bool:
        last_moves = {fact.data["to"]: fact for fact in facts if fact.kind == kind}
        return any(
            not move.data[load] and after.count(figure, NUMBERS[hex]) > before.count(figure, NUMBERS[hex])
            for hex, move in last_moves.items()
        )

    if arrives(DOLPHIN, "ride", "rider"):
        yield _("brings a dolphin where it is more use")
    if arrives(BOAT, "sail", "crew"):
        yield _("brings a boat where it is more use")


def _idle(before: Table, after: Table, facts: Sequence[Fact]) -> str:
    moved = sum(
        (before.where[pawn], before.place_of(pawn)) != (after.where[pawn], after.place_of(pawn))
        for pawn in listed(after.on_board)
    )
    if moved:
        return ngettext("Puts {n} pawn in a better place.", "Puts {n} pawns in better places.", moved)
    if facts[0].kind not in ("end", "decline"):
        return _("The coach finds nothing better.")
    if before.phase == ACTING:
        return _("Nothing more is worth doing this turn.")
    return _("There is more to gain by letting this go.")
