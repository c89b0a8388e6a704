"""S7, S15, S18 and S25: placing, sailing, building and launching boats."""

from mypy_extensions import i64

from skerry.core.native.bits import bit, has, lowest, rest, size
from skerry.core.native.state import Moves
from skerry.games.survive.rules.board import HEXES, SIDES, Hex, neighbour
from skerry.games.survive.rules.hazards import kill, settle
from skerry.games.survive.rules.moves import BUILD, PICK, PLACE_BOAT, SAIL, encode
from skerry.games.survive.rules.pieces import (
    BOAT,
    BY_BUILDING,
    FOREST,
    MOST_BOATS,
    REDS,
    SEATS_IN_A_BOAT,
    SERPENT,
    Pawn,
    PawnSet,
)
from skerry.games.survive.rules.sinking import clear_tile
from skerry.games.survive.rules.table import ANYWHERE, SAILS, Table


def list_moorings(table: Table, out: Moves) -> None:
    """S7: a starting boat goes on a sea hex that has no boat or serpent and is beside a tile."""
    for hex in range(i64(HEXES)):
        free = table.is_sea(hex) and not table.has_boat(hex) and not table.count(SERPENT, hex)
        if free and table.beside_tile(hex):
            out.add(encode(PLACE_BOAT, 0, 0, hex))


def place_boat(table: Table, hex: Hex) -> None:
    table.emit("boat", hex)
    table.add(BOAT, hex, 1)
    table.boats_to_place -= 1
    settle(table, hex)


def list_sails(table: Table, source: Hex, crewed_too: bool, out: Moves) -> None:
    """S15: a boat sails to an adjacent sea hex with no boat. The source may be ANYWHERE."""
    if source != ANYWHERE:
        _list_sails_from(table, source, out)
        return
    hex = table.next_with(BOAT, 0)
    while hex < HEXES:
        if crewed_too or not table.crew(hex):
            _list_sails_from(table, hex, out)
        hex = table.next_with(BOAT, hex + 1)


def _list_sails_from(table: Table, source: Hex, out: Moves) -> None:
    for side in range(i64(SIDES)):
        target = neighbour(source, side)
        if table.is_sea(target) and not table.has_boat(target):
            out.add(encode(SAIL, 0, source, target))


def sail(table: Table, source: Hex, target: Hex) -> None:
    crew = table.crew(source)
    table.emit("sail", source, target, crew)
    table.shift(BOAT, source, target)
    while crew:
        table.put(lowest(crew), target, True)
        crew = rest(crew)
    settle(table, target)


def sail_free(table: Table, source: Hex, target: Hex) -> None:
    """The wind's sails are shared among any boats (S19); the die's stay with one boat (S31)."""
    sail(table, source, target)
    one_boat = table.power > 0
    if table.free_moves == 1 or (one_boat and not table.has_boat(target)):
        table.close_follow_up()
    else:
        table.open_follow_up(SAILS, table.free_moves - 1, target if one_boat else i64(ANYWHERE))


def strength(table: Table, pawns: PawnSet) -> i64:
    """S18: what some builders add up to. A face-down pawn counts 1."""
    total: i64 = 0
    while pawns:
        total += max(table.values[lowest(pawns)], 1)
        pawns = rest(pawns)
    return total


def can_complete(table: Table, hex: Hex, builders: PawnSet) -> bool:
    """S18: whether more pawns of the hex can bring these builders to exactly the cost, with a red."""
    named, cost = strength(table, builders), table.settings.build_cost
    if named > cost:
        return False
    up_to_cost = bit(cost + 1) - 1
    sums = bit(named)  # The set of totals that can be made,
    sums_with_red = sums if builders & REDS else i64(0)  # and of those, the ones that have a red.
    others = table.crowds[hex] & ~builders
    while others:
        pawn = lowest(others)
        value = strength(table, bit(pawn))
        sums_with_red |= (sums if has(REDS, pawn) else sums_with_red) << value & up_to_cost
        sums |= sums << value & up_to_cost
        others = rest(others)
    return has(sums_with_red, cost)


def list_builds(table: Table, out: Moves) -> None:
    if table.total(BOAT) >= MOST_BOATS:
        return
    reds = table.on_board & REDS
    while reds:
        red = lowest(reds)
        hex = table.where[red]
        if table.terrain(hex) == FOREST and _is_first_red_of_a_team(table, red, hex):
            out.add(encode(BUILD, 0, 0, hex))
        reds = rest(reds)


def _is_first_red_of_a_team(table: Table, red: Pawn, hex: Hex) -> bool:
    crowd = table.crowds[hex]
    if crowd == bit(red):  # Most stand alone.
        return strength(table, crowd) == table.settings.build_cost
    return lowest(crowd & REDS) == red and can_complete(table, hex, 0)


def list_builders(table: Table, out: Moves) -> None:
    """S18: only picks that can still be completed are legal."""
    others = table.crowds[table.focus] & ~table.builders
    while others:
        pawn = lowest(others)
        if can_complete(table, table.focus, table.builders | bit(pawn)):
            out.add(encode(PICK, pawn, 0, 0))
        others = rest(others)


def name_builder(table: Table, pawn: Pawn) -> bool:
    """S18: at the cost, the builders die and the tile goes, its back unseen. Returns whether they did."""
    table.builders |= bit(pawn)
    total = strength(table, table.builders)
    table.emit("builder", pawn, table.focus, total, table.settings.build_cost)
    if total < table.settings.build_cost:
        return False
    kill(table, table.builders, BY_BUILDING)
    table.builders = 0
    clear_tile(table, table.focus)
    return True


def launch(table: Table, hex: Hex) -> bool:
    """S25: up to three swimmers all board a new boat. Returns whether three of more must be named."""
    table.emit("launch", hex)
    table.add(BOAT, hex, 1)
    settle(table, hex)
    if not table.has_boat(hex):
        return False
    if size(table.swimmers(hex)) > SEATS_IN_A_BOAT:
        return True
    while table.swimmers(hex):
        embark(table, lowest(table.swimmers(hex)))
    return False


def embark(table: Table, pawn: Pawn) -> None:
    """S25: boarding a boat as it is launched uses no sea move."""
    hex = table.where[pawn]
    table.emit("board", pawn, hex, hex, pawn, table.values[pawn])
    table.put(pawn, hex, True)
