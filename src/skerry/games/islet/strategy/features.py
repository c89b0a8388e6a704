"""What the evaluation sees of a seat, as the table would stand if the turn ended now.

No feature tells one terrain or nest from another, and none looks at a reserve's tiles.
"""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import bit, filled, size
from skerry.games.islet.rules.explore import tiles_owed
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.options import EGGS_OF_A_COLOUR, HAND_LIMIT, RESERVE
from skerry.games.islet.rules.payments import EGG_UNITS
from skerry.games.islet.rules.pieces import CARD_KINDS, LEAVES, WATER, count, nest_of, total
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
from skerry.games.islet.strategy.distances import Chart
from skerry.games.islet.strategy.evaluator import Sheet
from skerry.games.islet.strategy.reach import HOPELESS, Reach, units_of

_PLENTY: Final = 5  # More of anything than this counts for no more.


def is_refilling(table: Table) -> bool:
    return table.phase == EXPLORING or table.phase == DRAWING


def is_moving(table: Table) -> bool:
    return table.phase == MOVING or table.phase == REVEALING


def bag_after_draws(table: Table) -> i64:
    """Below 0 if the bag cannot refill the reserve."""
    return table.bag_size() - tiles_owed(table) if is_refilling(table) else table.bag_size()


def _ranked(bundle: i64, first: i64) -> tuple[i64, i64, i64]:
    """The counts of three kinds in a row, greatest first."""
    a, b, c = count(bundle, first), count(bundle, first + 1), count(bundle, first + 2)
    most, least = max(a, max(b, c)), min(a, min(b, c))
    return most, a + b + c - most - least, least


