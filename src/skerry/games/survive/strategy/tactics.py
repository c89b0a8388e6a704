"""What is worth trying: the legal moves, less repeats and certain death, each with the pawns it drags."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, has, lowest, rest, size
from skerry.core.native.state import Move, Moves
from skerry.core.native.strategy import STOP
from skerry.games.survive.rules.actions import is_free, list_free_moves, list_paid_moves
from skerry.games.survive.rules.board import HEXES, NUMBERS, Hex, is_landing, steps_between
from skerry.games.survive.rules.hands import has_action, may_play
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
    SWIM,
    WALK,
    encode,
    source_of,
    subject_of,
    target_of,
    verb_of,
)
from skerry.games.survive.rules.pawns import drags_of
from skerry.games.survive.rules.pieces import (
    BANISHABLE,
    BOAT,
    DOLPHIN,
    DOLPHIN_TILE,
    MOVE_TILES,
    NO_PAWN,
    SEATS_IN_A_BOAT,
    SHARK,
    WHALE,
    WIND_TILE,
    Pawn,
    PawnSet,
    colour_of,
)
from skerry.games.survive.rules.table import ACTING, FLIPS, NAMING_BUILDERS, OFFERING_MOVES, Table
from skerry.games.survive.strategy.distances import is_deadly
from skerry.games.survive.strategy.pawn_values import PawnValues

_BACKWATERS: Final = (NUMBERS["A4"], NUMBERS["M4"])  # As far from every landing as the sea goes.


class Tactics:
    def __init__(self, worth: PawnValues) -> None:
        self.worth = worth
        self.moves = Moves()
        self.picks = Moves()

    def list_for(self, table: Table, out: Moves) -> None:
        """`end` comes first, where it is listed."""
        out.clear()
        moves = self.moves
        moves.clear()
        if table.phase != ACTING and table.phase != OFFERING_MOVES:
            table.list_moves(moves)
            for index in range(moves.count):
                _alone(moves.items[index], out)
            return
        self.worth.update(table)
        list_free_moves(table, moves)
        free = moves.count
        if table.follow_up != FLIPS or free == 0:  # A free flip is never turned down.
            _alone(END, out)
            if table.phase == ACTING:
                self._list_plays(table, out)
                if has_action(table):
                    list_paid_moves(table, moves)
        for index in range(moves.count):
            move = moves.items[index]
            if index < free or not is_free(table, move):
                self._consider(table, move, index < free, out)

    def _consider(self, table: Table, move: Move, free: bool, out: Moves) -> None:
        verb = verb_of(move)
        if verb == RIDE:
            self._consider_ride(table, move, out)
        elif verb == SAIL:
            if not is_deadly(table, target_of(move), WHALE):
                _alone(move, out)
        elif verb == FLIP:
            pawn = subject_of(move)
            if not _has_earlier_twin(table, pawn) and (free or self.is_worth_flipping(table, pawn)):
                _alone(move, out)
        elif verb == BUILD:
            self._consider_building(table, move, out)
        elif free:
            _alone(move, out)
        elif not _has_earlier_twin(table, subject_of(move)) and self.is_worth_moving(table, move):
            self._list_with_followers(table, move, out)

    def is_worth_flipping(self, table: Table, pawn: Pawn) -> bool:
        """At the price of an action."""
        return True

    def is_worth_moving(self, table: Table, move: Move) -> bool:
        """Of a paid move that a pawn leads."""
        target = target_of(move)
        shielded = table.count(DOLPHIN, target) > 0
        return verb_of(move) != SWIM or shielded or not is_deadly(table, target, SHARK)

    def _list_with_followers(self, table: Table, move: Move, out: Moves) -> None:
        verb, pawn, worth = verb_of(move), subject_of(move), self.worth
        place = table.place_of(pawn)
        room = drags_of(table, pawn, place, verb)
        if verb == BOARD:
            room = min(room, SEATS_IN_A_BOAT - 1 - size(table.crew(target_of(move))))
        elif verb == SWIM and is_deadly(table, target_of(move), SHARK):
            room = 0  # The dolphin there may shield somebody else, and the dead drag nobody.
        others = table.pawns_in(table.where[pawn], place) & ~bit(pawn)
        everyone = worth.best(others, room)
        _with_drags(move, everyone, out)
        # Leave behind the pawns that are hardly worth it, or the sailors, who can tow others.
        valuable, passengers = everyone & ~worth.ones, worth.best(others & ~table.settings.sailors, room)
        if valuable != everyone:
            _with_drags(move, valuable, out)
        if passengers != everyone and passengers != valuable:
            _with_drags(move, passengers, out)
        if verb != WALK and size(valuable) > SEATS_IN_A_BOAT:
            _with_drags(move, worth.best(valuable, 1), out)
            _with_drags(move, worth.best(valuable, SEATS_IN_A_BOAT), out)

    def _consider_ride(self, table: Table, move: Move, out: Moves) -> None:
        rider, target = subject_of(move), target_of(move)
        swimmers = table.swimmers(source_of(move))
        if table.by_whirlpool(target):
            return
        if rider == NO_PAWN:
            _alone(move, out)
        elif has(
            self.worth.best(swimmers, 1) | self.worth.best(swimmers & ~table.settings.sailors, 1), rider
        ):
            out.add(move)
            outranked = is_deadly(table, target, SHARK) and table.swimmers(target) != 0  # For the shield.
            if is_landing(target) and not outranked:
                out.add(encode(RESCUE, rider, 0, 0))
            out.add(STOP)

    def _consider_building(self, table: Table, move: Move, out: Moves) -> None:
        """With the builders who are worth least."""
        trial = table.copy()
        assert isinstance(trial, Table)
        trial.apply(move)
        out.add(move)
        while trial.phase == NAMING_BUILDERS:
            trial.list_moves(self.picks)
            pick = self.picks.items[0]
            for index in range(self.picks.count):
                if self.worth.each[subject_of(self.picks.items[index])] < self.worth.each[subject_of(pick)]:
                    pick = self.picks.items[index]
            out.add(pick)
            trial.apply(pick)
        out.add(STOP)

    def _list_plays(self, table: Table, out: Moves) -> None:
        if may_play(table, DOLPHIN_TILE, DOLPHIN):
            _alone(encode(PLAY, DOLPHIN_TILE, 0, 0), out)
        if may_play(table, WIND_TILE, BOAT):
            _alone(encode(PLAY, WIND_TILE, 0, 0), out)
        for creature in range(i64(BANISHABLE)):
            if may_play(table, MOVE_TILES + creature, creature):
                for source in range(i64(HEXES)):
                    target = _exile(table, source) if table.count(creature, source) else HEXES
                    if target < HEXES:
                        _alone(encode(PLAY, MOVE_TILES + creature, source, target), out)


def _exile(table: Table, source: Hex) -> Hex:
    """Where to send a creature: into a zone, or else to a backwater. HEXES if nowhere will do."""
    for hex in range(i64(HEXES)):
        if table.by_whirlpool(hex) and table.is_vacant_sea(hex):
            return hex
    best: i64 = HEXES
    for backwater in _BACKWATERS:
        if table.is_vacant_sea(backwater) and (
            best == HEXES or steps_between(source, backwater) > steps_between(source, best)
        ):
            best = backwater
    return best


def _has_earlier_twin(table: Table, pawn: Pawn) -> bool:
    """Whether a pawn with a lower id is like this one in every way."""
    others = table.pawns_in(table.where[pawn], table.place_of(pawn)) & (bit(pawn) - 1)
    others &= table.have_swum if has(table.have_swum, pawn) else ~table.have_swum
    while others:
        other = lowest(others)
        if colour_of(other) == colour_of(pawn) and table.values[other] == table.values[pawn]:
            return True
        others = rest(others)
    return False


def _alone(move: Move, out: Moves) -> None:
    _with_drags(move, 0, out)


def _with_drags(move: Move, followers: PawnSet, out: Moves) -> None:
    out.add(move)
    while followers:
        out.add(encode(DRAG, lowest(followers), 0, 0))
        followers = rest(followers)
    out.add(STOP)
