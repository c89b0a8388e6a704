"""S27 to S29: what the creatures hunt, which of them moves, and how."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import filled, has, size
from skerry.core.vec import vec
from skerry.games.survive.rules.board import HEXES, OFF_BOARD, SIDES, Hex, hex_on, neighbour, ring_of
from skerry.games.survive.rules.pieces import (
    DOLPHIN,
    IN_BOAT,
    IN_WATER,
    ON_TILE,
    SERPENT,
    SHARK,
    WHALE,
    Figure,
    PawnSet,
)
from skerry.games.survive.rules.table import ANYWHERE, WAITING, Table

NO_WAY: Final = 1000
SIDE_BITS: Final = 3  # A route is emitted as a 1, followed by the side taken at each step.


def exposed_swimmers(table: Table, hex: Hex) -> bool:
    swimmers = table.swimmers(hex)
    return swimmers != 0 and size(swimmers) > table.count(DOLPHIN, hex)


def within_squids_reach(table: Table, hex: Hex) -> PawnSet:
    """S29: the pawns in the boat of a hex, and on the tiles beside it."""
    return table.crew(hex) | (table.ashore_beside(hex) if table.beside_tile(hex) else i64(0))


def is_prey(table: Table, creature: Figure, hex: Hex) -> bool:
    """S27: whether a creature hunts this sea hex."""
    if creature == SHARK:
        return exposed_swimmers(table, hex)
    if creature == SERPENT:
        return table.has_boat(hex) or exposed_swimmers(table, hex)
    if creature == WHALE:
        return table.has_boat(hex)
    return within_squids_reach(table, hex) != 0


def distances_to_prey(table: Table, creature: Figure, until: Hex = OFF_BOARD) -> vec[i64]:
    """S27: for each hex, the shortest way over sea hexes to the nearest prey, or NO_WAY.

    Hexes farther from prey than `until` may be left at NO_WAY. ANYWHERE stands for the nearest hunter's.
    """
    distances, queue = filled(HEXES + 1, NO_WAY), filled(HEXES, 0)
    queued: i64 = 0
    for hex in range(i64(HEXES)):
        if table.is_sea(hex) and is_prey(table, creature, hex):
            distances[hex], queue[queued] = 0, hex
            queued += 1
    done: i64 = 0
    while done < queued:
        hex = queue[done]
        if hex == until or (until == ANYWHERE and table.count(creature, hex) != 0):
            break
        done += 1
        ring, seas = ring_of(hex), table.sea_sides(hex)
        for side in range(i64(SIDES)):
            beside = hex_on(ring, side)
            if has(seas, side) and distances[beside] == NO_WAY:
                distances[beside], queue[queued] = distances[hex] + 1, beside
                queued += 1
    return distances


def nearest_hunter(table: Table, creature: Figure, distances: vec[i64]) -> Hex:
    """S28: the hex of the figure nearest to prey; ties go by reading order. ANYWHERE if none has a way."""
    nearest: i64 = ANYWHERE
    shortest: i64 = NO_WAY
    hex = table.next_with(creature, 0)
    while hex < HEXES:
        if distances[hex] < shortest:
            nearest, shortest = hex, distances[hex]
        hex = table.next_with(creature, hex + 1)
    return nearest


def line_up(table: Table, creature: Figure) -> None:
    """S28: with `hunters = all`, every figure hunts, in the reading order of where it stands now."""
    hex = table.next_with(creature, 0)
    while hex < HEXES:
        table.add(WAITING, hex, table.count(creature, hex))
        hex = table.next_with(creature, hex + 1)


def next_in_line(table: Table) -> Hex:
    hex = table.next_with(WAITING, 0)
    table.add(WAITING, hex, -1)
    return hex


def side_towards_prey(distances: vec[i64], hex: Hex) -> i64:
    """S29: the first sea neighbour in reading order that is nearer to prey."""
    side: i64 = 0
    while distances[neighbour(hex, side)] >= distances[hex]:
        side += 1
    return side


def pursue(table: Table, creature: Figure, start: Hex, distances: vec[i64]) -> Hex:
    """S29: move as many hexes as the power, stopping in a zone or on prey. Returns the hex reached.

    Nothing on the way is prey, so no step changes the distances.
    """
    hex = start
    route: i64 = 1
    for _ in range(table.power):
        if distances[hex] == 0 or table.by_whirlpool(hex):
            break
        side = side_towards_prey(distances, hex)
        hex, route = neighbour(hex, side), route << SIDE_BITS | side
    if table.raw_events is not None:
        table.emit("hunt", creature, start, route, _quarry(table, creature, hex, distances), distances[hex])
    table.shift(creature, start, hex)
    return hex


def _quarry(table: Table, creature: Figure, hex: Hex, distances: vec[i64]) -> i64:
    """The kind of place that a creature is heading for."""
    while distances[hex]:
        hex = neighbour(hex, side_towards_prey(distances, hex))
    if creature == SHARK or (creature == SERPENT and not table.has_boat(hex)):
        return IN_WATER
    return IN_BOAT if creature == SERPENT or creature == WHALE or table.crew(hex) else ON_TILE
