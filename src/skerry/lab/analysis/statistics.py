"""Estimates with their intervals, from counts of the values that games gave."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

import scipy  # Its submodules load when first used, so workers never pay for them.

from skerry.lab.study.tally import total

CONFIDENCE = 0.95


class Estimate(NamedTuple):
    games: int
    value: float
    low: float | None
    """Both ends are None where there are too few games for an interval."""
    high: float | None

    def differs_from(self, value: float) -> bool:
        return self.low is not None and self.high is not None and not self.low <= value <= self.high


def share(counts: Counter[int]) -> Estimate:
    """The share of ones among ones and zeros."""
    return share_of(counts[1], counts.total())


def share_of(wins: float, games: int) -> Estimate:
    """With Wilson's interval. SciPy's takes only whole wins, and a shared win is split."""
    value, weight = wins / games, normal_margin(CONFIDENCE) ** 2 / games
    centre = (value + weight / 2) / (1 + weight)
    margin = sqrt(weight * value * (1 - value) + weight**2 / 4) / (1 + weight)
    return Estimate(games, value, centre - margin if wins else 0.0, centre + margin if wins < games else 1.0)


def mean(counts: Counter[int], confidence: float = CONFIDENCE) -> Estimate:
    """With Student's interval, unless every game gave the same: that would have no width."""
    games, value = counts.total(), total(counts) / counts.total()
    if games < 2:
        return Estimate(games, value, None, None)
    if len(+counts) == 1:
        margin = _unseen_share(games, confidence) * max(1.0, 2 * abs(value))
        return Estimate(games, value, value - margin, value + margin)
    plain, squares = (
        sum(Fraction(each) ** power * times for each, times in counts.items()) for power in (1, 2)
    )
    variance = float((games * squares - plain**2) / (games * (games - 1)))  # Exact until it is a float.
    margin = float(scipy.stats.t.ppf((1 + confidence) / 2, games - 1)) * sqrt(variance / games)
    return Estimate(games, value, value - margin, value + margin)


def _unseen_share(games: int, confidence: float) -> float:
    """What share of games could give something else, when none of these did: Clopper and Pearson's bound.

    Taking those to give the opposite value makes equal differences evidence just where a sign test does.
    """
    return float(1 - ((1 - confidence) / 2) ** (1 / games))


def change_of_share(differences: Counter[int], confidence: float = CONFIDENCE) -> Estimate:
    """The mean of paired differences of -1, 0 and 1, with Bonett and Price's interval.

    Unlike Student's, it stays honest when few pairs differ, or none.
    """
    games = differences.total()
    gained, lost = ((differences[step] + 1) / (games + 2) for step in (1, -1))
    centre = gained - lost
    margin = normal_margin(confidence) * sqrt((gained + lost - centre**2) / (games + 2))
    value = total(differences) / games
    return Estimate(
        games, value, max(-1.0, min(value, centre - margin)), min(1.0, max(value, centre + margin))
    )


def normal_margin(confidence: float) -> float:
    """In standard deviations."""
    return float(scipy.stats.norm.ppf((1 + confidence) / 2))


def confidence_for_each(comparisons: int) -> float:
    """Bonferroni's: at this level, that many intervals all hold together 95 times in 100."""
    return 1 - (1 - CONFIDENCE) / comparisons
