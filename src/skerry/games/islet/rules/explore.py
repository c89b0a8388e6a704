"""An Explore: placing tiles, their rewards, and the draws and discards that follow (I6-I9)."""

from mypy_extensions import i64

from skerry.core.native.state import Moves
from skerry.games.islet.rules.grid import NO_EGG, Cell
from skerry.games.islet.rules.moves import DISCARD, DRAW, PLACE, move_at, move_of
from skerry.games.islet.rules.pieces import (
    CARD_KINDS,
    SEA,
    TILE_KINDS,
    Bundle,
    Card,
    Tile,
    count,
    nest_between,
    one,
    terrain_of,
    total,
)
from skerry.games.islet.rules.solo import lose
from skerry.games.islet.rules.spots import ONLY, SIDES
from skerry.games.islet.rules.table import DISCARDING, DRAWING, EXPLORING, NO_SEAT, Table
from skerry.games.islet.rules.turn import complete_turn, last_turn_of_round, trigger_end


def placeable(table: Table) -> Bundle:
    """The mover's reserve. A tile of it that nobody knows may prove to be any that is unseen."""
    seat = table.seat
    return seat.reserve + table.bag if seat.unknown else seat.reserve


def list_first_tiles(table: Table, out: Moves) -> None:
    """I6: from the reserve, on a sea cell adjacent to a tile. I19: in solo, on the bird's islet."""
    grid, tiles, solo = table.grid, placeable(table), table.settings.solo
    islet: i64 = table.bird_islet() if solo else ONLY
    for tile in range(TILE_KINDS):
        if count(tiles, tile):
            for index in range(grid.shore_size):
                cell = grid.shore[index]
                if not solo or grid.islet(cell) == islet:
                    out.add(move_at(PLACE, cell, tile))


def is_vacant(table: Table, cell: Cell) -> bool:
    """I7: with no bird or egg, the mover's own included."""
    return table.grid.egg(cell) == NO_EGG and cell != table.seat.bird and table.rival_at(cell) == NO_SEAT


def list_further_tiles(table: Table, out: Moves) -> None:
    """I7: on a vacant stack adjacent to the cell just played, ending up higher than that."""
    grid, tiles, last = table.grid, placeable(table), table.last_placed
    for side in range(SIDES):
        cell = grid.neighbour(last, side)
        if grid.height(cell) >= grid.height(last) and is_vacant(table, cell):
            for tile in range(TILE_KINDS):
                if count(tiles, tile):
                    out.add(move_at(PLACE, cell, tile))


def reward_for(terrain: Card, covered: Card) -> Card:
    """I8: a tile's own terrain, in the sea or on that same terrain; else the nest of the two."""
    if covered == SEA or covered == terrain:
        return terrain
    return nest_between(terrain, covered)


def place(table: Table, cell: Cell, tile: Tile) -> None:
    """I6-I8: each tile gives one card as it is placed, unless the supply has none."""
    grid, seat = table.grid, table.seat
    if count(seat.reserve, tile):
        seat.reserve -= one(tile)
    else:
        seat.unknown -= 1
        table.bag -= one(tile)
    terrain, covered = terrain_of(tile), grid.terrain(cell)
    grid.put_tile(cell, tile, grid.height(cell) + 1)
    table.phase = EXPLORING
    table.last_placed = cell
    table.busy = True
    table.emit_at("place", cell, 0)

    card = reward_for(terrain, covered)
    if count(table.supply, card):
        table.supply -= one(card)
        seat.cards += one(card)
        table.emit("reward", table.mover, card, terrain, covered)
    else:
        table.emit("no_reward", table.mover, card)


def tiles_owed(table: Table) -> i64:
    """I9: how many draws would fill the mover's reserve."""
    return table.settings.reserve - table.seat.reserve_size()


def end_explore(table: Table) -> None:
    """I24: in solo, an Explore that the bag cannot refill loses, and nothing is drawn."""
    table.emit("end", table.mover)
    if table.settings.solo and table.bag_size() < tiles_owed(table):
        lose(table, tiles_owed(table))
    else:
        _tidy_up(table)


def _tidy_up(table: Table) -> None:
    """I9: draw until the reserve is full or the bag is empty; then discard down to the limit."""
    if tiles_owed(table) > 0 and table.bag_size() > 0:
        table.phase = DRAWING
    elif total(table.seat.cards) > table.settings.hand_limit:
        table.phase = DISCARDING
    else:
        complete_turn(table)


def list_draws(table: Table, out: Moves) -> None:
    for tile in range(TILE_KINDS):
        out.add_outcome(move_of(DRAW, tile), count(table.bag, tile))


def draw(table: Table, tile: Tile) -> None:
    """I15: when the last tile leaves the bag, the game ends with the round after this one."""
    table.bag -= one(tile)
    table.seat.reserve += one(tile)
    table.emit("draw", table.mover, tile)
    if table.bag_size() == 0 and not table.settings.solo:
        trigger_end(table, "last_tile", last_turn_of_round(table) + table.players)
    _tidy_up(table)


def list_discards(table: Table, out: Moves) -> None:
    """I9: one ordinary card at a time."""
    for card in range(CARD_KINDS):
        if count(table.seat.cards, card):
            out.add(move_of(DISCARD, card))


def discard(table: Table, card: Card) -> None:
    table.seat.cards -= one(card)
    table.supply += one(card)
    table.emit("discard", table.mover, card, table.settings.hand_limit)
    _tidy_up(table)
