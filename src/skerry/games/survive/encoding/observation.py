"""A table as bytes. `SPACES` names them. A table holds nothing face down, so all of it is in every view."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import has, size
from skerry.core.native.episode import ByteWriter, Encoding
from skerry.core.native.state import Move, SeatIndex, State
from skerry.core.vec import vec
from skerry.games.survive.encoding.actions import word_of
from skerry.games.survive.rules.board import COORDINATES, HEXES
from skerry.games.survive.rules.moves import RESCUE, target_of, verb_of
from skerry.games.survive.rules.pieces import (
    BACKS,
    BEACH,
    DEAD,
    FIGURES,
    PAWNS,
    SAVED,
    TERRAINS,
    Pawn,
    goes_to_hand,
)
from skerry.games.survive.rules.table import (
    ANYWHERE,
    DRAGS,
    FLIPPING,
    FLIPS,
    NAMING_BUILDERS,
    NAMING_CREW,
    NAMING_VICTIM,
    OFFERING_REPEL,
    OVER,
    PLACING_SQUID,
    WAITING,
    Table,
)
from skerry.games.survive.rules.values import points

_LEFTMOST: Final = min(x for x, _ in COORDINATES)
_COLUMNS: Final = vec[i64]([x - _LEFTMOST for x, _ in COORDINATES])
_ROWS: Final = vec[i64]([row for _, row in COORDINATES])
_PLACES: Final = 3
_TURN_NUMBERS: Final = 7


@final
class SurviveEncoding(Encoding):
    def word(self, move: Move, place: i64) -> i64:
        return word_of(move, place)

    def observe(self, state: State, seat: SeatIndex, out: ByteWriter) -> None:
        assert isinstance(state, Table)
        _write_hexes(state, out)
        for pawn in range(i64(PAWNS)):
            _write_pawn(state, pawn, out)
        _write_backs(state, out)
        out.put(state.turn)
        out.flag(state.actor() == seat)
        out.put(state.boats_to_place)
        if state.phase == OVER:  # Its view says nothing of the turn that was under way.
            out.zeros(FLIPPING + FLIPS + _TURN_NUMBERS)
        else:
            _write_turn(state, out)

    def earned(self, state: State, seat: SeatIndex) -> i64:
        """A pawn that is saved face down earns its points at the count."""
        assert isinstance(state, Table)
        return points(state, SAVED)


def _write_hexes(table: Table, out: ByteWriter) -> None:
    focus, drag_target = _focus(table), _drag_target(table)
    playing = table.phase != OVER
    for hex in range(i64(HEXES)):
        out.one_of(TERRAINS - BEACH, table.terrain(hex) - BEACH)
        out.flag(table.is_whirlpool(hex))
        out.flag(table.by_whirlpool(hex))
        for figure in range(i64(FIGURES)):
            out.put(table.count(figure, hex))
        out.put(table.count(WAITING, hex) if playing else i64(0))
        out.put(size(table.swimmers(hex)))
        out.put(size(table.crew(hex)))
        out.flag(hex == focus)
        out.flag(playing and hex == table.follow_hex)
        out.flag(playing and hex == drag_target)


def _focus(table: Table) -> i64:
    phase = table.phase
    naming = phase == NAMING_BUILDERS or phase == NAMING_CREW or phase == NAMING_VICTIM
    return table.focus if naming or phase == PLACING_SQUID or phase == OFFERING_REPEL else i64(ANYWHERE)


def _drag_target(table: Table) -> i64:
    dragging = table.follow_up == DRAGS and verb_of(table.lead) != RESCUE
    return target_of(table.lead) if dragging else i64(ANYWHERE)


def _write_pawn(table: Table, pawn: Pawn, out: ByteWriter) -> None:
    where, on_board = table.where[pawn], has(table.on_board, pawn)
    if on_board:
        out.put(_COLUMNS[where])
        out.put(_ROWS[where])
        out.one_of(_PLACES, table.place_of(pawn))
    else:
        out.zeros(2 + _PLACES)
    out.flag(where == SAVED)
    out.flag(where == DEAD)
    out.put(table.values[pawn])
    out.flag(on_board and has(table.have_swum, pawn))
    out.flag(table.phase == NAMING_BUILDERS and has(table.builders, pawn))
    out.flag(on_board and pawn == table.rider)


def _write_backs(table: Table, out: ByteWriter) -> None:
    """S19: any seat may play a tile from any hand, so the hands are added up."""
    for back in range(i64(BACKS)):
        for terrain in range(BEACH, i64(TERRAINS)):
            out.put(table.unseen(terrain, back))
        held: i64 = 0
        if goes_to_hand(back):
            for seat in range(table.players):
                held += table.held(seat, back)
        out.put(held)


def _write_turn(table: Table, out: ByteWriter) -> None:
    out.one_of(FLIPPING, table.phase)
    out.one_of(FLIPS, table.follow_up - DRAGS)
    out.put(table.free_moves)
    out.put(table.settings.actions - table.actions_used)
    out.put(table.extra_used)
    out.flag(table.tile_played)
    out.put(table.power)
    out.put(table.sunk)
    out.put(table.dice_rolled)
