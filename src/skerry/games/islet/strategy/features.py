"""What the evaluation sees of a seat, as the table would stand if the turn ended now.

No feature tells one terrain or nest from another, and none looks at a reserve's tiles.
"""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import bit, filled, size
from skerry.core.native.state import SeatIndex
from skerry.games.islet.rules.explore import tiles_owed
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.options import EGGS_OF_A_COLOUR, HAND_LIMIT, RESERVE
from skerry.games.islet.rules.payments import EGG_UNITS
from skerry.games.islet.rules.pieces import CARD_KINDS, LEAVES, WATER, Bundle, count, nest_of, total
from skerry.games.islet.rules.table import (
    AT_SEA,
    DISCARDING,
    DRAWING,
    EXPLORING,
    MOVING,
    REVEALING,
    Seat,
    Table,
)
from skerry.games.islet.strategy.chains import chain_after, longest_chains
from skerry.games.islet.strategy.distances import PatchGraph
from skerry.games.islet.strategy.evaluator import Features
from skerry.games.islet.strategy.reach import HOPELESS, Reach, units_of

_PLENTY: Final = 5  # More of anything than this counts for no more.


def is_refilling(table: Table) -> bool:
    return table.phase == EXPLORING or table.phase == DRAWING


def is_moving(table: Table) -> bool:
    return table.phase == MOVING or table.phase == REVEALING


def bag_after_draws(table: Table) -> i64:
    """Below 0 if the bag cannot refill the reserve."""
    return table.bag_size() - tiles_owed(table) if is_refilling(table) else table.bag_size()


def _ranked(bundle: Bundle, first: i64) -> tuple[i64, i64, i64]:
    """The counts of three kinds in a row, greatest first."""
    a, b, c = count(bundle, first), count(bundle, first + 1), count(bundle, first + 2)
    most, least = max(a, max(b, c)), min(a, min(b, c))
    return most, a + b + c - most - least, least


