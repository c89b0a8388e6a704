"""Sets the inputs that are about a hex alone: what is there, and where it is."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, lowest, rest, size
from skerry.core.vec import vec
from skerry.games.survive.rules.board import HEXES, LANDINGS, SIDES, Hex, neighbour, steps_between
from skerry.games.survive.rules.pieces import (
    DOLPHIN,
    SERPENT,
    SHARK,
    SQUID,
    TERRAINS,
    WHALE,
    PawnSet,
)
from skerry.games.survive.rules.table import Table
from skerry.games.survive.strategy import inputs as i
from skerry.games.survive.strategy.distances import OUT_OF_SIGHT, DistanceChart, is_deadly
from skerry.games.survive.strategy.input_rows import InputRows
from skerry.games.survive.strategy.pawn_values import TENTHS, PawnValues
from skerry.games.survive.strategy.table_inputs import hex_class, is_players_phase


def _nearest_landings(hex: int) -> int:
    """As a set of places in LANDINGS."""
    steps = [int(steps_between(hex, landing)) for landing in LANDINGS]
    return sum([1 << index for index, count in enumerate(steps) if count == min(steps)])


_LANDINGS: Final = vec[i64](LANDINGS)
_NEAREST_LANDINGS: Final = vec[i64]([_nearest_landings(hex) for hex in range(HEXES)])


def kind_of(table: Table, hex: Hex) -> i64:
    if not table.crowds[hex]:
        return i.UNMANNED
    if table.is_tile(hex):
        return i.ASHORE
    return i.SAILING if table.crew(hex) else i.SWIMMING


def tired_pawns(table: Table) -> PawnSet:
    """Those that lack a sea move while it still matters."""
    return table.have_swum & ~table.settings.sailors if is_players_phase(table) else i64(0)


def describe_content(table: Table, hex: Hex, worth: PawnValues, rows: InputRows) -> None:
    pawns, settings = table.crowds[hex], table.settings
    rows.set_hex(i.KIND, 1)
    rows.set_hex(i.POINTS, (worth.of(pawns) + TENTHS // 2) // TENTHS)
    rows.set_hex(i.PAWNS, size(pawns))
    rows.set_hex(i.SAILORS, size(pawns & settings.sailors))
    rows.set_hex(i.EXPLORERS, size(pawns & settings.explorers))
    rows.set_hex(i.SPECIALISTS, size(pawns & settings.specialists))
    rows.set_hex(i.PORTERS, size(pawns & settings.porters))
    rows.set_hex(i.FACE_DOWN, size(pawns & ~table.face_up))
    rows.set_hex(i.ONES, size(pawns & worth.ones))
    others = pawns
    for rank in range(i64(3)):
        rows.set_hex(i.BEST + rank, _best_in_halves(worth, others))
        if others:
            others &= ~bit(worth.best_one(others))
    rows.set_hex(i.BEST_SAILOR, _best_in_halves(worth, pawns & settings.sailors))
    rows.set_hex(i.BEST_EXPLORER, _best_in_halves(worth, pawns & settings.explorers))
    rows.set_hex(i.BEST_SPECIALIST, _best_in_halves(worth, pawns & settings.specialists))
    rows.set_hex(i.BEST_PORTER, _best_in_halves(worth, pawns & settings.porters))
    rows.set_hex(i.BEST_PASSENGER, _best_in_halves(worth, pawns & ~settings.sailors))
    rows.set_hex(i.PLAIN_PAWNS, size(pawns & ~settings.empowered))
    rows.set_hex(i.BEST_PLAIN, _best_in_halves(worth, pawns & ~settings.empowered))
    rows.set_hex(i.TIRED, size(pawns & tired_pawns(table)))
    rows.set_hex(i.OVERBOARD, size(table.swimmers(hex)) if table.has_boat(hex) else i64(0))
    rows.set_hex(i.CARRIERS, min(table.count(DOLPHIN, hex), 2) + (i64(3) if table.has_boat(hex) else i64(0)))


def describe_place(table: Table, hex: Hex, chart: DistanceChart, rows: InputRows) -> None:
    rows.set_hex(i.HEX_CLASS, hex_class(hex))
    rows.set_hex(i.ON_FOOT, chart.on_foot[hex])
    rows.set_hex(i.BY_BOAT, chart.by_boat[hex] if table.has_boat(hex) else i64(0))
    rows.set_hex(i.GROUND, table.terrain(hex) + (i64(TERRAINS) if table.by_whirlpool(hex) else i64(0)))
    coast = ground = ways = i64(0)
    for side in range(i64(SIDES)):
        beside = neighbour(hex, side)
        if table.is_sea(beside):
            coast += 1
        if chart.on_foot[beside] < chart.on_foot[hex]:
            ground = max(ground, table.terrain(beside))
            if table.is_tile(beside) or not is_deadly(table, beside, SHARK):
                ways += 1
    rows.set_hex(i.COAST, coast)
    rows.set_hex(i.GROUND_AHEAD, ground)
    rows.set_hex(i.WAYS_AHEAD, ways)
    landings, clearance = _NEAREST_LANDINGS[hex], i64(0)
    while landings:
        clearance = max(clearance, chart.range_of(SERPENT, _LANDINGS[lowest(landings)]))
        landings = rest(landings)
    rows.set_hex(i.LANDING_GUARD, OUT_OF_SIGHT - clearance)
    rows.set_hex(i.SERPENT_NEAR, OUT_OF_SIGHT - chart.range_of(SERPENT, hex))
    rows.set_hex(i.SHARK_NEAR, OUT_OF_SIGHT - chart.range_of(SHARK, hex))
    rows.set_hex(i.WHALE_NEAR, OUT_OF_SIGHT - chart.range_of(WHALE, hex))
    rows.set_hex(i.SQUID_NEAR, OUT_OF_SIGHT - chart.range_of(SQUID, hex))


def _best_in_halves(worth: PawnValues, pawns: PawnSet) -> i64:
    return (worth.each[worth.best_one(pawns)] + 2) // 5 if pawns else i64(0)
