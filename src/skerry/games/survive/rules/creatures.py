"""S26 to S31: playing out a creature's die. Each step returns what is due next: see `island`."""

from skerry.core.native.bits import bit
from skerry.core.native.state import Moves
from skerry.games.survive.rules.actions import list_free_moves
from skerry.games.survive.rules.board import Hex
from skerry.games.survive.rules.hands import NO_HOLDER, discard, holder
from skerry.games.survive.rules.hazards import kill, settle
from skerry.games.survive.rules.hunt import (
    NO_WAY,
    distances_to_prey,
    is_prey,
    line_up,
    nearest_hunter,
    pursue,
)
from skerry.games.survive.rules.pieces import (
    BOAT,
    DOLPHIN,
    REPEL_TILES,
    SERPENT,
    SQUID,
    Figure,
    Pawn,
)
from skerry.games.survive.rules.table import (
    ANYWHERE,
    DRAWING_VICTIM,
    GO_ON,
    NAMING_VICTIM,
    OFFERING_MOVES,
    OFFERING_REPEL,
    RIDES,
    SAILS,
    Phase,
    Table,
)


def roll_creature(table: Table, face: Figure) -> Phase:
    """S26: each die is played out before the next is rolled. S31: two faces are friendly."""
    table.emit("creature", face, table.dice_rolled, table.power)
    table.dice_rolled += 1
    table.subject = face
    if face == DOLPHIN or face == BOAT:
        table.open_follow_up(RIDES if face == DOLPHIN else SAILS, table.power, ANYWHERE)
        return offer_free_moves(table)
    if not table.total(face):
        table.emit("no-hunter", face)
        return GO_ON
    if table.settings.all_hunt:
        line_up(table, face)
        return GO_ON
    return hunt_with(table, face, ANYWHERE)


def offer_free_moves(table: Table) -> Phase:
    """S20: an offer that has no move but `end` left is skipped."""
    moves = Moves()
    list_free_moves(table, moves)
    return OFFERING_MOVES if moves.count and table.on_board else GO_ON


def hunt_with(table: Table, creature: Figure, start: Hex) -> Phase:
    """S28: the figure at `start` hunts, or the nearest to prey. One with no way to any stays put."""
    distances = distances_to_prey(table, creature, start)
    if start == ANYWHERE:
        start = nearest_hunter(table, creature, distances)
    if start == ANYWHERE or distances[start] == NO_WAY:
        table.emit("no-prey", creature, start)
        return GO_ON
    return arrive(table, creature, pursue(table, creature, start, distances))


def arrive(table: Table, creature: Figure, hex: Hex) -> Phase:
    """S29: a squid on its prey takes a pawn. S30: a shark or a whale on its prey may be repelled."""
    table.focus, table.subject = hex, creature
    strikes = not table.by_whirlpool(hex) and is_prey(table, creature, hex)
    if strikes and creature == SQUID:
        if table.settings.blind_squid and table.crew(hex):  # S35: one of a crew, by chance.
            return DRAWING_VICTIM
        return NAMING_VICTIM
    if strikes and creature != SERPENT and holder(table, REPEL_TILES + creature) != NO_HOLDER:
        return OFFERING_REPEL
    let_strike(table)
    return GO_ON


def let_strike(table: Table) -> None:
    settle(table, table.focus)


def take_victim(table: Table, pawn: Pawn) -> None:
    """S29: a squid kills one pawn within its reach, which the players name or (S35) chance draws."""
    kill(table, bit(pawn), SQUID)


def repel(table: Table) -> None:
    """S30: it is free, and is not the turn's tile. The figure leaves the game before it strikes."""
    discard(table, REPEL_TILES + table.subject)
    table.emit("repel", table.subject, table.focus)
    table.add(table.subject, table.focus, -1)
