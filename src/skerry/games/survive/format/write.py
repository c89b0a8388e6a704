"""Writes a table as a position, a view or a result."""

from typing import cast

from skerry.core.io.fields import Json
from skerry.core.native.bits import has, listed
from skerry.games.survive.format.ids import PHASE_NAMES, whereabouts
from skerry.games.survive.format.options import write_options
from skerry.games.survive.format.view import PENDING_NUMBERS, PawnView, Pending, Position, View
from skerry.games.survive.rules import pieces
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.pieces import (
    ABSENT,
    BACK_NAMES,
    BEACH,
    DEAD,
    PAWN_NAMES,
    SAVED,
    TERRAIN_NAMES,
    TERRAINS,
)
from skerry.games.survive.rules.table import WAITING, Table
from skerry.games.survive.rules.values import points


def write_position(table: Table) -> Position:
    position: Position = {
        "game": "survive",
        "options": write_options(table.settings),
        "turn": table.turn,
        "boats_to_place": table.boats_to_place,
        "tiles": {NAMES[hex]: TERRAIN_NAMES[table.terrain(hex)] for hex in table.tiles()},
        "backs": {TERRAIN_NAMES[terrain]: _backs(table, terrain) for terrain in range(BEACH, TERRAINS)},
        "pawns": _pawns(table),
        "boats": _hexes(table, pieces.BOAT),
        "serpents": _hexes(table, pieces.SERPENT),
        "sharks": _hexes(table, pieces.SHARK),
        "whales": _hexes(table, pieces.WHALE),
        "squids": _hexes(table, pieces.SQUID),
        "dolphins": _hexes(table, pieces.DOLPHIN),
        "whirlpools": [NAMES[hex] for hex in table.whirlpools()],
        "hands": [_hand(table, seat) for seat in range(table.players)],
    }
    if not table.at_turn_start():
        position["pending"] = _pending(table)
    return position


def write_view(table: Table, seat: int | None) -> View:
    """A table holds nothing face down, and hands are shared (S19), so every seat may know all of it."""
    return {**write_position(table), "seat": seat}


def write_result(table: Table) -> Json:
    return {"winners": listed(table.winners()), "saved": points(table, SAVED), "dead": points(table, DEAD)}


def _hexes(table: Table, figure: int) -> list[str]:
    return [NAMES[hex] for hex in table.hexes_of(figure)]


def _pending(table: Table) -> Pending:
    numbers = {name: getattr(table, name) for name in PENDING_NUMBERS}
    return cast(Pending, {"phase": PHASE_NAMES[table.phase], **numbers, "waiting": table.hexes_of(WAITING)})


def _backs(table: Table, terrain: int) -> dict[str, int]:
    return {name: count for back, name in enumerate(BACK_NAMES) if (count := table.unseen(terrain, back))}


def _pawns(table: Table) -> dict[str, PawnView]:
    aboard = table.aboard
    return {
        name: {"at": whereabouts(where), "aboard": has(aboard, pawn), "value": value or None}
        for pawn, (name, where, value) in enumerate(zip(PAWN_NAMES, table.where, table.values, strict=True))
        if where != ABSENT
    }


def _hand(table: Table, seat: int) -> list[str]:
    return sorted(name for back, name in enumerate(BACK_NAMES) for _ in range(table.held(seat, back)))
