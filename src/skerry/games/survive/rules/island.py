"""S20 to S34: the course of the island's phase, the next turn and the end.

Each function either sets the phase that waits for a move, or hands on to `go_on`.
"""

from mypy_extensions import i64

from skerry.core.native.state import Moves
from skerry.games.survive.rules.actions import list_free_moves
from skerry.games.survive.rules.board import SIDES, neighbour
from skerry.games.survive.rules.boats import launch
from skerry.games.survive.rules.hands import NO_HOLDER, discard, holder, may_play
from skerry.games.survive.rules.hazards import kill, settle
from skerry.games.survive.rules.hunt import (
    NO_WAY,
    distances_to_prey,
    is_prey,
    line_up,
    nearest_hunter,
    next_in_line,
    pursue,
)
from skerry.games.survive.rules.pieces import (
    BOAT,
    BOAT_BACK,
    BY_TIME,
    BY_VOLCANO,
    DEAD,
    DOLPHIN,
    DOLPHIN_TILE,
    LAST_TURN,
    MOST_BOATS,
    NO_PAWN,
    NO_TILE,
    REPEL_TILES,
    SAVED,
    SERPENT,
    SHARK,
    SHARK_BACK,
    SQUID,
    VOLCANO_BACK,
    WHALE,
    WHALE_BACK,
)
from skerry.games.survive.rules.sinking import clear_tile, has_lair, stage, terrain_due
from skerry.games.survive.rules.table import (
    ACTING,
    ANYWHERE,
    CHOOSING_TILE,
    COUNTING,
    DRAWING_TILE,
    NAMING_CREW,
    NAMING_VICTIM,
    OFFERING_DOLPHIN,
    OFFERING_MOVES,
    OFFERING_REPEL,
    OVER,
    PLACING_SQUID,
    RIDES,
    ROLLING_CREATURE,
    SAILS,
    TURNING_BACK,
    WAITING,
    Table,
)
from skerry.games.survive.rules.values import next_to_count, points


def go_on(table: Table) -> None:
    """Whatever was under way is done: take up the next thing that the turn has in store."""
    table.close_follow_up()
    if not table.on_board:
        count(table)
    elif table.power == 0:
        table.phase = ACTING
    elif table.total(WAITING):
        _hunt(table, table.subject, next_in_line(table))
    elif table.dice_rolled == 0 and table.sunk < table.power and terrain_due(table) != NO_TILE:  # S22
        table.phase = DRAWING_TILE if table.settings.random_sinking else CHOOSING_TILE
    elif table.dice_rolled < stage(table):  # S26
        table.phase = ROLLING_CREATURE
    else:
        _end_turn(table)


def roll_power(table: Table, number: i64) -> None:
    """S21: the power is the number plus the turn's extra actions. At 0 the turn is over."""
    table.power = number + table.extra_used
    table.emit("roll", number, table.extra_used, table.power)
    if table.power:
        go_on(table)
    else:
        _end_turn(table)


def sink(table: Table, hex: i64) -> None:
    """S23: the tile's pawns become swimmers, and the hex is settled."""
    terrain = table.terrain(hex)
    table.emit("sink", hex, terrain, table.crowds[hex])
    clear_tile(table, hex)
    table.sunk += 1
    settle(table, hex)
    if table.on_board:
        table.phase, table.focus, table.subject = TURNING_BACK, hex, terrain
    else:
        count(table)


def turn_back(table: Table, back: i64) -> None:
    """S24."""
    hex = table.focus
    table.emit("back", back, hex, table.mover())
    table.add_unseen(table.subject, back, -1)
    if back == SHARK_BACK:
        table.add(SHARK, hex, 1)
        _arrive(table, SHARK, hex)
    elif back == WHALE_BACK:
        _surface_whale(table, hex)
    elif back == BOAT_BACK and table.total(BOAT) < MOST_BOATS:
        launch_boat(table, hex)
    elif back >= DOLPHIN_TILE:
        _take_tile(table, back, hex)
    else:
        if back == BOAT_BACK:
            table.emit("no-boat")
        elif back == VOLCANO_BACK and table.settings.volcano_ends:
            kill(table, table.on_board, BY_VOLCANO)
        else:
            _open_whirlpool(table, hex)
        go_on(table)


def _surface_whale(table: Table, hex: i64) -> None:
    table.add(WHALE, hex, 1)
    settle(table, hex)
    if has_lair(table):
        table.phase = PLACING_SQUID
    else:
        table.emit("no-squid")
        go_on(table)


