"""A quick guess at what a seat could lay in one Move, and at how many cards it lacks to lay more."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import bit, filled, lowest, rest, size
from skerry.core.vec import vec
from skerry.games.islet.rules.conditions import ConditionSet
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.payments import EGG_UNITS, terrain_prices, unit_prices
from skerry.games.islet.rules.pieces import (
    CARD_KINDS,
    LEAVES,
    Bundle,
    Card,
    common,
    count,
    covers,
    nest_of,
    one,
    total,
)
from skerry.games.islet.rules.table import AT_SEA, Seat, Table
from skerry.games.islet.strategy.distances import OPEN_SEA, PatchGraph

MOST_EGGS: Final = 3
"""It looks no further than this many eggs,"""
HOPELESS: Final = 6
"""and counts no more missing cards than this."""
_MOST_STEPS: Final = 3
_MOST_UNPAID_STEPS: Final = 2
_NO_NEST: Final = -1

_CONVERSIONS: Final = vec[vec[i64]]([vec[i64](unit_prices(card, True)[1:]) for card in range(CARD_KINDS)])
"""The ways to make a unit of each card out of others, cheapest first. A nest's first needs no chaining."""


def units_of(purse: Bundle, nest: Card) -> i64:
    """How many units of an egg a purse pays without chaining."""
    pair = _CONVERSIONS[nest][0]
    units = count(purse, nest)
    while units < EGG_UNITS and covers(purse, pair):
        purse -= pair
        units += 1
    return min(units, EGG_UNITS)


def _pay_for_egg(purse: Bundle, nest: Card, chaining: bool) -> tuple[i64, i64]:
    """What is left of a purse, and how many units it could not pay."""
    held = min(count(purse, nest), EGG_UNITS)
    purse -= held * one(nest)
    lacking = EGG_UNITS - held
    for price in _CONVERSIONS[nest]:
        while lacking and covers(purse, price):
            purse -= price
            lacking -= 1
        if not lacking or not chaining:
            break
    return purse, lacking


def _step_price(purse: Bundle, terrain: Card) -> Bundle:
    """The cheapest payment that enters a terrain, or 0 if the purse holds none."""
    for price in terrain_prices(terrain):
        if covers(purse, price):
            return price
    return 0


def _cheapest_nest(purse: Bundle, nests: Bundle) -> Card:
    best: i64 = _NO_NEST
    most: i64 = -1
    for nest in range(LEAVES, CARD_KINDS):
        if count(nests, nest):
            paid = 2 * count(purse, nest) + i64(covers(purse, _CONVERSIONS[nest][0]))
            if paid > most:
                best, most = nest, paid
    return best


@final
class Reach:
    """It follows every short route, paying as cheaply as it can, and lays on the nests that it passed."""

    def __init__(self, graph: PatchGraph) -> None:
        self.graph = graph
        # For the best way to lay one egg, two and three.
        self.lacking = filled(MOST_EGGS, 0)
        self.spent = filled(MOST_EGGS, 0)  # Ordinary cards.
        self.targets: i64 = 0  # The set of places where a first egg can be paid for.
        # Of the seat in question.
        self.cards: i64 = 0
        self.eggs: i64 = 0
        self.secures: i64 = 0
        self.solo = False
        self.chaining = False
        self.taken = filled(len(graph.nests), 0)  # The nests that rivals stand on, by place.

    def measure(self, table: Table, seat: Seat, purse: Bundle) -> None:
        self.cards = seat.cards
        self.eggs = min(seat.eggs_left(), MOST_EGGS)
        self.secures = seat.free_eggs >> 1
        self.solo = table.settings.solo
        self.chaining = table.settings.chaining
        self.targets = 0
        for egg in range(MOST_EGGS):
            self.lacking[egg] = HOPELESS
            self.spent[egg] = 0
        home = self.graph.place_of(table.grid, seat.bird)
        self._count_rivals(table, seat, 1)
        self._visit(home, bit(home), _MOST_STEPS - i64(home == OPEN_SEA), purse, 0, 0, 0)
        self._count_rivals(table, seat, -1)

    def affordable(self) -> i64:
        """How many eggs lack nothing."""
        eggs: i64 = 0
        while eggs < MOST_EGGS and self.lacking[eggs] == 0:
            eggs += 1
        return eggs

    def _count_rivals(self, table: Table, seat: Seat, sign: i64) -> None:
        grid = table.grid
        for rival in table.seats:
            if rival is not seat and rival.bird != AT_SEA and grid.egg(rival.bird) == NO_EGG:
                place = self.graph.place_of(grid, rival.bird)
                self.taken[place] += sign * one(nest_of(grid.tile(rival.bird)))

    def _visit(
        self, place: i64, seen: i64, steps: i64, purse: Bundle, unpaid: i64, nests: Bundle, met: ConditionSet
    ) -> None:
        """`nests` and `met` are the nests, and the condition cards, on the way here."""
        graph = self.graph
        here = graph.nests[place] - self.taken[place]
        if here > 0:
            nests += here
            met |= graph.conditions[place]
            if not unpaid and not _pay_for_egg(purse, _cheapest_nest(purse, here), self.chaining)[1]:
                self.targets |= bit(place)
            self._lay(purse, unpaid, nests, min(self.eggs, size(met)) if self.solo else self.eggs)
        ways: i64 = graph.ways_from(place) & ~seen if steps else i64(0)
        seen |= ways  # A detour through one neighbour to another is seldom worth its card.
        while ways:
            beyond = lowest(ways)
            price = _step_price(purse, graph.terrains[beyond])
            if price or unpaid < _MOST_UNPAID_STEPS:
                self._visit(beyond, seen, steps - 1, purse - price, unpaid + i64(not price), nests, met)
            ways = rest(ways)

    def _lay(self, purse: Bundle, lacking: i64, nests: Bundle, eggs: i64) -> None:
        for egg in range(eggs):
            nest = _cheapest_nest(purse, nests)
            if nest == _NO_NEST or lacking >= HOPELESS:
                return
            nests -= one(nest)
            if egg and egg <= self.secures:  # I13: the card secured with the last egg pays at once.
                purse += one(nest)
            purse, missing = _pay_for_egg(purse, nest, self.chaining)
            lacking += missing
            if lacking <= self.lacking[egg]:
                spent = total(self.cards - common(self.cards, purse))
                if lacking < self.lacking[egg] or spent < self.spent[egg]:
                    self.lacking[egg] = lacking
                    self.spent[egg] = spent
