"""What the network's search tries: every tactic is valued once, and only the best are tried again."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.core.native.state import Moves
from skerry.core.native.strategy import STOP
from skerry.games.survive.rules.move import DRAG, FLIP, SWIM, source_of, subject_of, target_of, verb_of
from skerry.games.survive.rules.pieces import DOLPHIN, SHARK
from skerry.games.survive.rules.table import Table
from skerry.games.survive.strategy.chart import is_deadly
from skerry.games.survive.strategy.network_evaluator import NetworkEvaluator
from skerry.games.survive.strategy.tactics import Tactics, _alone, _has_earlier_twin

_PRIME: Final = 2_147_483_629
_MIXER: Final = 1_000_000_007
_MEMORY: Final = 8191
_THOUSANDTHS: Final = 1000.0
_TAKEN: Final = -(1 << 40)


@final
class AllTactics(Tactics):
    """Leaves out only what repeats another tactic, or is certain death."""

    def _consider(self, table: Table, move: i64, free: bool, out: Moves) -> None:
        if verb_of(move) != FLIP:
            super()._consider(table, move, free, out)
        elif not _has_earlier_twin(table, subject_of(move)):
            _alone(move, out)

    def _makes_sense(self, table: Table, move: i64) -> bool:
        target = target_of(move)
        shielded = table.count(DOLPHIN, target) > 0
        fatal = verb_of(move) == SWIM and is_deadly(table, target, SHARK) and not shielded
        return not fatal and not _has_earlier_twin(table, subject_of(move))


@final
class Shortlist:
    """A tactic gains about as much after other moves as before, unless they touch its hexes."""

    def __init__(self, evaluator: NetworkEvaluator, length: i64) -> None:
        self.evaluator = evaluator
        self.length = length
        self.tactics = AllTactics(evaluator.chart, evaluator.worth)  # Both follow the evaluator's last table.
        self.all = Moves()
        self.starts = Moves()  # Of each tactic in `all`.
        self.gains = Moves()
        self.keys = filled(_MEMORY, -1)
        self.known_gains = filled(_MEMORY, 0)

    def list_for(self, table: Table, out: Moves) -> None:
        """The first tactic, which is `end` wherever that is possible, and the best of the rest."""
        before = self.evaluator.expected_points(table)
        self.tactics.list_for(table, self.all)
        self.starts.clear()
        self.starts.add(0)
        for index in range(1, self.all.count):
            if self.all.items[index - 1] == STOP:
                self.starts.add(index)
        out.clear()
        if self.starts.count <= self.length + 1:
            for index in range(self.all.count):
                out.add(self.all.items[index])
            return
        self._recall_gains(table, before)
        self.gains.items[0] = _TAKEN
        best = self._best_left()
        # A search that is out of time tries only one tactic, so the better of these two goes first.
        leads = self._value_after(table, self.starts.items[best]) > self._value_after(table, 0)
        self._take(best if leads else i64(0), out)
        self._take(i64(0) if leads else best, out)
        for _ in range(self.length - 1):
            self._take(self._best_left(), out)

    def _best_left(self) -> i64:
        gains = self.gains.items
        best: i64 = 0
        for index in range(self.gains.count):
            if gains[index] > gains[best]:
                best = index
        return best

    def _recall_gains(self, table: Table, before: float) -> None:
        moment = _mix(
            _mix(table.face_up, table.turn << 16 | table.sunk << 8 | table.dice_rolled), table.phase
        )
        moment = _mix(moment, table.boats_to_place)
        self.gains.clear()
        for index in range(self.starts.count):
            start = self.starts.items[index]
            key = self._key(table, start, moment)
            slot = key % _MEMORY
            if self.keys[slot] != key:
                self.keys[slot] = key
                self.known_gains[slot] = int((self._value_after(table, start) - before) * _THOUSANDTHS)
            self.gains.add(self.known_gains[slot])

    def _key(self, table: Table, start: i64, moment: i64) -> i64:
        move = self.all.items[start]
        key = _mix(moment, table.crowds[target_of(move)])
        if verb_of(move) <= DRAG:
            key = _mix(key, table.where[subject_of(move)])
        else:
            key = _mix(_mix(key, table.crowds[source_of(move)]), table.free_moves)
        while self.all.items[start] != STOP:
            key = _mix(key, self.all.items[start])
            start += 1
        return key

    def _value_after(self, table: Table, start: i64) -> float:
        after = table.copy()
        assert isinstance(after, Table)
        while self.all.items[start] != STOP:
            after.apply(self.all.items[start])
            start += 1
        return self.evaluator.expected_points(after)

    def _take(self, tactic: i64, out: Moves) -> None:
        self.gains.items[tactic] = _TAKEN
        index = self.starts.items[tactic]
        while self.all.items[index] != STOP:
            out.add(self.all.items[index])
            index += 1
        out.add(STOP)


def _mix(key: i64, number: i64) -> i64:
    """It never overflows, so it is the same compiled and interpreted."""
    return (key % _PRIME * _MIXER + number) % _PRIME
