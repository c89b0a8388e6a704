"""The game as the core sees it: for each phase, who acts, what they may do, and what follows."""

from mypy_extensions import i64

from skerry.core.native.bits import bit
from skerry.core.native.state import CHANCE, NOBODY, Moves
from skerry.games.survive.rules.actions import act, finish_flip, list_actions, list_free_moves, make_free_move
from skerry.games.survive.rules.boats import embark, list_builders, list_moorings, name_builder, place_boat
from skerry.games.survive.rules.hands import play_tile
from skerry.games.survive.rules.hazards import kill
from skerry.games.survive.rules.hunt import within_squids_reach
from skerry.games.survive.rules.island import (
    count,
    go_on,
    launch_boat,
    let_strike,
    offer_free_moves,
    place_squid,
    repel,
    roll_creature,
    roll_power,
    sink,
    turn_back,
)
from skerry.games.survive.rules.moves import (
    BACK,
    CREATURE,
    END,
    PICK,
    PLAY,
    ROLL,
    encode,
    subject_of,
    target_of,
)
from skerry.games.survive.rules.pawns import list_for_each
from skerry.games.survive.rules.pieces import (
    BACKS,
    DEAD,
    DOLPHIN_TILE,
    FIGURES,
    NUMBER_DIE,
    RED_FACES,
    REPEL_TILES,
    SAVED,
    SQUID,
)
from skerry.games.survive.rules.sinking import list_lairs, list_sinkings
from skerry.games.survive.rules.table import (
    ACTING,
    CHOOSING_TILE,
    COUNTING,
    DRAWING_TILE,
    FLIPPING,
    NAMING_BUILDERS,
    NAMING_CREW,
    NAMING_VICTIM,
    OFFERING_DOLPHIN,
    OFFERING_MOVES,
    OFFERING_REPEL,
    OVER,
    PLACING_BOATS,
    PLACING_SQUID,
    ROLLING_CREATURE,
    ROLLING_POWER,
    TURNING_BACK,
    Table,
)
from skerry.games.survive.rules.values import list_values, points


class Survive(Table):
    def actor(self) -> i64:
        if self.phase >= FLIPPING:
            return NOBODY if self.phase == OVER else CHANCE
        return i64(0) if self.phase == PLACING_BOATS else self.mover()

    def list_moves(self, out: Moves) -> None:
        out.clear()
        if self.phase == ACTING:
            list_actions(self, out)
        elif self.phase >= FLIPPING:
            _list_outcomes(self, out)
        elif self.phase >= OFFERING_DOLPHIN:
            _list_offer(self, out)
        else:
            _list_duties(self, out)

    def apply(self, move: i64) -> None:
        if self.phase == ACTING:
            _apply_action(self, move)
        elif self.phase >= FLIPPING:
            _apply_outcome(self, move)
        elif self.phase >= OFFERING_DOLPHIN:
            _answer_offer(self, move)
        else:
            _do_duty(self, move)

    def copy(self) -> "Survive":
        twin = Survive(
            self.settings,
            self.hexes[:],
            self.crowds[:],
            self.where[:],
            self.values[:],
            self.tiles_left[:],
            self.backs[:],
            self.hands[:],
        )
        twin.copy_numbers(self)
        return twin

    def at_turn_start(self) -> bool:
        if self.phase == ACTING:
            return self.actions_used + self.extra_used == 0 and not self.tile_played
        return self.phase == PLACING_BOATS or self.phase >= COUNTING

    def winners(self) -> i64:
        """S34: every seat wins if the saved are worth more than the dead. A tie is no win."""
        return bit(self.players) - 1 if points(self, SAVED) > points(self, DEAD) else 0


def _apply_action(table: Table, move: i64) -> None:
    if move == END:
        table.emit("end", table.mover(), table.extra_used)
        table.close_follow_up()
        table.phase = ROLLING_POWER
        return
    act(table, move)
    if not table.on_board:
        go_on(table)


