"""The game as the core sees it: for each phase, who acts, what they may do, and what follows."""

from mypy_extensions import i64

from skerry.core.native.bits import bit, lowest, rest
from skerry.core.native.state import CHANCE, NOBODY, Move, Moves
from skerry.games.survive.rules.actions import act, finish_flip, list_actions, list_free_moves, make_free_move
from skerry.games.survive.rules.backs import launch_boat, place_squid, turn_back
from skerry.games.survive.rules.boats import embark, list_builders, list_moorings, name_builder, place_boat
from skerry.games.survive.rules.creatures import (
    let_strike,
    offer_free_moves,
    repel,
    roll_creature,
    take_victim,
)
from skerry.games.survive.rules.hands import play_tile
from skerry.games.survive.rules.hunt import within_squids_reach
from skerry.games.survive.rules.island import count, go_on, roll_power, sink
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
)
from skerry.games.survive.rules.sinking import list_lairs, list_sinkings
from skerry.games.survive.rules.table import (
    ACTING,
    CHOOSING_TILE,
    COUNTING,
    DRAWING_TILE,
    DRAWING_VICTIM,
    FLIPPING,
    GO_ON,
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
    Phase,
    Table,
    is_ending,
    is_offer,
    seat_decides,
)
from skerry.games.survive.rules.values import list_values, points


class Survive(Table):
    def actor(self) -> i64:
        if not seat_decides(self.phase):
            return NOBODY if self.phase == OVER else CHANCE
        return i64(0) if self.phase == PLACING_BOATS else self.mover()

    def list_moves(self, out: Moves) -> None:
        out.clear()
        if self.phase == ACTING:
            list_actions(self, out)
        elif not seat_decides(self.phase):
            _list_outcomes(self, out)
        elif is_offer(self.phase):
            _list_offer(self, out)
        else:
            _list_required_choices(self, out)

    def apply(self, move: Move) -> None:
        if self.phase == ACTING:
            _apply_action(self, move)
        elif not seat_decides(self.phase):
            go_on(self, _apply_outcome(self, move))
        elif is_offer(self.phase):
            go_on(self, _answer_offer(self, move))
        else:
            go_on(self, _make_required_choice(self, move))

    def copy(self) -> "Survive":
        twin = Survive(
            self.settings,
            self.hexes[:],
            self.hex_sets[:],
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
        return self.phase == PLACING_BOATS or is_ending(self.phase)

    def winners(self) -> i64:
        """S34: every seat wins if the saved are worth more than the dead. A tie is no win."""
        return bit(self.players) - 1 if points(self, SAVED) > points(self, DEAD) else 0


def _apply_action(table: Table, move: Move) -> None:
    if move == END:
        table.emit("end", table.mover(), table.extra_used)
        table.close_follow_up()
        table.phase = ROLLING_POWER
        return
    act(table, move)
    if not table.on_board:
        go_on(table)


def _list_required_choices(table: Table, out: Moves) -> None:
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


def _make_required_choice(table: Table, move: Move) -> Phase:
    if table.phase == CHOOSING_TILE:
        return sink(table, target_of(move))
    if table.phase == PLACING_BOATS:
        place_boat(table, target_of(move))
        return PLACING_BOATS if table.boats_to_place else GO_ON
    if table.phase == NAMING_BUILDERS:
        if name_builder(table, subject_of(move)):
            return launch_boat(table, table.focus)
        return NAMING_BUILDERS
    if table.phase == NAMING_CREW:
        embark(table, subject_of(move))
        return NAMING_CREW if table.has_free_seat(table.focus) else GO_ON
    if table.phase == PLACING_SQUID:
        place_squid(table, target_of(move))
    elif table.phase == NAMING_VICTIM:
        take_victim(table, subject_of(move))
    return GO_ON


def _list_offer(table: Table, out: Moves) -> None:
    """S20: the moves on offer, and `end` to decline or stop."""
    out.add(END)
    if table.phase == OFFERING_MOVES:
        list_free_moves(table, out)
    elif table.phase == OFFERING_REPEL:
        out.add(encode(PLAY, REPEL_TILES + table.subject, 0, 0))
    else:
        out.add(encode(PLAY, DOLPHIN_TILE, 0, 0))


def _answer_offer(table: Table, move: Move) -> Phase:
    if move == END:
        table.emit("decline", table.mover())
        if table.phase == OFFERING_REPEL:
            let_strike(table)
        return GO_ON
    if table.phase == OFFERING_REPEL:
        repel(table)
        return GO_ON
    if table.phase == OFFERING_DOLPHIN:
        play_tile(table, move)
    else:
        make_free_move(table, move)
    return offer_free_moves(table)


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
    elif table.phase == DRAWING_VICTIM:
        crew = table.crew(table.focus)
        while crew:
            out.add_outcome(encode(PICK, lowest(crew), 0, 0), 1)
            crew = rest(crew)


def _apply_outcome(table: Table, move: Move) -> Phase:
    if table.phase == ROLLING_POWER:
        return roll_power(table, subject_of(move))
    if table.phase == DRAWING_TILE:
        return sink(table, target_of(move))
    if table.phase == TURNING_BACK:
        return turn_back(table, subject_of(move))
    if table.phase == ROLLING_CREATURE:
        return roll_creature(table, subject_of(move))
    if table.phase == DRAWING_VICTIM:
        take_victim(table, subject_of(move))
        return GO_ON
    pawn, value = subject_of(move), target_of(move)
    table.emit("value", pawn, value, table.where[pawn])
    table.turn_up(pawn, value)
    if table.phase == COUNTING:
        return count(table)
    finish_flip(table, value)
    return ACTING
