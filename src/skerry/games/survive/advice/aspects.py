"""What a review counts on Survive's tables, to tell plans apart."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from skerry.core.contracts.aspect import Aspect
from skerry.core.language import N_, _, ngettext, voice
from skerry.core.native.bits import bit, has, listed, size
from skerry.games.survive.foresight.threats import endangered, next_to_sink
from skerry.games.survive.rules.board import LANDINGS, NAMES, is_landing, steps_between
from skerry.games.survive.rules.pieces import (
    BACKS,
    BOAT,
    DEAD,
    IN_WATER,
    ON_TILE,
    PAWN_NAMES,
    SAVED,
    SERPENT,
    SHARK,
    SQUID,
    WHALE,
)
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import FLIPPING, ROLLING_POWER
from skerry.games.survive.strategy.pawn_values import TENTHS, PawnValues

_MOST_NAMED = 3

Pick = Callable[[Survive, Survive], int]
"""From the tables before and after a plan: a set of pawns."""


def aspects(before: Survive, afters: Sequence[Survive]) -> Iterator[Aspect]:
    for label, clause, worth, pick in _PAWNS:
        yield _points(before, afters, _(label), _(clause), worth, pick)
    yield from _actions(before, afters)
    yield from _pieces(before, afters)


def _points(
    before: Survive, afters: Sequence[Survive], label: str, clause: str, worth: float, pick: Pick
) -> Aspect:
    """A face-down pawn counts as the mean of the values that its colour has yet to show."""
    values, sets = PawnValues(), [pick(before, after) for after in afters]
    values.update(before)
    amounts = [round(values.of(pawns) / TENTHS) for pawns in sets]

    def more(count: int) -> str:
        if any(pawns & ~before.face_up for pawns in sets):
            return clause.format(more=ngettext("about {n} more point", "about {n} more points", count))
        return clause.format(more=ngettext("{n} more point", "{n} more points", count))

    def text(pawns: int, amount: int) -> str:
        about = "~" if voice().notation else "≈"
        figure = f"{about}{amount}" if pawns & ~before.face_up else str(amount)
        if voice().notation and 0 < size(pawns) <= _MOST_NAMED:
            return f"{figure} ({' '.join(PAWN_NAMES[pawn] for pawn in listed(pawns))})"
        return figure

    places = [
        sorted({NAMES[after.where[pawn]] for pawn in listed(pawns & after.on_board)})
        for after, pawns in zip(afters, sets, strict=True)
    ]
    return Aspect(label, amounts, worth, more, list(map(text, sets, amounts)), places)


def _those(test: Callable[[Survive, int], bool]) -> Pick:
    """The pawns on the board after the plan that pass a test."""
    return lambda before, after: sum(bit(pawn) for pawn in listed(after.on_board) if test(after, pawn))


def _gone_to(pile: int, before: Survive, after: Survive) -> int:
    return sum(bit(pawn) for pawn in listed(before.on_board) if after.where[pawn] == pile)


def _in_reach_of(creature: int) -> Pick:
    return lambda before, after: endangered(after, creature)


def _on_sinking_tiles(before: Survive, after: Survive) -> int:
    return sum(after.crowds[hex] for hex in next_to_sink(after))


def _largest_group(before: Survive, after: Survive) -> int:
    crowd = max((after.crowds[hex] for hex in after.tiles()), key=size, default=0)
    return crowd if size(crowd) > 1 else 0


def _beside_a_seat(before: Survive, after: Survive) -> int:
    pawns = 0
    for hex in filter(after.has_free_seat, after.hexes_of(BOAT)):
        pawns |= after.swimmers(hex) | after.ashore_beside(hex)
    return pawns


def _from_safety(hex: int) -> int:
    return min(steps_between(hex, landing) for landing in LANDINGS)


def _nearer(before: Survive, after: Survive) -> int:
    return sum(
        bit(pawn)
        for pawn in listed(after.on_board)
        if _from_safety(after.where[pawn]) < _from_safety(before.where[pawn])
    )


_PAWNS: tuple[tuple[str, str, float, Pick], ...] = (
    (N_("Points saved"), N_("saves {more}"), 0.6, partial(_gone_to, SAVED)),
    (N_("Points lost"), N_("loses {more}"), -0.7, partial(_gone_to, DEAD)),
    (
        N_("Points one action from safety"),
        N_("leaves {more} one action from safety"),
        0.3,
        _those(lambda table, pawn: is_landing(table.where[pawn])),
    ),
    (N_("Points moved nearer to safety"), N_("moves {more} towards safety"), 0.15, _nearer),
    (
        N_("Points in a serpent's reach"),
        N_("leaves {more} within a sea serpent's reach"),
        -0.3,
        _in_reach_of(SERPENT),
    ),
    (
        N_("Points in a shark's reach"),
        N_("leaves {more} within a shark's reach"),
        -0.3,
        _in_reach_of(SHARK),
    ),
    (
        N_("Points in a whale's reach"),
        N_("leaves {more} in a boat that a whale can reach"),
        -0.15,
        _in_reach_of(WHALE),
    ),
    (
        N_("Points in a squid's reach"),
        N_("leaves {more} within a squid's reach"),
        -0.08,
        _in_reach_of(SQUID),
    ),
    (
        N_("Points on tiles by a whirlpool"),
        N_("leaves {more} on tiles that will sink into a whirlpool"),
        -0.25,
        _those(lambda table, pawn: table.place_of(pawn) == ON_TILE and table.by_whirlpool(table.where[pawn])),
    ),
    (
        N_("Points in the water"),
        N_("leaves {more} in the water"),
        -0.12,
        _those(lambda table, pawn: table.place_of(pawn) == IN_WATER),
    ),
    (
        N_("Points on tiles that can sink next"),
        N_("leaves {more} on tiles that can sink next"),
        -0.08,
        _on_sinking_tiles,
    ),
    (
        N_("Points in boats"),
        N_("has {more} in boats"),
        0.15,
        _those(lambda table, pawn: has(table.aboard, pawn)),
    ),
    (N_("Points beside a free seat"), N_("leaves {more} beside a free seat"), 0.08, _beside_a_seat),
    (
        N_("Points in the largest group ashore"),
        N_("gathers {more} on one tile"),
        0.1,
        _largest_group,
    ),
)
"""Each with its label, what a plan with more of it does, and what a point of it is worth."""


def _actions(before: Survive, afters: Sequence[Survive]) -> Iterator[Aspect]:
    def left(*phases: int) -> list[int]:
        return [(after.settings.actions - after.actions_used) * (after.phase in phases) for after in afters]

    yield Aspect(
        _("Extra actions"),
        [max(after.extra_used - before.extra_used, 0) for after in afters],
        -1,
        lambda n: ngettext(
            "takes {n} more extra action (power +{n})", "takes {n} more extra actions (power +{n})", n
        ),
    )
    yield Aspect(
        _("Actions wasted"),
        left(ROLLING_POWER),
        -0.8,
        lambda n: ngettext("leaves {n} more action unused", "leaves {n} more actions unused", n),
    )
    yield Aspect(
        _("Pawns turned over"),
        [int(after.phase == FLIPPING) for after in afters],
        1,
        lambda n: _("turns a pawn over, to learn its value before going on"),
    )
    yield Aspect(
        _("Actions still to use"),
        left(FLIPPING),
        1.5,
        lambda n: ngettext("still has {n} more action to use", "still has {n} more actions to use", n),
    )


def _pieces(before: Survive, afters: Sequence[Survive]) -> Iterator[Aspect]:
    def held(table: Survive) -> int:
        return sum(table.held(seat, back) for seat in range(table.players) for back in range(BACKS))

    yield Aspect(
        _("Tiles spent"),
        [held(before) - held(after) for after in afters],
        -0.8,
        lambda n: ngettext("spends {n} more tile", "spends {n} more tiles", n),
    )
    yield Aspect(
        _("Boats"),
        [after.total(BOAT) for after in afters],
        1.5,
        lambda n: ngettext("ends with {n} more boat", "ends with {n} more boats", n),
    )
    yield Aspect(
        _("Creatures"),
        [sum(after.total(creature) for creature in (SERPENT, SHARK, WHALE, SQUID)) for after in afters],
        -0.8,
        lambda n: ngettext(
            "leaves {n} more creature on the board", "leaves {n} more creatures on the board", n
        ),
    )