def _list_duties(table: Table, out: Moves) -> None:
    """What the seat must name, with no way to decline."""
    if table.phase == CHOOSING_TILE:
        list_sinkings(table, out)
    elif table.phase == PLACING_BOATS:
        list_moorings(table, out)
    elif table.phase == NAMING_BUILDERS:
        list_builders(table, out)
    elif table.phase == NAMING_CREW:
        list_for_each(PICK, table.swimmers(table.focus), out)
    elif table.phase == PLACING_SQUID:
        list_lairs(table, out)
    elif table.phase == NAMING_VICTIM:
        list_for_each(PICK, within_squids_reach(table, table.focus), out)


def _do_duty(table: Table, move: i64) -> None:
    if table.phase == CHOOSING_TILE:
        sink(table, target_of(move))
    elif table.phase == PLACING_BOATS:
        place_boat(table, target_of(move))
        if table.boats_to_place == 0:
            go_on(table)
    elif table.phase == NAMING_BUILDERS:
        if name_builder(table, subject_of(move)):
            launch_boat(table, table.focus)
    elif table.phase == NAMING_CREW:
        embark(table, subject_of(move))
        if not table.has_free_seat(table.focus):
            go_on(table)
    elif table.phase == PLACING_SQUID:
        place_squid(table, target_of(move))
    elif table.phase == NAMING_VICTIM:
        kill(table, bit(subject_of(move)), SQUID)
        go_on(table)


def _list_offer(table: Table, out: Moves) -> None:
    """S20: the moves on offer, and `end` to decline or stop."""
    out.add(END)
    if table.phase == OFFERING_MOVES:
        list_free_moves(table, out)
    elif table.phase == OFFERING_REPEL:
        out.add(encode(PLAY, REPEL_TILES + table.subject, 0, 0))
    else:
        out.add(encode(PLAY, DOLPHIN_TILE, 0, 0))


def _answer_offer(table: Table, move: i64) -> None:
    if move == END:
        table.emit("decline", table.mover())
        if table.phase == OFFERING_REPEL:
            let_strike(table)
        else:
            go_on(table)
    elif table.phase == OFFERING_REPEL:
        repel(table)
    elif table.phase == OFFERING_DOLPHIN:
        play_tile(table, move)
        offer_free_moves(table)
    else:
        make_free_move(table, move)
        offer_free_moves(table)


def _list_outcomes(table: Table, out: Moves) -> None:
    if table.phase == FLIPPING or table.phase == COUNTING:
        list_values(table, table.subject, out)
    elif table.phase == ROLLING_POWER:
        for number in range(len(NUMBER_DIE)):
            out.add_outcome(encode(ROLL, number, 0, 0), NUMBER_DIE[number])
    elif table.phase == DRAWING_TILE:
        list_sinkings(table, out)
    elif table.phase == TURNING_BACK:
        for back in range(i64(BACKS)):
            out.add_outcome(encode(BACK, back, 0, 0), table.unseen(table.subject, back))
    elif table.phase == ROLLING_CREATURE:
        for face in range(i64(RED_FACES if table.dice_rolled else FIGURES)):
            out.add_outcome(encode(CREATURE, face, 0, 0), 1)


def _apply_outcome(table: Table, move: i64) -> None:
    if table.phase == ROLLING_POWER:
        roll_power(table, subject_of(move))
    elif table.phase == DRAWING_TILE:
        sink(table, target_of(move))
    elif table.phase == TURNING_BACK:
        turn_back(table, subject_of(move))
    elif table.phase == ROLLING_CREATURE:
        roll_creature(table, subject_of(move))
    else:
        pawn, value = subject_of(move), target_of(move)
        table.emit("value", pawn, value, table.where[pawn])
        table.turn_up(pawn, value)
        if table.phase == FLIPPING:
            finish_flip(table, value)
        else:
            count(table)
