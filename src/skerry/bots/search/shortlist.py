"""Where a state has hundreds of tactics, each is valued once, and only the best are tried again."""

from typing import final

from mypy_extensions import i64

from skerry.bots.search.budget import Budget
from skerry.core.native.state import Moves, State
from skerry.core.native.strategy import STOP, Strategy


@final
class Shortlist:
    def __init__(self, strategy: Strategy, budget: Budget) -> None:
        self.strategy = strategy
        self.budget = budget
        self.gains: dict[int, float] = {}  # By `Strategy.tactic_key`.
        self.tactics = Moves()
        self.starts = Moves()  # Of each of those.

    def list_for(self, state: State, out: Moves) -> None:
        """Replace the content of `out` with the tactics that the search is to try."""
        length = self.strategy.shortlist_length(state)
        if not length:
            self.strategy.list_tactics(state, out)
            return
        self._list_all(state)
        out.clear()
        if self.starts.count <= length + 1:
            for index in range(self.starts.count):
                self._copy(self.starts.items[index], out)
        else:
            for start in self._best_starts(state, length):
                self._copy(start, out)

    def _list_all(self, state: State) -> None:
        tactics, starts = self.tactics, self.starts
        self.strategy.list_tactics(state, tactics)
        starts.clear()
        starts.add(0)
        for index in range(1, tactics.count):
            if tactics.items[index - 1] == STOP:
                starts.add(index)

    def _best_starts(self, state: State, length: i64) -> list[int]:
        """Of the first tactic and the best of the rest, best first: out of time, a search tries only one.

        Once the time is up, the tactics that are yet to be valued are left out.
        """
        strategy, starts = self.strategy, self.starts
        before = strategy.evaluate(state, state.actor())
        self.budget.looked_at += 1
        best = _Ranking()
        first_gain = self._gain(state, 0, before)
        for index in range(1, starts.count):
            start = starts.items[index]
            key = strategy.tactic_key(state, self.tactics, start)
            gain = self.gains.get(key)
            if gain is None:
                if self.budget.out_of_time():
                    break
                gain = self.gains[key] = self._gain(state, start, before)
            best.offer(start, gain, length)
        best.offer(0, first_gain, length + 1)
        return best.starts

    def _gain(self, state: State, start: i64, before: float) -> float:
        after, moves = state.copy(), self.tactics.items
        while moves[start] != STOP:
            after.apply(moves[start])
            start += 1
        self.budget.looked_at += 1
        return self.strategy.evaluate(after, state.actor()) - before

    def _copy(self, start: i64, out: Moves) -> None:
        moves = self.tactics.items
        while moves[start] != STOP:
            out.add(moves[start])
            start += 1
        out.add(STOP)


@final
class _Ranking:
    """Tactics by their gains, best first. Of two that are equal, the earlier stays ahead."""

    def __init__(self) -> None:
        self.starts: list[int] = []
        self.gains: list[float] = []

    def offer(self, start: i64, gain: float, room: i64) -> None:
        place: i64 = len(self.gains)
        while place > 0 and gain > self.gains[place - 1]:
            place -= 1
        if place < room:
            self.starts.insert(place, start)
            self.gains.insert(place, gain)
            if len(self.starts) > room:
                self.starts.pop()
                self.gains.pop()
