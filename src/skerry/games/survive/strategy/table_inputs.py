"""Sets the inputs that are about the whole table."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import size
from skerry.core.vec import vec
from skerry.games.survive.rules.board import COORDINATES
from skerry.games.survive.rules.hands import has_extra_action
from skerry.games.survive.rules.pieces import (
    BACKS,
    BEACH,
    BLUES,
    DOLPHIN_TILE,
    FIGURES,
    FOREST,
    MOUNTAIN,
    WIND_TILE,
    YELLOWS,
    colour_of,
)
from skerry.games.survive.rules.sinking import stage
from skerry.games.survive.rules.table import (
    ANYWHERE,
    FLIPPING,
    FLIPS,
    RIDES,
    ROLLING_POWER,
    SAILS,
    TURNING_BACK,
    Settings,
    Table,
)
from skerry.games.survive.rules.values import face_down_near
from skerry.games.survive.strategy import inputs as i
from skerry.games.survive.strategy.input_rows import InputRows
from skerry.games.survive.strategy.judge import time_left

_FOLDED: Final = [(abs(x), abs(row - 6)) for x, row in [(x - 1, row) for x, row in COORDINATES]]
_HEX_CLASSES: Final = vec[i64]([sorted(set(_FOLDED)).index(place) + 1 for place in _FOLDED])
_USUAL_ACTIONS: Final = 3
_USUAL_EXTRA_ACTIONS: Final = 6
_LATE_TURN: Final = 80


def hex_class(hex: i64) -> i64:
    """From 1. A hex shares it with its mirror images."""
    return _HEX_CLASSES[hex]


def focus_of(table: Table) -> i64:
    """The hex where something is about to happen, or ANYWHERE."""
    if table.phase == FLIPPING:
        return table.where[table.subject]
    if table.phase == TURNING_BACK:
        return table.focus
    moves_on = (table.follow_up == RIDES or table.follow_up == SAILS) and table.free_moves > 0
    return table.follow_hex if moves_on or table.follow_up == FLIPS else i64(ANYWHERE)


def describe_turn(table: Table, rows: InputRows) -> None:
    acting = table.power == 0 and table.phase != ROLLING_POWER
    rows.table(i.TIME, time_left(table))
    rows.table(i.PHASE, table.phase)
    rows.table(i.ACTIONS_LEFT, table.settings.actions - table.actions_used if acting else i64(0))
    rows.table(i.EXTRA_USED, i64(0) if table.power else table.extra_used)
    rows.flag(i.EXTRA_SPENT, acting and not has_extra_action(table))
    rows.table(i.POWER, table.power)
    rows.table(i.TO_SINK, table.power - table.sunk)
    rows.table(i.DICE_LEFT, stage(table) - table.dice_rolled if table.power else i64(0))
    rows.table(i.FREE_RIDES, table.free_moves if table.follow_up == RIDES else i64(0))
    rows.table(i.FREE_SAILS, table.free_moves if table.follow_up == SAILS else i64(0))
    rows.flag(i.FREE_FLIP, table.follow_up == FLIPS)
    rows.flag(i.TILE_PLAYED, table.tile_played and table.phase != ROLLING_POWER)
    rows.table(i.BOATS_TO_PLACE, table.boats_to_place)
    rows.table(i.LATENESS, (table.turn - _LATE_TURN) >> 2)
    focus, flipping = focus_of(table), table.phase == FLIPPING
    rows.table(i.FLIPPED, colour_of(table.subject) + 1 if flipping else i64(0))
    rows.table(
        i.CHAIN, size(face_down_near(table, focus)) if flipping or table.follow_up == FLIPS else i64(0)
    )
    rows.table(i.FOCUS_HEX, hex_class(focus) if table.phase == TURNING_BACK else i64(0))
    for tile in range(DOLPHIN_TILE, i64(BACKS)):
        held: i64 = 0
        for seat in range(table.players):
            held += table.held(seat, tile)
        rows.table(i.IN_HAND + tile - DOLPHIN_TILE, held)
    for figure in range(i64(FIGURES)):
        rows.table(i.FIGURE_COUNT + figure, table.total(figure))
    for back in range(i64(WIND_TILE + 1)):
        rows.table(i.UNSEEN + back, table.unseen(BEACH, back) + table.unseen(FOREST, back))


def describe_pawns(table: Table, tenths: i64, rows: InputRows) -> None:
    rows.table(i.ON_BOARD, size(table.on_board))
    rows.table(i.AT_STAKE, tenths // 40)
    rows.table(i.UNKNOWN, size(table.on_board & ~table.face_up))
    rows.table(i.SAILORS, size(table.on_board & BLUES))
    rows.table(i.PORTERS, size(table.on_board & YELLOWS))


def describe_island(table: Table, rows: InputRows) -> None:
    rows.table(i.BEACHES, table.tiles_left[BEACH])
    rows.table(i.FORESTS, table.tiles_left[FOREST])
    rows.table(i.MOUNTAINS, table.tiles_left[MOUNTAIN])


def describe_options(settings: Settings, rows: InputRows) -> None:
    rows.flag(i.BIAS, True)
    rows.flag(i.RANDOM_SINKING, settings.random_sinking)
    rows.flag(i.ALL_HUNT, settings.all_hunt)
    rows.flag(i.NO_VOLCANO, not settings.volcano_ends)
    rows.table(i.FEWER_ACTIONS, _USUAL_ACTIONS - settings.actions)
    rows.table(i.MORE_ACTIONS, settings.actions - _USUAL_ACTIONS)
    rows.table(i.FEWER_EXTRA, _USUAL_EXTRA_ACTIONS - settings.extra_actions)
    rows.table(i.MORE_EXTRA, settings.extra_actions - _USUAL_EXTRA_ACTIONS)
