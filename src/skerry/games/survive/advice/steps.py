"""Cuts a plan into steps, and says what to do in each."""

from collections.abc import Sequence
from itertools import takewhile
from typing import cast

from skerry.core.contracts.adviser import StepWords
from skerry.core.facts import Fact
from skerry.core.language import N_, _, all_of, capitalised, seat_name, voice
from skerry.games.survive.rules import moves as verbs
from skerry.games.survive.rules.moves import source_of, subject_of, target_of, verb_of
from skerry.games.survive.rules.pieces import ON_TILE, PAWN_NAMES
from skerry.games.survive.rules.table import (
    ACTING,
    FLIPPING,
    NAMING_BUILDERS,
    OFFERING_DOLPHIN,
    OFFERING_REPEL,
    Table,
)
from skerry.games.survive.text import names
from skerry.games.survive.text.harms import harms

_PAWN_MOVES = ("walk", "board", "swim", "rescue")
_MOST_NAMED = 2
"""On the page, more pawns than this are only counted. Their pictures say who they are."""
_MARKED_TILE = {
    "beach": N_("the marked beach"),
    "forest": N_("the marked forest"),
    "mountain": N_("the marked mountain"),
}


def step_length(table: Table, moves: Sequence[int]) -> int:
    """A boat with its builders; or one piece's journey, for as long as its company stays the same."""
    if verb_of(moves[0]) == verbs.BUILD or table.phase == NAMING_BUILDERS:
        return _until_built(table, moves)
    company, last = _drags(moves, 0), 0
    while (
        (following := last + 1 + len(company)) < len(moves)
        and _goes_on(moves[last], moves[following])
        and _drags(moves, following) == company
    ):
        last = following
    return following


def _until_built(table: Table, moves: Sequence[int]) -> int:
    trial = cast(Table, table.copy())
    for length, move in enumerate(moves, 1):
        trial.apply(move)
        if trial.phase != NAMING_BUILDERS:
            return length
    return len(moves)


def _drags(moves: Sequence[int], leading: int) -> set[int]:
    return set(takewhile(lambda move: verb_of(move) == verbs.DRAG, moves[leading + 1 :]))


def _goes_on(move: int, following: int) -> bool:
    verb = verb_of(move)
    if (verb, subject_of(move)) != (verb_of(following), subject_of(following)):
        return False
    if verb in (verbs.SAIL, verbs.RIDE):
        return target_of(move) == source_of(following)
    return verb in (verbs.WALK, verbs.SWIM)


def step_words(before: Table, after: Table, facts: Sequence[Fact]) -> StepWords:
    deeds = [fact for fact in facts if fact.kind != "extra"]
    spent = [*_actions(before, after, facts), *_loan(deeds[0])]
    harmed = [] if deeds[0].kind == "death" else harms(facts)
    return StepWords(_order(before, deeds), " ".join([*spent, *harmed]), after.phase == FLIPPING)


def _actions(before: Table, after: Table, facts: Sequence[Fact]) -> list[str]:
    extra = sum(fact.kind == "extra" for fact in facts)
    if not extra and (before.phase != ACTING or facts[0].kind == "end"):
        return []
    actions = after.actions_used - before.actions_used if after.turn == before.turn else 0
    return [f"{capitalised(names.actions(actions, extra))}."]


def _loan(deed: Fact) -> list[str]:
    if deed.kind != "play" or deed.data["holder"] == deed.data["seat"]:
        return []
    return [_("It comes from {holder}’s hand.", holder=seat_name(deed.data["holder"]))]


def _order(table: Table, deeds: Sequence[Fact]) -> str:
    kind, data = deeds[0].kind, deeds[0].data
    if kind in _PAWN_MOVES:
        return _journey(table, deeds)
    if kind in ("sail", "ride"):
        return _voyage(table, [deed for deed in deeds if deed.kind == kind])
    if kind in ("build", "builder"):
        return _building(table, deeds)
    if kind in ("end", "decline"):
        return _stopping(table)
    if kind == "play":
        return _tile(deeds)
    if kind == "flip":
        return _("Turn over {pawn}.", pawn=names.the_pawn(data["pawn"]))
    if kind == "death":
        return _("Give {pawn} to the squid.", pawn=_pawns(table, [data["pawn"]]))
    if kind == "sink":
        return _("Sink {tile}.", tile=_marked_tile(data["terrain"], data["hex"]))
    if kind == "squid":
        return _("Put the squid at {hex}.", hex=_marked_hex(data["hex"]))
    return _("Moor a boat at {hex}.", hex=_marked_hex(data["hex"]))


def _journey(table: Table, deeds: Sequence[Fact]) -> str:
    hops = [deed for deed in deeds if deed.kind == deeds[0].kind]
    own = [hop for hop in hops if hop.data["pawn"] == hop.data["leader"]]
    company = list(dict.fromkeys(hop.data["pawn"] for hop in hops if hop not in own))
    sentences = [_lead(table, own)] if own else []
    if company:
        sentences.append(_("Bring {pawns} along.", pawns=_pawns(table, company)))
    return " ".join(sentences)


