"""The features of a game against rivals: who moves when, how near the end is, and the tie-break."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.state import SeatIndex
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.options import EGGS_OF_A_COLOUR
from skerry.games.islet.rules.table import OPENING, Table
from skerry.games.islet.rules.turn import last_turn_of_round
from skerry.games.islet.strategy.features import FeatureExtractor, bag_after_draws

_MANY_TURNS: Final = 3
_LOW_BAG: Final = 8  # Tiles for each seat.
_TALLEST: Final = 7
_EGG_BITS: Final = 5


def describe_versus(extractor: FeatureExtractor, table: Table, number: SeatIndex) -> None:
    _describe_clock(extractor, table, number)
    _describe_rivals(extractor, table, number)
    _describe_heights(extractor, table, number)


def _next_turn(table: Table) -> i64:
    """The first that has not begun."""
    return table.turn if table.phase == OPENING else table.turn + 1


def _wait(table: Table, number: SeatIndex) -> i64:
    """How many turns will begin before a seat's next."""
    return (number + 1 - _next_turn(table)) % table.players


def _last_turn(table: Table) -> i64:
    """I15, with the draws that are due counted as made."""
    last = min(table.last_turn, table.ending)
    if table.bag_size() > 0 and bag_after_draws(table) <= 0:
        return min(last, last_turn_of_round(table) + table.players)
    return last


def _describe_clock(extractor: FeatureExtractor, table: Table, number: SeatIndex) -> None:
    features, wait = extractor.features, _wait(table, number)
    next_turn = _next_turn(table) + wait
    turns = max(min((_last_turn(table) - next_turn) // table.players + 1, _MANY_TURNS), 0)
    eggs, bag = extractor.reaches[number].affordable(), max(bag_after_draws(table), 0)
    features.put("rivals", table.players - 1)
    features.put("wait", wait)
    features.flag("moves_next", wait == 0)
    features.flag("plays_this_round", wait <= number)
    features.put("seats_after", table.players - 1 - number)
    features.flag("no_turn_left", turns == 0)
    features.flag("one_turn_left", turns == 1)
    features.flag("two_turns_left", turns == 2)
    features.put_if("eggs_in_time", turns > 0, eggs)
    features.put_if("eggs_at_once", wait == 0, eggs)
    features.put_if("chain_at_once", wait == 0, min(extractor.chain, _MANY_TURNS + 1))
    features.put("bag_share", min(bag // table.players, 3 * _LOW_BAG))
    features.put("bag_shortage", max(_LOW_BAG - bag // table.players, 0))


def _describe_rivals(extractor: FeatureExtractor, table: Table, number: SeatIndex) -> None:
    features, reach, wait = extractor.features, extractor.reaches[number], _wait(table, number)
    fewest: i64 = EGGS_OF_A_COLOUR
    fewest_soon: i64 = EGGS_OF_A_COLOUR
    contested: i64 = 0
    for rival in range(table.players):
        if rival != number:
            left = table.seats[rival].eggs_left()
            fewest = min(fewest, left)
            fewest_soon = min(fewest_soon, left - extractor.reaches[rival].affordable())
            if _wait(table, rival) < wait:
                contested |= extractor.reaches[rival].targets
    features.put("rival_eggs_left", fewest)
    features.put("rival_eggs_left_soon", fewest_soon)
    features.flag("rival_can_finish", fewest_soon == 0)
    features.flag("contested", reach.targets != 0 and reach.targets & ~contested == 0)


def _describe_heights(extractor: FeatureExtractor, table: Table, number: SeatIndex) -> None:
    """I17: a rank has a digit for each height, the highest first, so ranks compare as the tie-break does."""
    features, grid = extractor.features, table.grid
    ranks = extractor.ranks
    for seat in range(table.players):
        ranks[seat] = 0
    highest: i64 = 0
    rivals_highest: i64 = 0
    unit: i64 = 1
    for cell in range(grid.size()):
        if grid.egg(cell) != NO_EGG:
            height = min(grid.height(cell), _TALLEST)
            ranks[grid.egg(cell)] += unit << (height * _EGG_BITS)
            if grid.egg(cell) == number:
                highest = max(highest, height)
            else:
                rivals_highest = max(rivals_highest, height)
    beaten: i64 = 0
    for seat in range(table.players):
        if ranks[seat] > ranks[number]:
            beaten += 1
    features.put("highest_egg", highest)
    features.put("height_lead", highest - rivals_highest)
    features.flag("wins_ties", beaten == 0)
