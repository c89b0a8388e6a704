"""Sets new weights against others on the same deals, each with the strong bot's search."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from scripts.training.course import AnyCourse
from scripts.training.self_play import after, chance_step
from skerry.bots.search.budget import budget_of
from skerry.bots.search.planner import Planner
from skerry.core.io.fields import Json
from skerry.core.native.bits import has, size
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, NOBODY, State


@dataclass(frozen=True)
class Trial:
    course: AnyCourse
    new: Json
    old: Json
    options: Json
    think: float
    effort: int | None

    def play(self, seeds: range) -> list[tuple[float, float]]:
        """For each deal, the score of the new weights and that of the old."""
        new, old = self.course.network_of(self.new), self.course.network_of(self.old)
        return [self._scores(new, old, str(seed)) for seed in seeds]

    def _scores(self, new: Any, old: Any, seed: str) -> tuple[float, float]:
        """Against rivals, the share of the wins, with the new weights in each seat in turn."""
        seats = range(self.course.deal(self.options, seed)[0].players)
        if len(seats) == 1:
            return self._game([new], seed)[1], self._game([old], seed)[1]
        ends = [self._game([new if seat == own else old for seat in seats], seed)[0] for own in seats]
        won = fmean(has(end.winners(), own) / int(size(end.winners())) for own, end in enumerate(ends))
        return won, (1 - won) / (len(seats) - 1)

    def _game(self, networks: Sequence[Any], seed: str) -> tuple[State, float]:
        """The last table, and its value to the first seat less luck."""
        table, dealer = self.course.deal(self.options, seed)
        judges = [self.course.judge(network, table, seat) for seat, network in enumerate(networks)]
        rng, luck = seeded(seed, "trial"), 0.0
        while (actor := table.actor()) != NOBODY:
            if actor == CHANCE:
                step = chance_step(judges[0], table, dealer)
                table, luck = step.reached, luck + step.value - step.promise
            else:
                strategy, imagined = judges[actor].strategy, table.copy()
                strategy.redeal(imagined, actor, rng)
                planner = Planner(strategy, budget_of(self.think, self.effort), rng)
                table = after(table, planner.best_line(imagined).moves())
        return table, judges[0].value(table) - luck
