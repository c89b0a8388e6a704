"""S12 to S14: moving a pawn, and dragging others after it."""

from mypy_extensions import i64

from skerry.core.native.bits import bit, has
from skerry.core.native.state import Move, Moves
from skerry.games.survive.rules.board import (
    ALL_SIDES,
    HEXES,
    SIDES,
    Ring,
    Sides,
    beyond,
    hex_on,
    is_landing,
    outer_ring_of,
    ring_of,
    sides_on_board,
)
from skerry.games.survive.rules.hazards import settle
from skerry.games.survive.rules.moves import (
    BOARD,
    DRAG,
    RESCUE,
    SWIM,
    WALK,
    encode,
    subject_of,
    target_of,
    verb_of,
)
from skerry.games.survive.rules.pieces import (
    BOAT,
    DEAD,
    IN_BOAT,
    IN_WATER,
    ON_TILE,
    PAWNS,
    SAVED,
    Pawn,
    PawnSet,
)
from skerry.games.survive.rules.table import DRAGS, Table


def has_sea_move(table: Table, pawn: Pawn) -> bool:
    """S13: a pawn has one sea move a turn; a blue pawn has any number."""
    return not has(table.have_swum & ~table.settings.sailors, pawn)


def is_sea_move(place: i64, verb: i64) -> bool:
    """S13: one that starts or ends in the water."""
    return place == IN_WATER or verb == SWIM


def near_free_seats(table: Table) -> PawnSet:
    """The pawns that are within two steps of a boat with a free seat. No other can board."""
    pawns: PawnSet = 0
    hex = table.next_with(BOAT, 0)
    while hex < HEXES:
        if table.has_free_seat(hex):
            pawns |= table.crowds[hex] | table.pawns_on(ring_of(hex), ALL_SIDES)
            for half in range(i64(2)):
                pawns |= table.pawns_on(outer_ring_of(hex, half), ALL_SIDES)
        hex = table.next_with(BOAT, hex + 1)
    return pawns


def list_pawn_moves(table: Table, pawn: Pawn, out: Moves, may_board: bool = True) -> None:
    """S12: a pawn walks, boards, swims or is rescued, as far as its place allows.

    Looking for boats is slow, so a caller may rule them out: see `near_free_seats`.
    """
    place = table.place_of(pawn)
    if place == ON_TILE:
        _list_from_tile(table, pawn, may_board, out)
    elif place == IN_BOAT:
        _list_from_boat(table, pawn, out)
    elif has_sea_move(table, pawn):
        _list_from_water(table, pawn, out)


def _list_from_tile(table: Table, pawn: Pawn, may_board: bool, out: Moves) -> None:
    hex = table.where[pawn]
    ring, tiles = ring_of(hex), table.tile_sides(hex)
    if_sea_move = i64(ALL_SIDES) if has_sea_move(table, pawn) else i64(0)
    boards = _free_seats_on(table, ring) if may_board else i64(0)
    _list_steps(pawn, ring, tiles, sides_on_board(ring) & ~tiles & if_sea_move, boards, out)
    if has(table.settings.explorers, pawn):
        for half in range(i64(2)):
            ring = outer_ring_of(hex, half)
            reach = beyond(tiles, half) & sides_on_board(ring)
            walks = table.tiles_on(ring) & reach
            boards = _free_seats_on(table, ring) & reach if may_board else i64(0)
            _list_steps(pawn, ring, walks, reach & ~walks & if_sea_move, boards, out)


def _list_from_boat(table: Table, pawn: Pawn, out: Moves) -> None:
    hex = table.where[pawn]
    _list_steps(pawn, ring_of(hex), 0, 0, _free_seats_on(table, ring_of(hex)), out)
    if has_sea_move(table, pawn):
        out.add(encode(SWIM, pawn, 0, hex))
    if is_landing(hex):
        out.add(encode(RESCUE, pawn, 0, 0))


def _list_from_water(table: Table, pawn: Pawn, out: Moves) -> None:
    hex = table.where[pawn]
    walks = table.tile_sides(hex) if has(table.settings.specialists, pawn) else i64(0)
    _list_steps(pawn, ring_of(hex), walks, table.sea_sides(hex), 0, out)
    list_ways_out_of_water(table, pawn, out)


