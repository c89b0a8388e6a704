"""What matters most in a plan, and where, said without its moves."""

from collections.abc import Callable, Sequence

from skerry.core.contracts.adviser import Nudge
from skerry.core.facts import Fact
from skerry.core.language import N_, _, voice
from skerry.games.survive.rules import table as phases
from skerry.games.survive.rules.board import NUMBERS
from skerry.games.survive.rules.sinking import terrain_due
from skerry.games.survive.rules.table import Table

_TILE_ON_OFFER = N_("A tile can be played only once. What would it gain now, and what might it gain later?")
_QUESTIONS = {
    phases.PLACING_BOATS: N_("A boat does most where many pawns can reach it, and a safe island is near."),
    phases.NAMING_BUILDERS: N_("The builders die. Who would be missed least?"),
    phases.NAMING_CREW: N_("The boat has only three seats. Who is most worth one?"),
    phases.CHOOSING_TILE: N_("Whoever stands on the tile will be swimming. Which one is missed least?"),
    phases.PLACING_SQUID: N_("The squid preys on the tiles beside it. Where would it find least?"),
    phases.NAMING_VICTIM: N_("Think of what each pawn is worth, and of whom it could still bring along."),
    phases.OFFERING_DOLPHIN: _TILE_ON_OFFER,
    phases.OFFERING_REPEL: _TILE_ON_OFFER,
}
"""With so few answers, any word about the plan would give it away. These say how to choose."""


def _flees(table: Table, fact: Fact) -> bool:
    if fact.kind != "walk":
        return False
    source, target = (table.terrain(NUMBERS[fact.data[end]]) for end in ("from", "to"))
    return source == terrain_due(table) != target


_THEMES: list[tuple[Callable[[Table, Fact], object], str]] = [
    (lambda table, fact: fact.kind == "rescue", N_("Somebody can reach safety.")),
    (lambda table, fact: fact.kind == "build", N_("A new boat would be worth its builders.")),
    (lambda table, fact: fact.kind == "board", N_("A boat has seats to fill.")),
    (lambda table, fact: fact.data.get("crew"), N_("A boat’s crew could be better placed.")),
    (lambda table, fact: fact.data.get("rider"), N_("A dolphin could give a swimmer a lift.")),
    (lambda table, fact: fact.kind == "banish", N_("A creature is too close for comfort.")),
    (
        lambda table, fact: fact.data.get("leader") != fact.data.get("pawn") and "leader" in fact.data,
        N_("One action can move several pawns, if the right one leads."),
    ),
    (_flees, N_("Somebody stands on a tile of the kind that sinks next.")),
    (lambda table, fact: fact.kind == "flip", N_("It pays to know who is worth a trip.")),
    (lambda table, fact: fact.kind == "sail", N_("An empty boat would be more use somewhere else.")),
    (lambda table, fact: fact.kind == "ride", N_("A dolphin would be more use somewhere else.")),
    (lambda table, fact: fact.kind in ("walk", "swim"), N_("A pawn could be better placed.")),
]
"""The weightiest first."""


def nudge(before: Table, _after: Table, facts: Sequence[Fact]) -> Nudge:
    if before.phase in _QUESTIONS:
        return Nudge(_(_QUESTIONS[before.phase]))
    found = next(((theme, fact) for fits, theme in _THEMES for fact in facts if fits(before, fact)), None)
    if not found:
        return Nudge(_("Not every move is worth making. Is any left that gains more than it risks?"))
    theme, fact = found
    place, kinds = fact.data.get("from") or fact.data["hex"], {each.kind for each in facts}
    sentences = [
        _(theme),
        _("A tile in the hand will help.") if "play" in kinds else "",
        _("This turn is worth an extra action or more.") if "extra" in kinds else "",
        _("Look around {hex}.", hex=place) if voice().notation else "",
    ]
    return Nudge(" ".join(filter(None, sentences)), place)
