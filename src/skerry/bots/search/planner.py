"""The strong bot's search: ever wider beams find plans, and playouts in sampled worlds choose one."""

from typing import Final

from mypy_extensions import i64

from skerry.bots.search.beam import Beam, Line
from skerry.bots.search.budget import Budget
from skerry.core.native.playout import MAX_TURN_MOVES
from skerry.core.native.rng import Rng
from skerry.core.native.state import CHANCE, NOBODY, Moves, State
from skerry.core.native.strategy import Strategy

_WIDENING: Final = 9.0
_WIDEST: Final = 2500  # Bounds the memory that a long search takes.
_FINALISTS: Final = 12
_BEAM_SHARE: Final = 0.4  # Of the budget, when playouts follow.
_LAST_CALL: Final = 0.95  # The rest of the budget is for the step under way.
_DOUBT: Final = 3.0  # A plan's own score counts as much as this many playouts.
_FEWEST_WORLDS: Final = 2


class Finalist:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.total = line.score * _DOUBT
        self.weight = _DOUBT

    def mean(self) -> float:
        return self.total / self.weight


class Planner:
    def __init__(self, strategy: Strategy, budget: Budget, rng: Rng) -> None:
        self.strategy = strategy
        self.budget = budget
        self.rng = rng
        self.beam = Beam(strategy, budget, rng, 0.0)
        self.scratch = Moves()

    def best_line(self, state: State) -> Line:
        """The best plan for the seat that decides. Its score is the search's last word on it."""
        turns = self.strategy.lookahead(state)
        if turns == 0:
            return self.best_looking_line(state)
        return self._race(state, self._widen(state, _FINALISTS, _BEAM_SHARE), turns)

    def best_looking_line(self, state: State) -> Line:
        """The best plan by the strategy's judgement alone, with no playouts."""
        return self._widen(state, 1, _LAST_CALL)[0]

    def _widen(self, state: State, wanted: i64, allowance: float) -> list[Line]:
        """Search again and again, each time as much wider as the budget seems to allow."""
        best = self.beam.search(state, 1, wanted, allowance)
        width: i64 = 1
        cost = self.budget.used()
        while not self.beam.exhaustive and width < _WIDEST:
            began = self.budget.used()
            growth = min(_WIDENING, 0.8 * (allowance - began) / max(cost, 1e-9))
            wider: i64 = min(int(float(width) * growth), _WIDEST)
            if wider <= width:
                break
            lines = self.beam.search(state, wider, wanted, allowance)
            if lines and lines[0].score >= best[0].score:
                best = lines
            width, cost = wider, self.budget.used() - began
        return best

    def _race(self, state: State, lines: list[Line], turns: i64) -> Line:
        """Sequential halving: all play out the same worlds, and the worse half drops out at intervals."""
        finalists = [Finalist(line) for line in lines]
        worlds: i64 = 0
        cut = self._next_cut(len(finalists))
        while len(finalists) > 1 and self._try_world(state, finalists, turns):
            worlds += 1
            if worlds >= _FEWEST_WORLDS and self.budget.used() > cut and len(finalists) > 2:
                finalists = _ranked(finalists)[: (len(finalists) + 1) // 2]
                cut = self._next_cut(len(finalists))
        winner = _ranked(finalists)[0]
        winner.line.score = winner.mean()
        return winner.line

    def _next_cut(self, finalists: int) -> float:
        used = self.budget.used()
        return used + (_LAST_CALL - used) / max(1, (finalists - 1).bit_length())

    def _try_world(self, state: State, finalists: list[Finalist], turns: i64) -> bool:
        """Play every finalist out with the same luck. False, counting none, if the budget runs out."""
        seat, world = state.actor(), self.rng.word()
        scores: list[float] = []
        for finalist in finalists:
            if self.budget.used() > _LAST_CALL:
                return False
            future, luck = finalist.line.state.copy(), self.rng.branch(world)
            self.strategy.redeal(future, seat, luck)
            future = self._play_out(future, state.turn + turns, luck)
            if self.budget.out_of_time():
                return False
            scores.append(self.strategy.evaluate(future, seat))
            self.budget.looked_at += 1
        for finalist, score in zip(finalists, scores, strict=True):
            finalist.total += score
            finalist.weight += 1.0
        return True

    def _play_out(self, state: State, until_turn: i64, luck: Rng) -> State:
        steps: i64 = 0
        while state.turn < until_turn and state.actor() != NOBODY and steps < MAX_TURN_MOVES:
            if state.actor() == CHANCE:
                state.list_moves(self.scratch)
                state.apply(self.scratch.any_outcome(luck))
            elif self.budget.out_of_time():
                break
            else:
                state = self.beam.greedy(state).state
            self.budget.looked_at += 1
            steps += 1
        return state


def _ranked(finalists: list[Finalist]) -> list[Finalist]:
    return sorted(finalists, key=lambda finalist: -finalist.mean())
