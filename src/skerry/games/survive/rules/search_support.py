"""Survive for a program's search. Nothing is hidden, and a move is its own code."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.search_support import NO_MOVE, KeyWriter, SearchSupport
from skerry.core.native.state import Move, Moves, State
from skerry.games.survive.rules.board import HEXES
from skerry.games.survive.rules.pieces import BOAT, DOLPHIN, PAWNS
from skerry.games.survive.rules.table import (
    DRAGS,
    DRAWING_VICTIM,
    FLIPPING,
    NAMING_BUILDERS,
    NAMING_CREW,
    NAMING_VICTIM,
    OFFERING_REPEL,
    OPEN_SEA,
    TURNING_BACK,
    WAITING,
    Table,
    is_ending,
)

_PLACES: Final = list(range(1024))


@final
class SurviveSupport(SearchSupport):
    def find(self, state: State, moves: Moves, code: i64) -> Move:
        return code if moves.holds(code) else i64(NO_MOVE)

    def actions(self, state: State, moves: Moves) -> list[int]:
        """Their places. There are hundreds, and making a new number costs more than listing a move."""
        count: int = moves.count
        return _PLACES[:count] if count <= len(_PLACES) else list(range(count))

    def move_for(self, state: State, moves: Moves, action: i64) -> Move:
        return moves.items[action] if action >= 0 and action < moves.count else i64(NO_MOVE)

    def write_key(self, state: State, out: KeyWriter) -> None:
        assert isinstance(state, Table)
        out.add(state.turn)
        out.add(state.phase)
        out.add(state.boats_to_place)
        _write_pieces(state, out)
        if not is_ending(state.phase):
            _write_turn(state, out)


def _write_pieces(table: Table, out: KeyWriter) -> None:
    for hex in range(i64(HEXES)):
        scenery, craft = table.scenery(hex), table.count(BOAT, hex) + 2 * table.count(DOLPHIN, hex)
        if scenery != OPEN_SEA or craft != 0:
            out.add(hex)
            out.add(scenery)
            out.add(craft)
    out.add(HEXES)
    for pawn in range(i64(PAWNS)):
        out.add(table.where[pawn])
        out.add(table.values[pawn])
    out.add(table.aboard)
    for unseen in table.backs:
        out.add(unseen)
    for held in table.hands:
        out.add(held)


def _write_turn(table: Table, out: KeyWriter) -> None:
    """The table keeps a focus, a subject and a lead after they have served. Those are left out."""
    out.add(table.actions_used)
    out.add(table.extra_used)
    out.flag(table.tile_played)
    out.add(table.have_swum & table.on_board)
    out.add(table.power)
    out.add(table.sunk)
    out.add(table.dice_rolled)
    out.add(table.builders)
    out.add(table.follow_up)
    out.add(table.free_moves)
    out.add(table.follow_hex)
    out.add(table.rider)
    out.add(table.total(WAITING))
    if table.total(WAITING):
        for hex in table.hexes_of(WAITING):
            out.add(hex)
    if table.follow_up == DRAGS:
        out.add(table.lead)
        out.add(table.lead_place)
    phase = table.phase
    if phase in (NAMING_BUILDERS, NAMING_CREW, NAMING_VICTIM, DRAWING_VICTIM, OFFERING_REPEL, TURNING_BACK):
        out.add(table.focus)
    if phase in (FLIPPING, OFFERING_REPEL, TURNING_BACK) or table.total(WAITING) != 0:
        out.add(table.subject)
