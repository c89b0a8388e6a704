"""S12 to S14: moving a pawn, and dragging others after it."""

from mypy_extensions import i64

from skerry.core.native.bits import bit, has, lowest, rest
from skerry.core.native.state import Move, Moves
from skerry.games.survive.rules.board import (
    SECOND_RING,
    SIDES,
    Hex,
    is_landing,
    neighbour,
    on_the_way,
    two_away,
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


def list_pawn_moves(table: Table, pawn: Pawn, out: Moves) -> None:
    """S12: a pawn walks, boards, swims or is rescued, as far as its place allows."""
    hex, place = table.where[pawn], table.place_of(pawn)
    if place == ON_TILE:
        _list_from_tile(table, pawn, hex, out)
    elif place == IN_BOAT:
        _list_from_boat(table, pawn, hex, out)
    elif has_sea_move(table, pawn):
        _list_from_water(table, pawn, hex, out)


def _list_from_tile(table: Table, pawn: Pawn, hex: Hex, out: Moves) -> None:
    may_swim = has_sea_move(table, pawn)
    for side in range(i64(SIDES)):
        _list_steps_to(table, pawn, neighbour(hex, side), may_swim, out)
    if has(table.settings.explorers, pawn):
        for index in range(i64(SECOND_RING)):
            if table.is_tile(on_the_way(hex, index, 0)) or table.is_tile(on_the_way(hex, index, 1)):
                _list_steps_to(table, pawn, two_away(hex, index), may_swim, out)


def _list_steps_to(table: Table, pawn: Pawn, target: Hex, may_swim: bool, out: Moves) -> None:
    if table.is_tile(target):
        out.add(encode(WALK, pawn, 0, target))
    elif table.is_sea(target):
        if may_swim:
            out.add(encode(SWIM, pawn, 0, target))
        if table.has_free_seat(target):
            out.add(encode(BOARD, pawn, 0, target))


def _list_from_boat(table: Table, pawn: Pawn, hex: Hex, out: Moves) -> None:
    for side in range(i64(SIDES)):
        if table.has_free_seat(neighbour(hex, side)):
            out.add(encode(BOARD, pawn, 0, neighbour(hex, side)))
    if has_sea_move(table, pawn):
        out.add(encode(SWIM, pawn, 0, hex))
    if is_landing(hex):
        out.add(encode(RESCUE, pawn, 0, 0))


def _list_from_water(table: Table, pawn: Pawn, hex: Hex, out: Moves) -> None:
    for side in range(i64(SIDES)):
        target = neighbour(hex, side)
        if table.is_sea(target):
            out.add(encode(SWIM, pawn, 0, target))
        elif table.is_tile(target) and has(table.settings.specialists, pawn):
            out.add(encode(WALK, pawn, 0, target))
    list_ways_out_of_water(table, pawn, out)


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
    while pawns:
        out.add(encode(verb, lowest(pawns), 0, 0))
        pawns = rest(pawns)
