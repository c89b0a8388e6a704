"""Sets the inputs that are about the whole table."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import has, size
from skerry.core.vec import vec
from skerry.games.survive.rules.board import COORDINATES, Hex
from skerry.games.survive.rules.hands import has_extra_action
from skerry.games.survive.rules.options import Settings
from skerry.games.survive.rules.pieces import (
    BACKS,
    BEACH,
    COLOURS,
    DOLPHIN_TILE,
    FIGURES,
    FOREST,
    MOUNTAIN,
    PER_COLOUR,
    WIND_TILE,
    colour_of,
)
from skerry.games.survive.rules.sinking import stage
from skerry.games.survive.rules.table import (
    ANYWHERE,
    DRAWING_VICTIM,
    FLIPPING,
    FLIPS,
    NAMING_VICTIM,
    RIDES,
    ROLLING_POWER,
    SAILS,
    TURNING_BACK,
    Table,
)
from skerry.games.survive.rules.values import face_down_near
from skerry.games.survive.strategy import inputs as i
from skerry.games.survive.strategy.input_rows import InputRows
from skerry.games.survive.strategy.time_left import time_left

_FOLDED: Final = [(abs(x - 1), abs(row - 6)) for x, row in COORDINATES]  # About the board's centre.
_HEX_CLASSES: Final = vec[i64]([sorted(set(_FOLDED)).index(place) + 1 for place in _FOLDED])
_USUAL_ACTIONS: Final = 3
_USUAL_EXTRA_ACTIONS: Final = 6
_USUAL_BUILD_COST: Final = 6
_LATE_TURN: Final = 80


def hex_class(hex: Hex) -> i64:
    """From 1. A hex shares it with its mirror images."""
    return _HEX_CLASSES[hex]


def focus_of(table: Table) -> Hex:
    """The hex where something is about to happen, or ANYWHERE."""
    if table.phase == FLIPPING:
        return table.where[table.subject]
    if table.phase == TURNING_BACK:
        return table.focus
    moves_on = (table.follow_up == RIDES or table.follow_up == SAILS) and table.free_moves > 0
    return table.follow_hex if moves_on or table.follow_up == FLIPS else i64(ANYWHERE)


def is_players_phase(table: Table) -> bool:
    return table.power == 0 and table.phase != ROLLING_POWER


def describe_turn(table: Table, rows: InputRows) -> None:
    acting = is_players_phase(table)
    rows.set_table(i.TIME, time_left(table))
    # A blind squid's strike is told from any other by BLIND_SQUID.
    rows.set_table(i.PHASE, i64(NAMING_VICTIM) if table.phase == DRAWING_VICTIM else table.phase)
    rows.set_table(i.ACTIONS_LEFT, table.settings.actions - table.actions_used if acting else i64(0))
    rows.set_table(i.EXTRA_USED, i64(0) if table.power else table.extra_used)
    rows.set_flag(i.EXTRA_SPENT, acting and not has_extra_action(table))
    rows.set_table(i.POWER, table.power)
    rows.set_table(i.TO_SINK, table.power - table.sunk)
    rows.set_table(i.DICE_LEFT, stage(table) - table.dice_rolled if table.power else i64(0))
    rows.set_table(i.FREE_RIDES, table.free_moves if table.follow_up == RIDES else i64(0))
    rows.set_table(i.FREE_SAILS, table.free_moves if table.follow_up == SAILS else i64(0))
    rows.set_flag(i.FREE_FLIP, table.follow_up == FLIPS)
    rows.set_flag(i.TILE_PLAYED, table.tile_played and table.phase != ROLLING_POWER)
    rows.set_table(i.BOATS_TO_PLACE, table.boats_to_place)
    rows.set_table(i.LATENESS, (table.turn - _LATE_TURN) >> 2)
    focus, flipping = focus_of(table), table.phase == FLIPPING
    rows.set_table(i.FLIPPED, colour_of(table.subject) + 1 if flipping else i64(0))
    rows.set_table(
        i.CHAIN, size(face_down_near(table, focus)) if flipping or table.follow_up == FLIPS else i64(0)
    )
    rows.set_table(i.FOCUS_HEX, hex_class(focus) if table.phase == TURNING_BACK else i64(0))
    for tile in range(DOLPHIN_TILE, i64(BACKS)):
        held: i64 = 0
        for seat in range(table.players):
            held += table.held(seat, tile)
        rows.set_table(i.IN_HAND + tile - DOLPHIN_TILE, held)
    for figure in range(i64(FIGURES)):
        rows.set_table(i.FIGURE_COUNT + figure, table.total(figure))
    for back in range(i64(WIND_TILE + 1)):
        rows.set_table(i.UNSEEN + back, table.unseen(BEACH, back) + table.unseen(FOREST, back))


def describe_pawns(table: Table, tenths: i64, rows: InputRows) -> None:
    rows.set_table(i.ON_BOARD, size(table.on_board))
    rows.set_table(i.AT_STAKE, tenths // 40)
    rows.set_table(i.UNKNOWN, size(table.on_board & ~table.face_up))
    rows.set_table(i.ALL_SAILORS, size(table.on_board & table.settings.sailors))
    rows.set_table(i.ALL_PORTERS, size(table.on_board & table.settings.porters))


def describe_island(table: Table, rows: InputRows) -> None:
    rows.set_table(i.BEACHES, table.tiles_left[BEACH])
    rows.set_table(i.FORESTS, table.tiles_left[FOREST])
    rows.set_table(i.MOUNTAINS, table.tiles_left[MOUNTAIN])


def describe_options(settings: Settings, rows: InputRows) -> None:
    """All but `volcano`. A network that counts on the open sea leaves too many pawns to swim it."""
    rows.set_flag(i.BIAS, True)
    rows.set_flag(i.RANDOM_SINKING, settings.random_sinking)
    rows.set_flag(i.ALL_HUNT, settings.all_hunt)
    rows.set_table(i.FEWER_ACTIONS, _USUAL_ACTIONS - settings.actions)
    rows.set_table(i.MORE_ACTIONS, settings.actions - _USUAL_ACTIONS)
    rows.set_table(i.FEWER_EXTRA, _USUAL_EXTRA_ACTIONS - settings.extra_actions)
    rows.set_table(i.MORE_EXTRA, settings.extra_actions - _USUAL_EXTRA_ACTIONS)
    rows.set_flag(i.FLIPS_BY_TILE, settings.flips_by_tile)
    rows.set_flag(i.BLIND_SQUID, settings.blind_squid)
    for colour in range(i64(COLOURS)):
        rows.set_flag(i.POWERLESS + colour, not has(settings.empowered, colour * PER_COLOUR))
    rows.set_table(i.CHEAPER_BUILDING, _USUAL_BUILD_COST - settings.build_cost)
    rows.set_table(i.DEARER_BUILDING, settings.build_cost - _USUAL_BUILD_COST)
