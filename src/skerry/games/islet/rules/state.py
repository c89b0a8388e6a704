"""A game of Islet between any two moves: which rules list the moves, and which one plays each."""

from typing import final

from mypy_extensions import i64

from skerry.core.native.state import CHANCE, NOBODY, Move, Moves
from skerry.games.islet.rules import explore, laying, moves, solo, walking
from skerry.games.islet.rules.scoring import winners_of
from skerry.games.islet.rules.table import (
    DISCARDING,
    DRAWING,
    EXPLORING,
    MEETING,
    MOVING,
    OPENING,
    OVER,
    RELEASING,
    REVEALING,
    SECURING,
    STARTING,
    Table,
)
from skerry.games.islet.rules.turn import complete_turn


@final
class Islet(Table):
    def actor(self) -> i64:
        if self.phase == DRAWING or self.phase == REVEALING:
            return CHANCE
        return NOBODY if self.phase == OVER else self.mover

    def list_moves(self, out: Moves) -> None:
        out.clear()
        phase = self.phase
        if phase == OPENING:
            self._list_openings(out)
        elif phase == EXPLORING:
            explore.list_further_tiles(self, out)
            out.add(moves.END)
        elif phase == DRAWING:
            explore.list_draws(self, out)
        elif phase == DISCARDING:
            explore.list_discards(self, out)
        elif phase == MOVING:
            self._list_bird_moves(out)
        elif phase == SECURING:
            laying.list_secures(self, out)
        elif phase == RELEASING:
            laying.list_releases(self, out)
        elif phase == MEETING:
            solo.list_meets(self, out)
        elif phase == REVEALING:
            solo.list_reveals(self, out)
        elif phase == STARTING:
            solo.list_starts(self, out)

    def _list_openings(self, out: Moves) -> None:
        """I5: a turn's first move says whether it is an Explore or a Move. I20: in solo, a toll does."""
        explore.list_first_tiles(self, out)
        if self.settings.solo:
            solo.list_tolls(self, out)
        else:
            self._list_bird_moves(out)

    def _list_bird_moves(self, out: Moves) -> None:
        walking.list_walks(self, out)
        if self.settings.solo:
            solo.list_jumps(self, out)
        if walking.may_rest(self):
            laying.list_lays(self, out)
            out.add(moves.END)

    def apply(self, move: Move) -> None:
        verb, detail = moves.verb_of(move), moves.detail_of(move)
        if verb == moves.PLACE:
            explore.place(self, moves.cell_of(move), detail)
        elif verb == moves.END:
            self._end()
        elif verb == moves.DRAW:
            explore.draw(self, detail)
        elif verb == moves.DISCARD:
            explore.discard(self, detail)
        elif verb == moves.WALK:
            walking.walk(self, moves.cell_of(move), detail)
        elif verb == moves.LAY:
            laying.lay(self, detail)
        elif verb == moves.SECURE:
            laying.secure(self, detail)
        elif verb == moves.RELEASE:
            laying.release(self, detail)
        else:
            self._apply_solo(move)

    def _apply_solo(self, move: Move) -> None:
        verb, detail = moves.verb_of(move), moves.detail_of(move)
        if verb == moves.TOLL:
            solo.toll_from_reserve(self, moves.tiles_tolled(move))
        elif verb == moves.TOLL_BAG:
            solo.toll_from_bag(self)
        elif verb == moves.JUMP:
            solo.jump(self, moves.cell_of(move), detail)
        elif verb == moves.MEET:
            solo.meet(self, detail)
        elif verb == moves.REVEAL:
            solo.reveal(self, detail)
        else:
            solo.start(self, moves.cell_of(move))

    def _end(self) -> None:
        """I5: `end` alone is an empty Move, which is how a seat passes."""
        if self.phase == EXPLORING:
            explore.end_explore(self)
        else:
            self.emit("pass" if self.phase == OPENING else "end", self.mover)
            complete_turn(self)

    def copy(self) -> "Islet":
        twin = Islet(self.settings, self.grid.copy(), [seat.copy() for seat in self.seats])
        twin.copy_numbers(self)
        return twin

    def at_turn_start(self) -> bool:
        return self.phase == OPENING or self.phase == STARTING or self.phase == OVER

    def winners(self) -> i64:
        return winners_of(self)