@final
class Survey:
    """What is worked out once for a table, and the features that every mode shares."""

    def __init__(self, players: i64) -> None:
        self.chart = Chart()
        self.sheet = Sheet()
        self.reaches = [Reach(self.chart) for _ in range(players)]
        self.ranks = filled(players, 0)  # Scratch space for the tie-break.
        self.chain: i64 = 0
        self.chain_starts: i64 = 0
        # What the mover can still do in this turn.
        self.more_tiles: i64 = 0
        self.more_eggs: i64 = 0

    def look_at(self, table: Table) -> None:
        self.chart.draw(table)
        self.chain, self.chain_starts = longest_chains(table, table.variant.reserve)
        self.more_tiles = 0
        self.more_eggs = 0
        if table.phase == EXPLORING:
            last = table.last_placed
            self.more_tiles = chain_after(table, last, table.grid.height(last), table.seat.reserve_size())
        elif is_moving(table):
            self.reaches[table.mover].survey(table, table.seat, table.seat.purse())
            self.more_eggs = self.reaches[table.mover].affordable()
        for number in range(table.players):
            seat = table.seats[number]
            self.reaches[number].survey(table, seat, seat.cards + seat.secured)

    def describe(self, table: Table, number: i64) -> None:
        """Start the sheet afresh for one seat of the table that was last looked at."""
        sheet, seat = self.sheet, table.seats[number]
        sheet.count = 0
        sheet.put("one", 1)
        sheet.put_if("more_tiles", number == table.mover, self.more_tiles)
        sheet.put_if("more_eggs", number == table.mover, self.more_eggs)
        sheet.put("chain", min(self.chain, RESERVE))
        sheet.put("chain_starts", min(self.chain_starts, _PLENTY))
        sheet.flag("no_chaining", not table.variant.chaining)
        self._describe_eggs(seat)
        self._describe_cards(table, seat)
        self._describe_reach(self.reaches[number], seat)
        self._describe_perch(table, seat)
        self._describe_nests(table, seat)

    def _describe_eggs(self, seat: Seat) -> None:
        sheet, left = self.sheet, seat.eggs_left()
        sheet.put("eggs_left", min(left, EGGS_OF_A_COLOUR))
        sheet.put("further_eggs", max(left - EGGS_OF_A_COLOUR, 0))
        sheet.put("free_eggs", min(seat.free_eggs, EGGS_OF_A_COLOUR))
        sheet.flag("no_egg_left", left == 0)
        sheet.flag("one_egg_left", left == 1)
        sheet.flag("two_eggs_left", left == 2)

    def _describe_cards(self, table: Table, seat: Seat) -> None:
        sheet, held, limit = self.sheet, total(seat.cards), table.variant.hand_limit
        most, middle, least = _ranked(seat.cards, LEAVES)
        sheet.put("nest_cards", most + middle + least)
        sheet.put("terrain_cards", held - most - middle - least)
        discards = is_refilling(table) or table.phase == DISCARDING
        sheet.put_if("discards", discards, max(held - limit, 0))
        sheet.put("room", max(min(limit - held, RESERVE), 0))
        sheet.put("small_hand", max(HAND_LIMIT - limit, 0))
        most, middle, least = _ranked(seat.cards + seat.secured, LEAVES)
        sheet.put("first_nest", min(most, 2 * EGG_UNITS))
        sheet.put("second_nest", min(middle, EGG_UNITS))
        sheet.flag("set_of_nests", most >= EGG_UNITS)
        most, middle, least = _ranked(seat.cards + seat.secured, WATER)
        sheet.put("second_terrain", min(middle, EGG_UNITS))
        sheet.put("third_terrain", min(least, EGG_UNITS))
        most, middle, least = _ranked(seat.secured, LEAVES)
        sheet.put("first_secured_nest", most)
        sheet.put("second_secured_nest", middle)
        sheet.put("third_secured_nest", least)
        most, middle, least = _ranked(seat.secured, WATER)
        sheet.put("first_secured_terrain", most)
        sheet.put("second_secured_terrain", middle)
        sheet.put("third_secured_terrain", least)

    def _describe_reach(self, reach: Reach, seat: Seat) -> None:
        sheet, eggs, left = self.sheet, reach.affordable(), seat.eggs_left()
        sheet.put_if("lacking_for_one", left > 0, reach.lacking[0])
        sheet.put_if("lacking_for_two", left > 1, reach.lacking[1])
        sheet.put_if("lacking_for_three", left > 2, reach.lacking[2])
        sheet.put("spent_on_one", reach.spent[0])
        sheet.put("spent_on_two", reach.spent[1])
        sheet.flag("can_lay_one", eggs > 0)
        sheet.flag("can_lay_two", eggs > 1)
        sheet.flag("can_lay_three", eggs > 2)
        sheet.flag("can_finish", eggs >= left)
        sheet.flag("no_nest_in_reach", left > 0 and reach.lacking[0] == HOPELESS)
        sheet.put("targets", min(size(reach.targets), _PLENTY))

    def _describe_perch(self, table: Table, seat: Seat) -> None:
        """Nobody can cover the nest under a bird, or lay on it."""
        sheet, grid, bird = self.sheet, table.grid, seat.bird
        on_nest = bird != AT_SEA and self.chart.takes_egg(table, bird)
        units: i64 = units_of(seat.cards + seat.secured, nest_of(grid.tile(bird))) if on_nest else i64(0)
        sheet.flag("at_sea", bird == AT_SEA)
        sheet.flag("on_egg", bird != AT_SEA and grid.egg(bird) != NO_EGG)
        sheet.put("perch_units", units)
        sheet.flag("perch_paid", units == EGG_UNITS)

    def _describe_nests(self, table: Table, seat: Seat) -> None:
        """The free nests around the bird, and how well its cards suit them."""
        sheet, chart = self.sheet, self.chart
        home = bit(chart.place_of(table.grid, seat.bird))
        near = home | chart.beyond(home)
        own, beside, around = (
            chart.nests_in(home),
            chart.nests_in(near),
            chart.nests_in(near | chart.beyond(near)),
        )
        free = self._nests_for_free(seat, home)
        sheet.put("nests_at_home", min(total(own), _PLENTY))
        sheet.put("nests_beside", min(total(beside), 2 * _PLENTY))
        sheet.put("nests_around", min(total(around), 3 * _PLENTY))
        sheet.put("nests_for_free", min(total(free), 2 * _PLENTY))
        sheet.put("secured_fit_for_free", _fit(seat.secured, free))
        sheet.put("secured_fit_beside", _fit(seat.secured, beside))
        sheet.put("secured_fit_around", _fit(seat.secured, around))
        sheet.put("cards_fit_for_free", _fit(seat.cards + seat.secured, free))
        sheet.put("cards_fit_around", _fit(seat.cards + seat.secured, around))
        best: i64 = 0
        for nest in range(LEAVES, CARD_KINDS):
            best = max(best, units_of(seat.secured, nest))
        sheet.put("secured_units", best)

    def _nests_for_free(self, seat: Seat, home: i64) -> i64:
        """Those within two steps that secured cards pay for."""
        chart = self.chart
        open_places: i64 = 0
        for place in range(chart.count):
            if count(seat.secured, chart.terrains[place]):
                open_places |= bit(place)
        near = home | (chart.beyond(home) & open_places)
        return chart.nests_in(near | (chart.beyond(near) & open_places))


def _fit(purse: i64, nests: i64) -> i64:
    """The units that a purse pays, added over up to two nests of each kind."""
    fit: i64 = 0
    for nest in range(LEAVES, CARD_KINDS):
        fit += min(count(nests, nest), 2) * units_of(purse, nest)
    return fit
