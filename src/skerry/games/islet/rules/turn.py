"""The end of a turn (I5), and of a game of two to four players (I15, I16)."""

from typing import Final

from mypy_extensions import i64

from skerry.games.islet.rules.grid import NOWHERE
from skerry.games.islet.rules.table import NEVER, OPENING, OVER, Table

IDLE_ROUNDS: Final = 10


def last_turn_of_round(table: Table) -> i64:
    """I4: seat 0 opens every round."""
    return table.turn + table.players - 1 - table.mover


def trigger_end(table: Table, cause: str, last_turn: i64) -> None:
    """I15: of two ends, the earlier holds. It is noted when the turn is complete."""
    table.ending = last_turn
    table.emit(cause, table.mover, 1 if last_turn < table.last_turn else 0)


def standstill_turns(table: Table) -> i64:
    """I16: this many turns in a row with no tile placed and no egg laid end the game."""
    return IDLE_ROUNDS * table.players


def complete_turn(table: Table) -> None:
    """I5: the seat's tipped eggs stand up, and the next seat plays unless the game is over."""
    table.seat.tipped = 0
    table.idle = 0 if table.busy or table.settings.solo else table.idle + 1
    table.last_turn = min(table.last_turn, table.ending)
    table.last_placed = NOWHERE
    table.busy = False
    table.ending = NEVER
    table.turn += 1
    open_turn(table)


def open_turn(table: Table) -> None:
    """Give the turn to its seat; or end the game, past its last turn (I15) or at a standstill (I16)."""
    table.give_turn_to((table.turn - 1) % table.players)
    if table.turn > table.last_turn:
        table.phase = OVER
        table.emit("finish")
    elif table.idle >= standstill_turns(table):
        table.phase = OVER
        table.emit("standstill", table.idle)
    else:
        table.phase = OPENING
