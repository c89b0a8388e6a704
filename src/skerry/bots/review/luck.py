"""What luck did after each of a seat's stretches, until the next: what came, less what was to be expected.

With no rival, it averages 0 however the seat plays. The mere change in the estimate would not:
a network underrates what poor play leaves, and the coach's next plan would make that look like luck.
"""

from bisect import bisect_right
from collections.abc import Sequence
from statistics import fmean
from time import perf_counter

from skerry.bots.review.findings import Glance
from skerry.bots.review.judge import Judge
from skerry.bots.review.playouts import WORLDS, Playouts, mean_over_outcomes
from skerry.core.match import Match
from skerry.core.native.state import CHANCE, State


def exact_luck(match: Match, judge: Judge, glances: Sequence[Glance], seat: int) -> list[float]:
    """Each outcome against the mean of all that might have come."""
    estimate, starts = Playouts(judge.strategy, seat).estimate, [each.at for each in glances]
    before, luck = match.start, [0.0] * len(glances)
    for at, (step, state) in enumerate(match.history()):
        if step.actor == CHANCE and (begun := bisect_right(starts, at)):
            luck[begun - 1] += estimate(state) - mean_over_outcomes(before, estimate)
        before = state.copy()
    return luck


def sampled_luck(
    match: Match, judge: Judge, glances: Sequence[Glance], seat: int, deadline: float
) -> list[float]:
    """Where only a search can tell what a draw is worth: the table that came against those of some worlds."""
    playouts, stretches = Playouts(judge.strategy, seat), [each.stretch for each in glances]

    def worth(state: State) -> float:
        return playouts.estimate(playouts.after_a_plan(state) if state.actor() == seat else state)

    def worth_in(world: str, start: State) -> float:
        state, luck = playouts.play(start, world, lambda state: state.actor() == seat)
        return worth(state) - luck

    starts, worlds = [judge.known(each.after, seat) for each in stretches], []
    for world in WORLDS:
        worlds.append([worth_in(world, start) for start in starts])
        if perf_counter() > deadline:
            break
    reached = [*(each.before for each in stretches), match.state][1:]
    came = (worth(judge.known(state, seat)) for state in reached)
    return [actual - fmean(others) for actual, *others in zip(came, *worlds, strict=True)]


def luck_and_rivals(glances: Sequence[Glance], final: float) -> list[float]:
    """All the change in the estimate, which expects the rivals to play as the strong bot does."""
    following = [*(each.best for each in glances), final][1:]
    return [later - each.played for each, later in zip(glances, following, strict=True)]
