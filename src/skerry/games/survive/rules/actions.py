"""S10 and S11: the players' phase, its paid moves and its free ones."""

from mypy_extensions import i64

from skerry.core.native.bits import has, lowest, rest
from skerry.core.native.state import Move, Moves
from skerry.games.survive.rules.boats import list_builds, list_sails, sail, sail_free
from skerry.games.survive.rules.dolphins import get_off, list_rides, ride
from skerry.games.survive.rules.hands import has_action, list_plays, play_tile, spend_action
from skerry.games.survive.rules.moves import (
    BOARD,
    BUILD,
    DRAG,
    END,
    FLIP,
    PLAY,
    RESCUE,
    RIDE,
    SAIL,
    source_of,
    subject_of,
    target_of,
    verb_of,
)
from skerry.games.survive.rules.pawns import (
    drag,
    has_sea_move,
    list_drags,
    list_for_each,
    list_pawn_moves,
    list_ways_out_of_water,
    move_pawn,
    near_free_seats,
)
from skerry.games.survive.rules.pieces import NO_PAWN, Pawn
from skerry.games.survive.rules.table import (
    ANYWHERE,
    DRAGS,
    FLIPPING,
    FLIPS,
    NAMING_BUILDERS,
    RIDES,
    SAILS,
    Table,
)
from skerry.games.survive.rules.values import face_down_near


def list_actions(table: Table, out: Moves) -> None:
    """S11: free moves are offered beside the ordinary ones, even when no action is left."""
    out.add(END)
    list_plays(table, out)
    if not has_action(table):
        list_free_moves(table, out)
        return
    list_paid_moves(table, out)
    # The other free moves are also ordinary ones, and so are listed already.
    list_drags(table, out)
    if table.rider != NO_PAWN and not has_sea_move(table, table.rider):
        list_ways_out_of_water(table, table.rider, out)


def list_paid_moves(table: Table, out: Moves) -> None:
    pawns, boarders = table.on_board, near_free_seats(table)
    while pawns:
        pawn = lowest(pawns)
        list_pawn_moves(table, pawn, out, has(boarders, pawn))
        pawns = rest(pawns)
    list_sails(table, ANYWHERE, True, out)
    list_rides(table, ANYWHERE, out)
    list_for_each(FLIP, table.on_board & ~table.face_up, out)
    list_builds(table, out)


def list_free_moves(table: Table, out: Moves) -> None:
    """The moves that fit the open follow-up."""
    if table.follow_up == DRAGS:
        list_drags(table, out)
    elif table.follow_up == FLIPS:
        list_for_each(FLIP, face_down_near(table, table.follow_hex), out)
    elif table.follow_up == SAILS:
        list_sails(table, table.follow_hex, table.power == 0, out)  # S31: the die sails empty boats only.
    elif table.follow_up == RIDES:
        if table.free_moves:
            list_rides(table, table.follow_hex, out)
        if table.rider != NO_PAWN:
            list_ways_out_of_water(table, table.rider, out)


def is_free(table: Table, move: Move) -> bool:
    """S11: whether a move that is otherwise possible fits the open follow-up."""
    verb = verb_of(move)
    if table.follow_up == RIDES:
        if verb == RIDE:
            from_hex_reached = table.follow_hex == ANYWHERE or table.follow_hex == source_of(move)
            return table.free_moves > 0 and from_hex_reached
        gets_off = verb == RESCUE or (verb == BOARD and target_of(move) == table.follow_hex)
        return gets_off and subject_of(move) == table.rider
    if table.follow_up == FLIPS:
        return verb == FLIP and has(face_down_near(table, table.follow_hex), subject_of(move))
    return verb == DRAG or (verb == SAIL and table.follow_up == SAILS)


def act(table: Table, move: Move) -> None:
    """S11: a move that fits the open follow-up is free; any other closes it."""
    if is_free(table, move):
        make_free_move(table, move)
        return
    table.close_follow_up()
    verb = verb_of(move)
    if verb == PLAY:
        play_tile(table, move)
        return
    spend_action(table)
    if verb == SAIL:
        sail(table, source_of(move), target_of(move))
    elif verb == RIDE:
        ride(table, move, 1)
    elif verb == FLIP:
        _flip(table, subject_of(move))
    elif verb == BUILD:
        table.emit("build", target_of(move))
        table.phase, table.focus = NAMING_BUILDERS, target_of(move)
    else:
        move_pawn(table, move)


def make_free_move(table: Table, move: Move) -> None:
    verb = verb_of(move)
    if verb == DRAG:
        drag(table, subject_of(move))
    elif verb == SAIL:
        sail_free(table, source_of(move), target_of(move))
    elif verb == RIDE:
        ride(table, move, table.free_moves - 1)
    elif verb == FLIP:
        _flip(table, subject_of(move))
    else:
        get_off(table, move)


def _flip(table: Table, pawn: Pawn) -> None:
    table.emit("flip", pawn, table.where[pawn])
    table.close_follow_up()
    table.phase, table.subject = FLIPPING, pawn


def finish_flip(table: Table, value: i64) -> None:
    """S17: a value of 2 or more opens a free flip nearby. S35: with `flips = tiles`, only on a tile."""
    hex = table.where[table.subject]
    if value >= 2 and (table.is_tile(hex) or not table.settings.flips_by_tile):
        table.open_follow_up(FLIPS, 1, hex)
