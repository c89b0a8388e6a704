"""What the island may do next: which creature can reach whom, and which tiles can sink."""

from typing import NamedTuple

from skerry.core.native.state import Moves, RawEvent
from skerry.games.survive.format.facts import fact
from skerry.games.survive.rules.board import NUMBERS
from skerry.games.survive.rules.hazards import shielded
from skerry.games.survive.rules.hunt import distances_to_prey, nearest_hunter, pursue, within_squids_reach
from skerry.games.survive.rules.moves import target_of
from skerry.games.survive.rules.pieces import (
    BEACH,
    FIGURE_NAMES,
    FOREST,
    MOUNTAIN,
    NUMBER_DIE,
    SERPENT,
    SHARK,
    SQUID,
    VOLCANO_BACK,
    WHALE,
)
from skerry.games.survive.rules.sinking import list_sinkings
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import ANYWHERE

HIGHEST_ROLL = len(NUMBER_DIE) - 1


class Threat(NamedTuple):
    creature: str
    way: tuple[str, ...]
    """From the creature's hex to its prey's."""


def greatest_power(table: Survive) -> int:
    """The island's power if it is known, or else the most that it can be without another extra action."""
    return table.power or HIGHEST_ROLL + table.extra_used


def threats(table: Survive) -> list[Threat]:
    """The creatures that would reach their prey at the greatest power, if a die showed them."""
    found = []
    power = greatest_power(table)
    for creature in (SERPENT, SHARK, WHALE, SQUID):
        if not table.total(creature):
            continue
        distances = distances_to_prey(table, creature)
        everyone = table.settings.all_hunt
        hunters = table.hexes_of(creature) if everyone else [nearest_hunter(table, creature, distances)]
        for start in dict.fromkeys(hunters):
            if start != ANYWHERE and distances[start] <= power:
                hunted = table.copy()
                raw_events: list[RawEvent] = []
                hunted.power, hunted.raw_events = power, raw_events
                if not hunted.by_whirlpool(pursue(hunted, creature, start, distances)):
                    hunt = fact(raw_events[0]).data
                    found.append(Threat(hunt["creature"], (hunt["from"], *hunt["route"])))
    return found


def endangered(table: Survive, creature: int) -> int:
    """The set of pawns that the threats of one kind of creature would reach. A squid takes only one."""
    pawns = 0
    for hex in (NUMBERS[way[-1]] for name, way in threats(table) if name == FIGURE_NAMES[creature]):
        if creature == SQUID:
            pawns |= within_squids_reach(table, hex)
        if creature in (SERPENT, WHALE):
            pawns |= table.crew(hex)
        if creature in (SERPENT, SHARK):
            pawns |= table.swimmers(hex) & ~shielded(table, hex)
    return pawns


def next_to_sink(table: Survive) -> list[int]:
    sinkings = Moves()
    if any(table.tiles_left):
        list_sinkings(table, sinkings)
    return [target_of(move) for move in sinkings.listed()]


def volcano_lurks(table: Survive) -> bool:
    """Whether a mountain may hide a volcano that would end the game."""
    hidden = table.tiles_left[MOUNTAIN] > 0 and table.unseen(MOUNTAIN, VOLCANO_BACK) > 0
    return table.settings.volcano_ends and hidden


def volcano_may_erupt(table: Survive) -> bool:
    """Whether this turn's sinking can get as far as a mountain that may end the game."""
    lower = table.tiles_left[BEACH] + table.tiles_left[FOREST]
    return volcano_lurks(table) and lower < greatest_power(table)
