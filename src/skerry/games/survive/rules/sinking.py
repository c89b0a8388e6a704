"""S23 and S24: which tile sinks, and the squid that a whale brings."""

from mypy_extensions import i64

from skerry.core.native.state import Moves
from skerry.games.survive.rules.board import HEXES, Hex
from skerry.games.survive.rules.moves import PLACE_SQUID, SINK, encode
from skerry.games.survive.rules.pieces import BEACH, FOREST, NO_TILE, TERRAINS, Terrain
from skerry.games.survive.rules.table import Table


def terrain_due(table: Table) -> Terrain:
    """S23: beaches first, then forests, then mountains."""
    for terrain in range(BEACH, i64(TERRAINS)):
        if table.tiles_left[terrain]:
            return terrain
    return NO_TILE


def stage(table: Table) -> i64:
    """S26: how many creature dice the island rolls."""
    if table.tiles_left[BEACH]:
        return 1
    return 2 if table.tiles_left[FOREST] else 3


def clear_tile(table: Table, hex: Hex) -> None:
    """S26: a stage ends with the last tile of its terrain."""
    before = stage(table)
    table.remove_tile(hex)
    if stage(table) != before:
        table.emit("stage", stage(table))


def list_sinkings(table: Table, out: Moves) -> None:
    """S23: of the terrain that is due, only tiles beside a sea hex, unless none is."""
    terrain = terrain_due(table)
    _list_tiles(table, terrain, True, out)
    if out.count == 0:
        _list_tiles(table, terrain, False, out)


def _list_tiles(table: Table, terrain: Terrain, coast_only: bool, out: Moves) -> None:
    hex = table.next_tile(terrain, 0)
    while hex < HEXES:
        if not coast_only or table.beside_sea(hex):
            out.add_outcome(encode(SINK, 0, 0, hex), 1)
        hex = table.next_tile(terrain, hex + 1)


def is_lair(table: Table, hex: Hex) -> bool:
    """S24: a squid can go on a sea hex outside every zone, beside a tile."""
    return table.beside_tile(hex) and table.is_sea(hex) and not table.by_whirlpool(hex)


def has_lair(table: Table) -> bool:
    hex: Hex = 0
    while hex < HEXES and not is_lair(table, hex):
        hex += 1
    return hex < HEXES


def list_lairs(table: Table, out: Moves) -> None:
    """S24: beside a tile with a pawn; failing that, beside any tile."""
    _list_lairs(table, True, out)
    if out.count == 0:
        _list_lairs(table, False, out)


def _list_lairs(table: Table, beside_pawn: bool, out: Moves) -> None:
    for hex in range(i64(HEXES)):
        if is_lair(table, hex) and (not beside_pawn or table.ashore_beside(hex)):
            out.add(encode(PLACE_SQUID, 0, 0, hex))