def _free_seats_on(table: Table, ring: Ring) -> Sides:
    sides: Sides = 0
    for side in range(i64(SIDES)):
        if table.has_free_seat(hex_on(ring, side)):
            sides |= bit(side)
    return sides


def _list_steps(pawn: Pawn, ring: Ring, walks: Sides, swims: Sides, boards: Sides, out: Moves) -> None:
    """Most of the moves ever listed come from here.

    Each side's move is written, and then counted or not: a branch on that would be guessed wrong too often.
    """
    items, count = out.room_for(2 * SIDES), out.count
    for side in range(i64(SIDES)):
        step = encode(0, pawn, 0, hex_on(ring, side))
        items[count] = step + SWIM + (WALK - SWIM) * (walks >> side & 1)
        count += (walks | swims) >> side & 1
        if has(boards, side):
            items[count] = step + BOARD
            count += 1
    out.count = count


def list_ways_out_of_water(table: Table, pawn: Pawn, out: Moves) -> None:
    """What a swimmer can do without leaving its hex: board the boat there, or land in safety."""
    hex = table.where[pawn]
    if table.has_free_seat(hex):
        out.add(encode(BOARD, pawn, 0, hex))
    if is_landing(hex):
        out.add(encode(RESCUE, pawn, 0, 0))


def move_pawn(table: Table, move: Move) -> None:
    """S12: make a pawn's own move. S14: if it is alive or saved after its move, it opens its drags."""
    pawn = subject_of(move)
    hex, place = table.where[pawn], table.place_of(pawn)
    if is_sea_move(place, verb_of(move)):
        table.have_swum |= bit(pawn)
    carry(table, pawn, move, pawn)
    drags = drags_of(table, pawn, place, verb_of(move))
    if drags and table.where[pawn] != DEAD:
        table.open_follow_up(DRAGS, drags, hex)
        table.lead, table.lead_place = move, place


def drags_of(table: Table, pawn: Pawn, place: i64, verb: i64) -> i64:
    """S14: how many pawns may follow one that left `place`. S36: none, if its colour has no power."""
    settings = table.settings
    if has(settings.sailors | settings.specialists, pawn):
        return 1 if is_sea_move(place, verb) else 0
    if place == IN_WATER or not has(settings.empowered, pawn):
        return 0
    return PAWNS if has(settings.porters, pawn) else 1


def draggable(table: Table) -> PawnSet:
    """S14: the pawns in the place that the leader left; a boat needs a free seat."""
    if table.follow_up != DRAGS:
        return 0
    if verb_of(table.lead) == BOARD and not table.has_free_seat(target_of(table.lead)):
        return 0
    return table.pawns_in(table.follow_hex, table.lead_place)


def list_drags(table: Table, out: Moves) -> None:
    list_for_each(DRAG, draggable(table), out)


def drag(table: Table, pawn: Pawn) -> None:
    """S14: being dragged on a sea move needs no sea move of the pawn's own, but uses it up."""
    if is_sea_move(table.lead_place, verb_of(table.lead)):
        table.have_swum |= bit(pawn)
    carry(table, pawn, table.lead, subject_of(table.lead))
    table.free_moves -= 1
    if table.free_moves == 0:
        table.close_follow_up()


def carry(table: Table, pawn: Pawn, move: Move, leader: Pawn) -> None:
    """Take a pawn to the place that `move` names, and settle it there."""
    verb, target = verb_of(move), target_of(move)
    table.emit(_event_of(verb), pawn, table.where[pawn], target, leader, table.values[pawn])
    if verb == RESCUE:
        table.take_off(pawn, SAVED)
    else:
        table.put(pawn, target, verb == BOARD)
        settle(table, target)


def _event_of(verb: i64) -> str:
    if verb == WALK:
        return "walk"
    if verb == BOARD:
        return "board"
    return "swim" if verb == SWIM else "rescue"


def list_for_each(verb: i64, pawns: PawnSet, out: Moves) -> None:
    items, count = out.room_for(PAWNS), out.count
    pawn: Pawn = 0
    while pawns:  # Each is written, and then counted or not, which needs no branch.
        items[count] = encode(verb, pawn, 0, 0)
        count += pawns & 1
        pawn, pawns = pawn + 1, pawns >> 1
    out.count = count
