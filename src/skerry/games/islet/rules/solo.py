"""What only the solo game has: the start, tolls, jumps, condition cards and its end (I18-I24)."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, lowest, rest, size
from skerry.core.native.state import Moves
from skerry.games.islet.rules.conditions import ConditionSet
from skerry.games.islet.rules.grid import Cell
from skerry.games.islet.rules.moves import JUMP, MEET, REVEAL, START, TOLL_BAG, move_at, move_of, toll_of
from skerry.games.islet.rules.payments import affords, terrain_prices
from skerry.games.islet.rules.pieces import TILE_KINDS, Bundle, Tile, count, covers, one, total
from skerry.games.islet.rules.spots import other_islet
from skerry.games.islet.rules.table import MOVING, OPENING, OVER, REVEALING, Table

TOLL_TILES: Final = 3
CONDITIONS_AN_ISLET: Final = 2
TIER_FLOORS: Final = (15, 10, 7, 4, 0)
"""I23: the fewest tiles left in the bag that earn tier 1, tier 2, and so on."""


def list_starts(table: Table, out: Moves) -> None:
    """I18: the bird starts on any tile."""
    for cell in range(table.grid.size()):
        if not table.grid.is_sea(cell):
            out.add(move_at(START, cell, 0))


def start(table: Table, cell: Cell) -> None:
    """I18: this is no turn."""
    table.seat.bird = cell
    table.phase = OPENING
    table.emit_at("start", cell, 0)


def list_tolls(table: Table, out: Moves) -> None:
    """I20: a Move begins by boxing three tiles, from the reserve or unseen from the bag."""
    out.add(TOLL_BAG)
    reserve = table.seat.reserve
    if total(reserve) < TOLL_TILES:
        return
    first = _next_tile(reserve, 0)
    while first < TILE_KINDS:
        second = _next_tile(reserve - one(first), first)
        while second < TILE_KINDS:
            others = reserve - one(first) - one(second)
            third = _next_tile(others, second)
            while third < TILE_KINDS:
                out.add(toll_of(first, second, third))
                third = _next_tile(others, third + 1)
            second = _next_tile(reserve - one(first), second + 1)
        first = _next_tile(reserve, first + 1)


def _next_tile(tiles: Bundle, tile: Tile) -> Tile:
    """The first kind from `tile` on that a bundle holds, or TILE_KINDS."""
    while tile < TILE_KINDS and not count(tiles, tile):
        tile += 1
    return tile


def toll_from_reserve(table: Table, tiles: Bundle) -> None:
    """I20: the reserve is refilled only by an Explore."""
    table.seat.reserve -= tiles
    table.phase = MOVING
    table.emit("toll", table.mover, tiles)


def toll_from_bag(table: Table) -> None:
    """I24: with fewer than three tiles in the bag the game is lost, and nothing is boxed."""
    if table.bag_size() < TOLL_TILES:
        lose(table, TOLL_TILES)
    else:
        table.boxed += TOLL_TILES
        table.phase = MOVING
        table.emit("toll_bag", table.mover, table.bag_size())


def is_twin(table: Table, cell: Cell) -> bool:
    """I21: a cell of the other islet whose top tile has the same terrain and nest as the bird's."""
    grid, bird = table.grid, table.seat.bird
    return (
        grid.tile(cell) == grid.tile(bird) and not grid.is_sea(cell) and grid.islet(cell) != grid.islet(bird)
    )


def list_jumps(table: Table, out: Moves) -> None:
    """I21: a jump pays one unit of the terrain."""
    purse = table.seat.purse()
    prices = terrain_prices(table.grid.terrain(table.seat.bird))
    if not affords(purse, prices):
        return
    for cell in range(table.grid.size()):
        if is_twin(table, cell):
            for price in prices:
                if covers(purse, price):
                    out.add(move_at(JUMP, cell, price))


def jump(table: Table, cell: Cell, price: Bundle) -> None:
    table.emit_at("jump", cell, price)
    table.pay(price)
    table.seat.bird = cell


def conditions_met(table: Table, cell: Cell) -> ConditionSet:
    """I22: the set of the cards at a stack's islet that it meets.

    No card looks at the stack's own egg, so the answer is the same before and after laying there.
    """
    islet = table.grid.islet(cell)
    met: ConditionSet = 0
    cards = table.conditions_at(islet)
    while cards:
        card = lowest(cards)
        if table.settings.conditions[card].side(islet).holds(table.grid, cell):
            met |= bit(card)
        cards = rest(cards)
    return met


def list_meets(table: Table, out: Moves) -> None:
    cards = conditions_met(table, table.seat.bird)
    while cards:
        out.add(move_of(MEET, lowest(cards)))
        cards = rest(cards)


def meet(table: Table, card: i64) -> None:
    """I22: exactly one card that was met is discarded, for good."""
    islet = table.bird_islet()
    table.set_conditions_at(islet, table.conditions_at(islet) - bit(card))
    table.emit("meet", table.mover, card, islet)
    _fill_other_islet(table)


def _fill_other_islet(table: Table) -> None:
    """I22: chance fills the other islet up to two cards, while the condition deck has any."""
    shown = size(table.conditions_at(other_islet(table.bird_islet())))
    table.phase = REVEALING if shown < CONDITIONS_AN_ISLET and table.condition_deck != 0 else MOVING


def list_reveals(table: Table, out: Moves) -> None:
    cards = table.condition_deck
    while cards:
        out.add_outcome(move_of(REVEAL, lowest(cards)), 1)
        cards = rest(cards)


def reveal(table: Table, card: i64) -> None:
    islet = other_islet(table.bird_islet())
    table.condition_deck -= bit(card)
    table.set_conditions_at(islet, table.conditions_at(islet) | bit(card))
    table.emit("reveal", card, islet)
    _fill_other_islet(table)


def tier_for(bag_size: i64) -> i64:
    """I23: the tiles left in the bag give the tier, from 1, the best, to 5."""
    tier: i64 = 1
    for floor in TIER_FLOORS:
        if bag_size < floor:
            tier += 1
    return tier


def win(table: Table) -> None:
    """I23: the last egg wins at once."""
    _stop(table)
    table.emit("win", table.mover, table.bag_size(), tier_for(table.bag_size()))


def lose(table: Table, needed: i64) -> None:
    """I24: tiles must be taken, and the bag has too few."""
    _stop(table)
    table.emit("lose", table.mover, table.bag_size(), needed)


def _stop(table: Table) -> None:
    table.seat.tipped = 0
    table.phase = OVER
