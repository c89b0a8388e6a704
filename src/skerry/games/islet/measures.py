"""What the lab measures in a game of Islet: the eggs and the ending; in solo, tiers and condition cards."""

from typing import Any

from skerry.core.contracts.measures import Actions, Amount, Breakdown, BySeat, Challenges, Choice, Measures
from skerry.core.language import N_, _
from skerry.core.native.bits import listed
from skerry.core.native.state import RawEvent
from skerry.games.islet.format import ids
from skerry.games.islet.format.notation import GRAMMAR
from skerry.games.islet.rules.moves import verb_of
from skerry.games.islet.rules.solo import TIER_FLOORS, tier_for
from skerry.games.islet.rules.spots import DAY, NIGHT
from skerry.games.islet.rules.table import Table
from skerry.games.islet.text.names import condition_text, deck_notice

_ENDINGS = {
    "last_egg": N_("A player has laid every egg"),
    "last_tile": N_("The bag runs out"),
    "standstill": N_("Standstill"),
}
_ACTIONS = {
    "place": N_("Placing a tile"),
    "walk": N_("Walking"),
    "lay": N_("Laying an egg"),
    "discard": N_("Discarding a card"),
}
_SOLO_ACTIONS = _ACTIONS | {"toll": N_("Paying the toll"), "jump": N_("Jumping")}
_FIRST_WORDS = {verb: form.verb.split()[0] for verb, form in GRAMMAR.items()}
_SIDES = {DAY: N_("{card} by day: {condition}"), NIGHT: N_("{card} by night: {condition}")}


def measures(table: Table) -> Measures:
    if table.settings.solo:
        return _solo_measures(table)
    return Measures(
        rivals=True,
        measures=(
            BySeat("eggs", _("Eggs laid")),
            Choice("ending", _("How games end"), {name: _(label) for name, label in _ENDINGS.items()}),
        ),
        actions=_actions(_ACTIONS),
        heeds="",
        read=_read,
    )


def _actions(labels: dict[str, str]) -> Actions:
    return Actions(
        {word: _(label) for word, label in labels.items()}, lambda move: _FIRST_WORDS[verb_of(move)]
    )


def _read(table: Table, raw_events: list[RawEvent]) -> tuple[Any, ...]:
    eggs = table.settings.eggs
    laid = [eggs - seat.eggs_left() for seat in table.seats]
    if table.turn <= table.last_turn:
        return laid, "standstill"
    return laid, "last_egg" if eggs in laid else "last_tile"


def _solo_measures(table: Table) -> Measures:
    tiers = {str(tier): _("Tier {tier}", tier=tier) for tier in range(1, len(TIER_FLOORS) + 1)}
    sides = {
        _side(card, islet): _describe(table, card, islet)
        for card in range(len(table.settings.conditions))
        for islet in _SIDES
    }
    return Measures(
        rivals=False,
        measures=(
            Amount("score", _("Eggs laid, plus the bag after a win")),
            Amount("eggs", _("Eggs laid")),
            Breakdown(
                "tiles_left", _("Tiles left after a win, and 0 after a loss"), {"bag": _("In the bag")}
            ),
            Choice("tier", _("Tiers"), tiers | {"lost": _("Lost")}),
            Challenges("cards", _("How often a condition card is met, once it is on show"), sides),
        ),
        actions=_actions(_SOLO_ACTIONS),
        caveats=(deck_notice(table.settings),),
        heeds="meet",
        read=_read_solo,
    )


def _read_solo(table: Table, meets: list[RawEvent]) -> tuple[Any, ...]:
    laid = table.settings.eggs - table.seat.eggs_left()
    cards = {_side(card, islet): False for islet in _SIDES for card in listed(table.conditions_at(islet))}
    cards |= {_side(meet[2], meet[3]): True for meet in meets}
    if not table.winners():
        return laid, laid, (0,), "lost", cards
    bag = table.bag_size()
    return laid + bag, laid, (bag,), str(tier_for(bag)), cards


def _side(card: int, islet: int) -> str:
    return f"{ids.write_condition(card)}:{ids.ISLETS[islet]}"


def _describe(table: Table, card: int, islet: int) -> str:
    name = ids.write_condition(card)
    return _(_SIDES[islet], card=name, condition=condition_text(table.settings, name, ids.ISLETS[islet]))