@final
class FeatureExtractor:
    """What is worked out once for a table, and the features that every mode shares."""

    def __init__(self, players: i64) -> None:
        self.graph = PatchGraph()
        self.features = Features()
        self.reaches = [Reach(self.graph) for _ in range(players)]
        self.ranks = filled(players, 0)  # Scratch space for the tie-break.
        self.chain: i64 = 0
        self.chain_starts: i64 = 0
        # What the mover can still do in this turn.
        self.more_tiles: i64 = 0
        self.more_eggs: i64 = 0

    def look_at(self, table: Table) -> None:
        self.graph.build(table)
        self.chain, self.chain_starts = longest_chains(table, table.settings.reserve)
        self.more_tiles = 0
        self.more_eggs = 0
        if table.phase == EXPLORING:
            last = table.last_placed
            self.more_tiles = chain_after(table, last, table.grid.height(last), table.seat.reserve_size())
        elif is_moving(table):
            self.reaches[table.mover].measure(table, table.seat, table.seat.purse())
            self.more_eggs = self.reaches[table.mover].affordable()
        for number in range(table.players):
            seat = table.seats[number]
            self.reaches[number].measure(table, seat, seat.cards + seat.secured)

    def describe(self, table: Table, number: SeatIndex) -> None:
        """Start the features afresh for one seat of the table that was last looked at."""
        features, seat = self.features, table.seats[number]
        features.count = 0
        features.put("one", 1)
        features.put_if("more_tiles", number == table.mover, self.more_tiles)
        features.put_if("more_eggs", number == table.mover, self.more_eggs)
        features.put("chain", min(self.chain, RESERVE))
        features.put("chain_starts", min(self.chain_starts, _PLENTY))
        features.flag("no_chaining", not table.settings.chaining)
        self._describe_eggs(seat)
        self._describe_cards(table, seat)
        self._describe_reach(self.reaches[number], seat)
        self._describe_perch(table, seat)
        self._describe_nests(table, seat)

    def _describe_eggs(self, seat: Seat) -> None:
        features, left = self.features, seat.eggs_left()
        features.put("eggs_left", min(left, EGGS_OF_A_COLOUR))
        features.put("further_eggs", max(left - EGGS_OF_A_COLOUR, 0))
        features.put("free_eggs", min(seat.free_eggs, EGGS_OF_A_COLOUR))
        features.flag("no_egg_left", left == 0)
        features.flag("one_egg_left", left == 1)
        features.flag("two_eggs_left", left == 2)

    def _describe_cards(self, table: Table, seat: Seat) -> None:
        features, held, limit = self.features, total(seat.cards), table.settings.hand_limit
        most, middle, least = _ranked(seat.cards, LEAVES)
        features.put("nest_cards", most + middle + least)
        features.put("terrain_cards", held - most - middle - least)
        discards = is_refilling(table) or table.phase == DISCARDING
        features.put_if("discards", discards, max(held - limit, 0))
        features.put("room", max(min(limit - held, RESERVE), 0))
        features.put("small_hand", max(HAND_LIMIT - limit, 0))
        most, middle, least = _ranked(seat.cards + seat.secured, LEAVES)
        features.put("first_nest", min(most, 2 * EGG_UNITS))
        features.put("second_nest", min(middle, EGG_UNITS))
        features.flag("set_of_nests", most >= EGG_UNITS)
        most, middle, least = _ranked(seat.cards + seat.secured, WATER)
        features.put("second_terrain", min(middle, EGG_UNITS))
        features.put("third_terrain", min(least, EGG_UNITS))
        most, middle, least = _ranked(seat.secured, LEAVES)
        features.put("first_secured_nest", most)
        features.put("second_secured_nest", middle)
        features.put("third_secured_nest", least)
        most, middle, least = _ranked(seat.secured, WATER)
        features.put("first_secured_terrain", most)
        features.put("second_secured_terrain", middle)
        features.put("third_secured_terrain", least)

    def _describe_reach(self, reach: Reach, seat: Seat) -> None:
        features, eggs, left = self.features, reach.affordable(), seat.eggs_left()
        features.put_if("lacking_for_one", left > 0, reach.lacking[0])
        features.put_if("lacking_for_two", left > 1, reach.lacking[1])
        features.put_if("lacking_for_three", left > 2, reach.lacking[2])
        features.put("spent_on_one", reach.spent[0])
        features.put("spent_on_two", reach.spent[1])
        features.flag("can_lay_one", eggs > 0)
        features.flag("can_lay_two", eggs > 1)
        features.flag("can_lay_three", eggs > 2)
        features.flag("can_finish", eggs >= left)
        features.flag("no_nest_in_reach", left > 0 and reach.lacking[0] == HOPELESS)
        features.put("targets", min(size(reach.targets), _PLENTY))

    def _describe_perch(self, table: Table, seat: Seat) -> None:
        """Nobody can cover the nest under a bird, or lay on it."""
        features, grid, bird = self.features, table.grid, seat.bird
        on_nest = bird != AT_SEA and self.graph.takes_egg(table, bird)
        units: i64 = units_of(seat.cards + seat.secured, nest_of(grid.tile(bird))) if on_nest else i64(0)
        features.flag("at_sea", bird == AT_SEA)
        features.flag("on_egg", bird != AT_SEA and grid.egg(bird) != NO_EGG)
        features.put("perch_units", units)
        features.flag("perch_paid", units == EGG_UNITS)

    def _describe_nests(self, table: Table, seat: Seat) -> None:
        """The free nests around the bird, and how well its cards suit them."""
        features, graph = self.features, self.graph
        home = bit(graph.place_of(table.grid, seat.bird))
        near = home | graph.beyond(home)
        own, beside, around = (
            graph.nests_in(home),
            graph.nests_in(near),
            graph.nests_in(near | graph.beyond(near)),
        )
        free = self._nests_for_free(seat, home)
        features.put("nests_at_home", min(total(own), _PLENTY))
        features.put("nests_beside", min(total(beside), 2 * _PLENTY))
        features.put("nests_around", min(total(around), 3 * _PLENTY))
        features.put("nests_for_free", min(total(free), 2 * _PLENTY))
        features.put("secured_fit_for_free", _fit(seat.secured, free))
        features.put("secured_fit_beside", _fit(seat.secured, beside))
        features.put("secured_fit_around", _fit(seat.secured, around))
        features.put("cards_fit_for_free", _fit(seat.cards + seat.secured, free))
        features.put("cards_fit_around", _fit(seat.cards + seat.secured, around))
        best: i64 = 0
        for nest in range(LEAVES, CARD_KINDS):
            best = max(best, units_of(seat.secured, nest))
        features.put("secured_units", best)

    def _nests_for_free(self, seat: Seat, home: i64) -> Bundle:
        """Those within two steps that secured cards pay for."""
        graph = self.graph
        open_places: i64 = 0
        for place in range(graph.count):
            if count(seat.secured, graph.terrains[place]):
                open_places |= bit(place)
        near = home | (graph.beyond(home) & open_places)
        return graph.nests_in(near | (graph.beyond(near) & open_places))


def _fit(purse: Bundle, nests: Bundle) -> i64:
    """The units that a purse pays, added over up to two nests of each kind."""
    fit: i64 = 0
    for nest in range(LEAVES, CARD_KINDS):
        fit += min(count(nests, nest), 2) * units_of(purse, nest)
    return fit