def _lead(table: Table, hops: Sequence[Fact]) -> str:
    kind, leader, end = hops[0].kind, hops[0].data["pawn"], hops[-1].data["to"]
    pawn = _pawns(table, [leader])
    if kind == "rescue":
        return _("Land {pawn} on the safe island.", pawn=pawn)
    if kind == "board":
        boat = names.the_figure("boat", end) if voice().notation else _("the marked boat")
        return _("Put {pawn} aboard {boat}.", pawn=pawn, boat=boat)
    if kind == "swim" and len(hops) == 1 and end == hops[0].data["from"]:
        return _("Have {pawn} jump into the water.", pawn=pawn)
    if kind == "swim":
        return _("Have {pawn} swim to {hex}.", pawn=pawn, hex=_marked_hex(end))
    tile = end if voice().notation else _("the marked tile")
    if table.place_of(PAWN_NAMES.index(leader)) == ON_TILE:
        return _("Walk {pawn} to {tile}.", pawn=pawn, tile=tile)
    return _("Have {pawn} climb onto {tile}.", pawn=pawn, tile=tile)


def _voyage(table: Table, hops: Sequence[Fact]) -> str:
    first, end = hops[0].data, _marked_hex(hops[-1].data["to"])
    if hops[0].kind == "sail":
        return _("Sail {boat} to {hex}.", boat=names.the_figure("boat", first["from"]), hex=end)
    dolphin = names.the_figure("dolphin", first["from"])
    if not first["rider"]:
        return _("Move {dolphin} to {hex}, with no rider.", dolphin=dolphin, hex=end)
    return _(
        "Have {pawn} ride {dolphin} to {hex}.", pawn=_pawns(table, [first["rider"]]), dolphin=dolphin, hex=end
    )


def _building(table: Table, deeds: Sequence[Fact]) -> str:
    builders = [deed.data["pawn"] for deed in deeds if deed.kind == "builder"]
    forest = _marked_tile("forest", deeds[0].data["hex"])
    if not builders:
        return _("Build a boat in {forest}.", forest=forest)
    return _("Build a boat in {forest}, with {pawns}.", forest=forest, pawns=_pawns(table, builders))


def _stopping(table: Table) -> str:
    if table.phase == ACTING:
        return _("End the turn.")
    if table.phase == OFFERING_REPEL:
        return _("Keep the tile, and let the creature strike.")
    return _("Keep the tile for later.") if table.phase == OFFERING_DOLPHIN else _("Move nothing more.")


def _tile(deeds: Sequence[Fact]) -> str:
    tile = names.back(deeds[0].data["tile"])
    banished = next((deed.data for deed in deeds if deed.kind == "banish"), None)
    if not banished:
        return _("Play the tile “{tile}”.", tile=tile)
    return _(
        "Play the tile “{tile}”, and send {creature} to {hex}.",
        tile=tile,
        creature=names.the_figure(banished["creature"], banished["from"]),
        hex=_marked_hex(banished["to"]),
    )


def _pawns(table: Table, pawns: list[str]) -> str:
    if voice().notation or len(pawns) > _MOST_NAMED:
        return names.some_pawns(pawns)
    if len(pawns) == 1:
        return _valued(table, pawns[0], names.the_pawn(pawns[0]))
    return all_of([_valued(table, pawn, names.a_pawn(pawn)) for pawn in pawns])


def _valued(table: Table, pawn: str, name: str) -> str:
    value = table.values[PAWN_NAMES.index(pawn)]
    worth = _("worth {value}", value=value).replace(" ", "\N{NO-BREAK SPACE}")
    return f"{name} ({worth})" if value else name


def _marked_hex(hex: str) -> str:
    return hex if voice().notation else _("the marked hex")


def _marked_tile(terrain: str, hex: str) -> str:
    return names.the_tile(terrain, hex) if voice().notation else _(_MARKED_TILE[terrain])


def as_good(shorter: Table, longer: Table, _seat: int) -> bool:
    """Every piece is where the longer plan leaves it, for no more tiles or extra actions."""
    hands = zip(shorter.hands, longer.hands, strict=True)
    return (
        _pieces(shorter) == _pieces(longer)
        and all(kept >= left for kept, left in hands)
        and shorter.extra_used <= longer.extra_used
        and (shorter.phase != FLIPPING or shorter.actions_used <= longer.actions_used)
    )


def _pieces(table: Table) -> object:
    """Two pawns of one colour and value may have changed places."""
    pawns = [
        (name[0], table.values[pawn], table.where[pawn], table.aboard >> pawn & 1)
        for pawn, name in enumerate(PAWN_NAMES)
    ]
    return table.phase, list(table.hexes), sorted(pawns)
