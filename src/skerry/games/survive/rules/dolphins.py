"""S16: a dolphin moves one hex at a time, and may take a swimmer along."""

from mypy_extensions import i64

from skerry.core.native.bits import has, lowest, rest
from skerry.core.native.state import Move, Moves
from skerry.games.survive.rules.board import HEXES, SIDES, Hex, hex_on, ring_of
from skerry.games.survive.rules.hazards import settle
from skerry.games.survive.rules.moves import RIDE, encode, source_of, subject_of, target_of
from skerry.games.survive.rules.pawns import carry
from skerry.games.survive.rules.pieces import DOLPHIN, NO_PAWN
from skerry.games.survive.rules.table import ANYWHERE, RIDES, Table


def list_rides(table: Table, source: Hex, out: Moves) -> None:
    """A dolphin goes to an adjacent sea hex, alone or with a swimmer. The source may be ANYWHERE."""
    if source != ANYWHERE:
        _list_rides_from(table, source, out)
        return
    hex = table.next_with(DOLPHIN, 0)
    while hex < HEXES:
        _list_rides_from(table, hex, out)
        hex = table.next_with(DOLPHIN, hex + 1)


def _list_rides_from(table: Table, source: Hex, out: Moves) -> None:
    ring, seas = ring_of(source), table.sea_sides(source)
    for side in range(i64(SIDES)):
        if has(seas, side):
            target = hex_on(ring, side)
            out.add(encode(RIDE, NO_PAWN, source, target))
            swimmers = table.swimmers(source)
            while swimmers:
                out.add(encode(RIDE, lowest(swimmers), source, target))
                swimmers = rest(swimmers)


def ride(table: Table, move: Move, rides_left: i64) -> None:
    """Later rides go on from the hex reached, and the rider may get off first, unless the dolphin is lost."""
    source, target, rider = source_of(move), target_of(move), subject_of(move)
    table.emit("ride", source, target, rider)
    table.shift(DOLPHIN, source, target)
    if rider != NO_PAWN:
        table.put(rider, target, False)
    settle(table, source)
    settle(table, target)
    if table.by_whirlpool(target):
        table.close_follow_up()
        return
    table.open_follow_up(RIDES, rides_left, target)
    if has(table.on_board, rider):
        table.rider = rider


def get_off(table: Table, move: Move) -> None:
    """It keeps the follow-up open, opens no drag, and neither needs nor uses a sea move."""
    carry(table, table.rider, move, table.rider)
    table.rider = NO_PAWN
