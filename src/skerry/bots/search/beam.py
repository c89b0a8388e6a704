"""Beam search over one seat's decisions, up to the next outcome of chance or the end of its turn."""

from typing import Final

from mypy_extensions import i64

from skerry.bots.search.budget import Budget
from skerry.bots.search.shortlist import Shortlist
from skerry.core.native.rng import Rng
from skerry.core.native.state import Moves, State
from skerry.core.native.strategy import STOP, Strategy

_LOWEST: Final = -1e30


class Line:
    """A plan, or the beginning of one: the last tactic of it, and where it leads."""

    def __init__(self, earlier: "Line | None", tactic: list[int], state: State, score: float) -> None:
        self.earlier = earlier
        self.tactic = tactic
        self.state = state
        self.score = score
        self.length: i64 = len(tactic) + (earlier.length if earlier else i64(0))

    def moves(self) -> list[int]:
        return self.earlier.moves() + self.tactic if self.earlier else []


class Best:
    """The best few lines, best first. Of two that are equal, the earlier stays ahead."""

    def __init__(self, room: i64) -> None:
        self.room = room
        self.lines: list[Line] = []

    def admits(self, score: float) -> bool:
        return len(self.lines) < self.room or score > self.lines[-1].score

    def add(self, line: Line) -> None:
        low: i64 = 0
        high: i64 = len(self.lines)
        while low < high:
            middle = (low + high) >> 1
            if self.lines[middle].score >= line.score:
                low = middle + 1
            else:
                high = middle
        self.lines.insert(low, line)
        if len(self.lines) > self.room:
            self.lines.pop()

    def top_score(self) -> float:
        return self.lines[0].score if self.lines else _LOWEST


class Beam:
    def __init__(self, strategy: Strategy, budget: Budget, rng: Rng, noise: float) -> None:
        """Every score is off by up to `noise`."""
        self.strategy = strategy
        self.budget = budget
        self.rng = rng
        self.noise = noise
        self.shortlist = Shortlist(strategy, budget)
        self.tactics = Moves()
        self.seen: set[int] = set()
        self.exhaustive = False  # Whether the last search dropped nothing for want of width.

    def greedy(self, state: State) -> Line:
        """The plan that the narrowest beam finds."""
        return self.search(state, 1, 1, 1e30)[0]

    def search(self, state: State, width: i64, wanted: i64, allowance: float) -> list[Line]:
        """The best finished plans, or none if the budget's use passes `allowance` first.

        The narrowest search always gives a plan: if time runs out, the best beginning of one.
        """
        finished, frontier = Best(wanted), [Line(None, [], state, 0.0)]
        self.seen = set()
        self.exhaustive = True
        while frontier:
            unfinished = Best(width)
            for line in frontier:
                if width > 1 and self.budget.used() > allowance:
                    return []
                self._extend(line, finished, unfinished)
            self.exhaustive = self.exhaustive and len(unfinished.lines) < width
            if self._must_stop(width):
                return unfinished.lines if unfinished.top_score() > finished.top_score() else finished.lines
            hopeless = finished.top_score() - self.strategy.margin
            frontier = [line for line in unfinished.lines if line.score > hopeless]
        return finished.lines

    def _must_stop(self, width: i64) -> bool:
        return width == 1 and self.budget.out_of_time()

    def _extend(self, line: Line, finished: Best, unfinished: Best) -> None:
        strategy, tactics, seat = self.strategy, self.tactics, line.state.actor()
        self.shortlist.list_for(line.state, tactics)
        end: i64 = 0
        while end < tactics.count:
            begin, state = end, line.state.copy()
            while tactics.items[end] != STOP:
                state.apply(tactics.items[end])
                end += 1
            value = strategy.evaluate(state, seat)
            score = value - strategy.friction * float(line.length + end - begin)
            if self.noise:
                score += self.noise * self.rng.fraction()
            done = state.actor() != seat or state.turn != line.state.turn
            best = finished if done else unfinished
            if best.admits(score) and (
                self._is_new(state, value, done) or self._is_only_hope(best, finished, end)
            ):
                best.add(Line(line, [tactics.items[index] for index in range(begin, end)], state, score))
            self.budget.looked_at += 1
            end += 1
            if (finished.lines or unfinished.lines) and self._must_stop(unfinished.room):
                return

    def _is_new(self, state: State, value: float, done: bool) -> bool:
        key = self.strategy.fingerprint(state, value) * 2 + (1 if done else 0)
        if key in self.seen:
            return False
        self.seen.add(key)
        return True

    def _is_only_hope(self, best: Best, finished: Best, end: i64) -> bool:
        """Fingerprints may clash, and that must never leave the search without a plan."""
        return end + 1 == self.tactics.count and not best.lines and not finished.lines
