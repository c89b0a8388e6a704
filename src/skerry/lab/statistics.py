"""Estimates with their intervals, from counts of the values that games gave."""

from collections import Counter
from math import sqrt
from typing import NamedTuple

import scipy  # Its submodules load when first used, so workers never pay for them.

from skerry.lab.tally import total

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
    """The share of ones among ones and zeros, with Wilson's interval."""
    test = scipy.stats.binomtest(counts[1], counts.total())
    interval = test.proportion_ci(CONFIDENCE, method="wilson")
    return Estimate(counts.total(), counts[1] / counts.total(), float(interval.low), float(interval.high))


def mean(counts: Counter[int], confidence: float = CONFIDENCE) -> Estimate:
    """With Student's interval."""
    games, value = counts.total(), total(counts) / counts.total()
    if games < 2:
        return Estimate(games, value, None, None)
    squares = sum(each * each * times for each, times in counts.items())
    variance = (games * squares - total(counts) ** 2) / (games * (games - 1))  # Exact until the division.
    margin = float(scipy.stats.t.ppf((1 + confidence) / 2, games - 1)) * sqrt(variance / games)
    return Estimate(games, value, value - margin, value + margin)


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
