"""All that a seed decides: the opening table (I4, I18), and the order of the bag and the condition deck.

Stored games depend on it: nothing here may change what a seed gives.
"""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import bit, filled
from skerry.core.native.rng import Rng, seeded
from skerry.core.native.state import Dealer, Move, Moves, SeatIndex, State
from skerry.core.vec import vec
from skerry.games.islet.rules.grid import open_sea
from skerry.games.islet.rules.moves import DRAW, detail_of, verb_of
from skerry.games.islet.rules.options import Settings
from skerry.games.islet.rules.pieces import (
    MOST_IN_A_BUNDLE,
    TILE_KINDS,
    Bundle,
    Tile,
    count,
    one,
    spread,
    total,
)
from skerry.games.islet.rules.solo import CONDITIONS_AN_ISLET
from skerry.games.islet.rules.spots import DAY, NIGHT, ONLY, spot_at
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import STARTING, Seat, Table

HEXAGON: Final = ((0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1))


def take_at_random(table: Table, rng: Rng) -> Tile:
    """Take any one of the tiles that `table.bag` counts."""
    ticket = rng.below(total(table.bag))
    tile: Tile = 0
    while ticket >= count(table.bag, tile):
        ticket -= count(table.bag, tile)
        tile += 1
    table.bag -= one(tile)
    return tile


def deal_unknown(table: Table, seat: Seat, rng: Rng) -> None:
    """Turn a seat's unknown tiles into tiles that they might be."""
    while seat.unknown:
        seat.reserve += one(take_at_random(table, rng))
        seat.unknown -= 1


def redeal_rivals(table: Table, seat: SeatIndex, rng: Rng) -> None:
    """Put the other seats' reserves back among the unseen tiles, and deal each as many again."""
    rivals = [table.seats[rival] for rival in range(table.players) if rival != seat]
    for rival in rivals:
        table.bag += rival.reserve
        rival.unknown += total(rival.reserve)
        rival.reserve = 0
    for rival in rivals:
        deal_unknown(table, rival, rng)


def set_up(settings: Settings, seed: str) -> Islet:
    """I4: a hexagon of random tiles, and a reserve for each seat. I18: in solo, two hexagons."""
    table = Islet(settings, open_sea(), [Seat(settings.eggs) for _ in range(settings.players)])
    table.bag = settings.tiles
    rng = seeded(seed, "islet hexagons")
    for islet in [DAY, NIGHT] if settings.solo else [ONLY]:
        for x, y in HEXAGON:
            table.grid.found_stack(spot_at(islet, x, y), take_at_random(table, rng), 1)
    rng = seeded(seed, "islet reserves")  # Apart, so that the hexagon tells nothing of them.
    for seat in table.seats:
        for _ in range(settings.reserve):
            seat.reserve += one(take_at_random(table, rng))
    if settings.solo:
        _lay_out_conditions(table, seeded(seed, "islet conditions"))
        table.phase = STARTING
    return table


def _lay_out_conditions(table: Table, rng: Rng) -> None:
    """I18: two cards lie at each islet, and the rest are the condition deck."""
    cards = _shuffled(len(table.settings.conditions), rng)
    for index in range(len(cards)):
        if index < CONDITIONS_AN_ISLET:
            table.day_cards |= bit(cards[index])
        elif index < 2 * CONDITIONS_AN_ISLET:
            table.night_cards |= bit(cards[index])
        else:
            table.condition_deck |= bit(cards[index])


def _shuffled(length: i64, rng: Rng) -> vec[i64]:
    """The numbers below `length`, in a random order."""
    numbers = filled(length, 0)
    for number in range(length):
        numbers[number] = number
    rng.shuffle(numbers)
    return numbers


def _slot(tile: Tile, left: i64) -> i64:
    return tile * MOST_IN_A_BUNDLE + left - 1


def _tile_depths(bag: Bundle, rng: Rng) -> vec[i64]:
    """Shuffle the bag into a pile. `_slot(tile, n)` holds the depth of the n-th lowest of a kind."""
    pile = vec[i64](spread(bag))
    rng.shuffle(pile)
    depths = filled(TILE_KINDS * MOST_IN_A_BUNDLE, 0)
    for depth in range(len(pile)):
        tile = pile[depth]
        depths[_slot(tile, count(bag, tile))] = depth
        bag -= one(tile)
    return depths


@final
class IsletDealer(Dealer):
    """The bag is one shuffled pile, and the condition deck another. Each gives its topmost piece.

    Tiles boxed from the bag come off the bottom, so tolls never change the order of the draws.
    """

    def __init__(self, table: Table, seed: str) -> None:
        self._tile_depths = _tile_depths(table.bag, seeded(seed, "islet bag"))
        cards = len(table.settings.conditions)
        self._card_depths = _shuffled(cards, seeded(seed, "islet deck")) if cards else vec[i64]()

    def outcome(self, state: State, possible: Moves) -> Move:
        topmost: i64 = 0
        least = self._depth(possible, topmost)
        for index in range(1, possible.count):
            depth = self._depth(possible, index)
            if depth < least:
                topmost, least = index, depth
        return possible.items[topmost]

    def _depth(self, possible: Moves, index: i64) -> i64:
        """The weight of a draw is how many of its kind are left."""
        move = possible.items[index]
        if verb_of(move) == DRAW:
            return self._tile_depths[_slot(detail_of(move), possible.weights[index])]
        return self._card_depths[detail_of(move)]
