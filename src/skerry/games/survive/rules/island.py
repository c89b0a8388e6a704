"""S20 to S34: the course of the island's phase, the next turn and the end.

`_next_step` is the whole sequence. A step, here or in `backs` and `creatures`, changes the table and
returns the phase that then waits for a move, or GO_ON if there is nothing to ask.
"""

from mypy_extensions import i64

from skerry.games.survive.rules.board import Hex
from skerry.games.survive.rules.creatures import hunt_with
from skerry.games.survive.rules.hazards import kill, settle
from skerry.games.survive.rules.hunt import (
    next_in_line,
)
from skerry.games.survive.rules.pieces import (
    BY_TIME,
    DEAD,
    LAST_TURN,
    NO_PAWN,
    NO_TILE,
    SAVED,
)
from skerry.games.survive.rules.sinking import clear_tile, stage, terrain_due
from skerry.games.survive.rules.table import (
    ACTING,
    ANYWHERE,
    CHOOSING_TILE,
    COUNTING,
    DRAWING_TILE,
    GO_ON,
    OVER,
    ROLLING_CREATURE,
    TURNING_BACK,
    WAITING,
    Phase,
    Table,
)
from skerry.games.survive.rules.values import next_to_count, points


def go_on(table: Table, due: Phase = GO_ON) -> None:
    """Wait in the phase that is due. If none is, take the next steps until one leaves something to ask."""
    while due == GO_ON:
        table.close_follow_up()
        due = _next_step(table)
    table.phase = due


def _next_step(table: Table) -> Phase:
    """After the players' actions and the roll for power, tiles sink (S22), then each die hunts (S26)."""
    if not table.on_board:
        return count(table)
    if table.power == 0:
        return ACTING
    if _must_sink(table):
        return DRAWING_TILE if table.settings.random_sinking else CHOOSING_TILE
    if table.total(WAITING):
        return hunt_with(table, table.subject, next_in_line(table))
    if table.dice_rolled < stage(table):
        return ROLLING_CREATURE
    return _end_turn(table)


def roll_power(table: Table, number: i64) -> Phase:
    """S21: the power is the number plus the turn's extra actions. At 0 the turn is over."""
    table.power = number + table.extra_used
    table.emit("roll", number, table.extra_used, table.power)
    if table.power == 0:
        return _end_turn(table)
    return GO_ON


def _must_sink(table: Table) -> bool:
    """S22: as many tiles sink as the power, while any remain, before any creature's die is rolled."""
    return table.dice_rolled == 0 and table.sunk < table.power and terrain_due(table) != NO_TILE


def sink(table: Table, hex: Hex) -> Phase:
    """S23: the tile's pawns become swimmers, and the hex is settled. Its back is turned next."""
    terrain = table.terrain(hex)
    table.emit("sink", hex, terrain, table.crowds[hex])
    clear_tile(table, hex)
    table.sunk += 1
    settle(table, hex)
    if not table.on_board:
        return count(table)
    table.focus, table.subject = hex, terrain
    return TURNING_BACK


def _end_turn(table: Table) -> Phase:
    """S32: the next seat plays. S33: if turn 100 ends, those left die."""
    if table.turn == LAST_TURN:
        kill(table, table.on_board, BY_TIME)
        return count(table)
    table.turn += 1
    table.focus, table.subject = ANYWHERE, 0
    table.actions_used = table.extra_used = table.have_swum = 0
    table.power = table.sunk = table.dice_rolled = 0
    table.lead = table.lead_place = 0
    table.tile_played = False
    table.emit("turn", table.turn, table.mover())
    return ACTING


def count(table: Table) -> Phase:
    """S33: the game ends as soon as no pawn is on the board. S34: the face-down ones are then turned."""
    if table.phase != COUNTING:
        table.emit("count")
    table.subject = next_to_count(table)
    if table.subject != NO_PAWN:
        return COUNTING
    table.emit("over", points(table, SAVED), points(table, DEAD))
    return OVER
