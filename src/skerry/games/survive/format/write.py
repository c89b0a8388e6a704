"""Writes a table as a position, a view or a result."""

from skerry.core.io.fields import Json
from skerry.core.native.bits import has, listed
from skerry.games.survive.format.options import write_options
from skerry.games.survive.format.pending import write_pending
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.pieces import (
    ABSENT,
    BACK_NAMES,
    BEACH,
    BOAT,
    DEAD,
    DOLPHIN,
    PAWN_NAMES,
    SAVED,
    SERPENT,
    SHARK,
    SQUID,
    TERRAIN_NAMES,
    TERRAINS,
    WHALE,
)
from skerry.games.survive.rules.table import Table
from skerry.games.survive.rules.values import points

FIGURE_KEYS = {
    "boats": BOAT,
    "serpents": SERPENT,
    "sharks": SHARK,
    "whales": WHALE,
    "squids": SQUID,
    "dolphins": DOLPHIN,
}
PILES = {SAVED: "saved", DEAD: "dead"}


def whereabouts(where: int) -> str:
    """A hex's name, `saved` or `dead`."""
    return PILES.get(where) or NAMES[where]


def write_position(table: Table) -> Json:
    position = {
        "game": "survive",
        "options": write_options(table.settings),
        "turn": table.turn,
        "boats_to_place": table.boats_to_place,
        "tiles": {NAMES[hex]: TERRAIN_NAMES[table.terrain(hex)] for hex in table.tiles()},
        "backs": {TERRAIN_NAMES[terrain]: _backs(table, terrain) for terrain in range(BEACH, TERRAINS)},
        "pawns": _pawns(table),
        **{key: [NAMES[hex] for hex in table.hexes_of(figure)] for key, figure in FIGURE_KEYS.items()},
        "whirlpools": [NAMES[hex] for hex in table.whirlpools()],
        "hands": [_hand(table, seat) for seat in range(table.players)],
    }
    return position if table.at_turn_start() else position | {"pending": write_pending(table)}


def view(table: Table, seat: int | None) -> Json:
    """A table holds nothing face down, and hands are shared (S19), so every seat may know all of it."""
    return write_position(table) | {"seat": seat}


def result(table: Table) -> Json:
    return {"winners": listed(table.winners()), "saved": points(table, SAVED), "dead": points(table, DEAD)}


def _backs(table: Table, terrain: int) -> dict[str, int]:
    return {name: count for back, name in enumerate(BACK_NAMES) if (count := table.unseen(terrain, back))}


def _pawns(table: Table) -> Json:
    aboard = table.aboard
    return {
        name: {"at": whereabouts(where), "aboard": has(aboard, pawn), "value": value or None}
        for pawn, (name, where, value) in enumerate(zip(PAWN_NAMES, table.where, table.values, strict=True))
        if where != ABSENT
    }


def _hand(table: Table, seat: int) -> list[str]:
    return sorted(name for back, name in enumerate(BACK_NAMES) for _ in range(table.held(seat, back)))
