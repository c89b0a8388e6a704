"""Sets the inputs that are about a site alone: what is there, and where it is."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, lowest, rest, size
from skerry.core.vec import vec
from skerry.games.survive.rules.board import HEXES, LANDINGS, SIDES, neighbour, steps_between
from skerry.games.survive.rules.pieces import (
    BLUES,
    DOLPHIN,
    GREENS,
    REDS,
    SERPENT,
    SHARK,
    SQUID,
    TERRAINS,
    WHALE,
    YELLOWS,
)
from skerry.games.survive.rules.table import ROLLING_POWER, Table
from skerry.games.survive.strategy import inputs as i
from skerry.games.survive.strategy.chart import OUT_OF_SIGHT, Chart, is_deadly
from skerry.games.survive.strategy.input_rows import InputRows
from skerry.games.survive.strategy.table_inputs import hex_class
from skerry.games.survive.strategy.worth import TENTHS, Worth


def _nearest_landings(hex: int) -> int:
    steps = [int(steps_between(hex, landing)) for landing in LANDINGS]
    return sum([1 << index for index, count in enumerate(steps) if count == min(steps)])


_LANDINGS: Final = vec[i64](LANDINGS)
_NEAREST_LANDINGS: Final = vec[i64]([_nearest_landings(hex) for hex in range(HEXES)])


def kind_of(table: Table, hex: i64) -> i64:
    if not table.crowds[hex]:
        return i.UNMANNED
    if table.is_tile(hex):
        return i.ASHORE
    return i.SAILING if table.crew(hex) else i.SWIMMING


def tired_pawns(table: Table) -> i64:
    """Those that lack a sea move while it still matters."""
    return i64(0) if table.power or table.phase == ROLLING_POWER else table.have_swum & ~BLUES


def describe_content(table: Table, hex: i64, worth: Worth, rows: InputRows) -> None:
    pawns = table.crowds[hex]
    rows.site(i.KIND, 1)
    rows.site(i.POINTS, (worth.of(pawns) + TENTHS // 2) // TENTHS)
    rows.site(i.PAWNS, size(pawns))
    rows.site(i.BLUES, size(pawns & BLUES))
    rows.site(i.GREENS, size(pawns & GREENS))
    rows.site(i.REDS, size(pawns & REDS))
    rows.site(i.YELLOWS, size(pawns & YELLOWS))
    rows.site(i.FACE_DOWN, size(pawns & ~table.face_up))
    rows.site(i.ONES, size(pawns & worth.ones))
    others = pawns
    for rank in range(i64(3)):
        rows.site(i.BEST + rank, _best_in_halves(worth, others))
        if others:
            others &= ~bit(worth.best_one(others))
    rows.site(i.BEST_BLUE, _best_in_halves(worth, pawns & BLUES))
    rows.site(i.BEST_GREEN, _best_in_halves(worth, pawns & GREENS))
    rows.site(i.BEST_RED, _best_in_halves(worth, pawns & REDS))
    rows.site(i.BEST_YELLOW, _best_in_halves(worth, pawns & YELLOWS))
    rows.site(i.BEST_PASSENGER, _best_in_halves(worth, pawns & ~BLUES))
    rows.site(i.TIRED, size(pawns & tired_pawns(table)))
    rows.site(i.OVERBOARD, size(table.swimmers(hex)) if table.has_boat(hex) else i64(0))
    rows.site(i.CARRIERS, min(table.count(DOLPHIN, hex), 2) + (i64(3) if table.has_boat(hex) else i64(0)))


def describe_place(table: Table, hex: i64, chart: Chart, rows: InputRows) -> None:
    rows.site(i.HEX, hex_class(hex))
    rows.site(i.ON_FOOT, chart.on_foot[hex])
    rows.site(i.BY_BOAT, chart.by_boat[hex] if table.has_boat(hex) else i64(0))
    rows.site(i.GROUND, table.terrain(hex) + (i64(TERRAINS) if table.by_whirlpool(hex) else i64(0)))
    coast = ground = ways = i64(0)
    for side in range(i64(SIDES)):
        beside = neighbour(hex, side)
        if table.is_sea(beside):
            coast += 1
        if chart.on_foot[beside] < chart.on_foot[hex]:
            ground = max(ground, table.terrain(beside))
            if table.is_tile(beside) or not is_deadly(table, beside, SHARK):
                ways += 1
    rows.site(i.COAST, coast)
    rows.site(i.GROUND_AHEAD, ground)
    rows.site(i.WAYS_AHEAD, ways)
    landings, clearance = _NEAREST_LANDINGS[hex], i64(0)
    while landings:
        clearance = max(clearance, chart.range_of(SERPENT, _LANDINGS[lowest(landings)]))
        landings = rest(landings)
    rows.site(i.LANDING_GUARD, OUT_OF_SIGHT - clearance)
    rows.site(i.SERPENT_NEAR, OUT_OF_SIGHT - chart.range_of(SERPENT, hex))
    rows.site(i.SHARK_NEAR, OUT_OF_SIGHT - chart.range_of(SHARK, hex))
    rows.site(i.WHALE_NEAR, OUT_OF_SIGHT - chart.range_of(WHALE, hex))
    rows.site(i.SQUID_NEAR, OUT_OF_SIGHT - chart.range_of(SQUID, hex))


def _best_in_halves(worth: Worth, pawns: i64) -> i64:
    return (worth.each[worth.best_one(pawns)] + 2) // 5 if pawns else i64(0)