def place_squid(table: Table, hex: i64) -> None:
    """S24: it strikes only when rolled."""
    table.emit("squid", hex)
    table.add(SQUID, hex, 1)
    go_on(table)


def launch_boat(table: Table, hex: i64) -> None:
    if launch(table, hex):
        table.phase, table.focus = NAMING_CREW, hex
    else:
        go_on(table)


def _open_whirlpool(table: Table, hex: i64) -> None:
    table.emit("whirlpool", hex)
    table.add_whirlpool(hex)
    settle(table, hex)
    for side in range(i64(SIDES)):
        settle(table, neighbour(hex, side))


def _take_tile(table: Table, tile: i64, hex: i64) -> None:
    table.add_held(table.mover(), tile, 1)
    if tile == DOLPHIN_TILE:
        table.add(DOLPHIN, hex, 1)
        settle(table, hex)
    if tile == DOLPHIN_TILE and may_play(table, DOLPHIN_TILE, DOLPHIN):
        table.phase = OFFERING_DOLPHIN
    else:
        go_on(table)


def offer_free_moves(table: Table) -> None:
    """S20: an offer that has no move but `end` left is skipped."""
    moves = Moves()
    list_free_moves(table, moves)
    if moves.count and table.on_board:
        table.phase = OFFERING_MOVES
    else:
        go_on(table)


def roll_creature(table: Table, face: i64) -> None:
    """S26: each die is played out before the next is rolled. S31: two faces are friendly."""
    table.emit("creature", face, table.dice_rolled, table.power)
    table.dice_rolled += 1
    table.subject = face
    if face == DOLPHIN or face == BOAT:
        table.open_follow_up(RIDES if face == DOLPHIN else SAILS, table.power, ANYWHERE)
        offer_free_moves(table)
    elif not table.total(face):
        table.emit("no-hunter", face)
        go_on(table)
    elif table.settings.all_hunt:
        line_up(table, face)
        go_on(table)
    else:
        _hunt(table, face, ANYWHERE)


def _hunt(table: Table, creature: i64, start: i64) -> None:
    """S28: the figure at `start` hunts, or the nearest to prey. One with no way to any stays put."""
    distances = distances_to_prey(table, creature)
    if start == ANYWHERE:
        start = nearest_hunter(table, creature, distances)
    if start == ANYWHERE or distances[start] == NO_WAY:
        table.emit("no-prey", creature, start)
        go_on(table)
    else:
        _arrive(table, creature, pursue(table, creature, start, distances))


def _arrive(table: Table, creature: i64, hex: i64) -> None:
    """S29: a squid on its prey takes a pawn. S30: a shark or a whale on its prey may be repelled."""
    table.focus, table.subject = hex, creature
    strikes = not table.by_whirlpool(hex) and is_prey(table, creature, hex)
    if strikes and creature == SQUID:
        table.phase = NAMING_VICTIM
    elif strikes and creature != SERPENT and holder(table, REPEL_TILES + creature) != NO_HOLDER:
        table.phase = OFFERING_REPEL
    else:
        let_strike(table)


def let_strike(table: Table) -> None:
    settle(table, table.focus)
    go_on(table)


def repel(table: Table) -> None:
    """S30: it is free, and is not the turn's tile. The figure leaves the game before it strikes."""
    discard(table, REPEL_TILES + table.subject)
    table.emit("repel", table.subject, table.focus)
    table.add(table.subject, table.focus, -1)
    go_on(table)


def _end_turn(table: Table) -> None:
    """S32: the next seat plays. S33: if turn 100 ends, those left die."""
    if table.turn == LAST_TURN:
        kill(table, table.on_board, BY_TIME)
        count(table)
        return
    table.turn += 1
    table.phase, table.focus, table.subject = ACTING, ANYWHERE, 0
    table.actions_used = table.extra_used = table.have_swum = 0
    table.power = table.sunk = table.dice_rolled = 0
    table.lead = table.lead_place = 0
    table.tile_played = False
    table.emit("turn", table.turn, table.mover())


def count(table: Table) -> None:
    """S33: the game ends as soon as no pawn is on the board. S34: the face-down ones are then turned."""
    if table.phase != COUNTING:
        table.emit("count")
    table.phase, table.subject = COUNTING, next_to_count(table)
    if table.subject == NO_PAWN:
        table.phase = OVER
        table.emit("over", points(table, SAVED), points(table, DEAD))
