"""Ratings from contests: the Bradley-Terry model, as Luce extended it to more than two at a table."""

from collections.abc import Mapping, Sequence
from math import log

import numpy as np
import scipy
from numpy.typing import NDArray

from skerry.lab.analysis.statistics import CONFIDENCE, Estimate, normal_margin

Contest = Mapping[int, float]
"""The wins of each bot at one table. A shared win is split."""
Vector = NDArray[np.float64]

ELO = 400 / log(10)
"""400 points more means ten times the odds."""
_PRIOR_WINS = 0.5  # Each bot is given these at each table, so that a clean sweep has a finite rating.


def ratings(contests: Sequence[Contest], bots: int) -> list[Estimate]:
    """The most likely ratings, around a mean of 0, with intervals from the curvature of the likelihood."""
    tables = [(list(contest), np.array(list(contest.values())) + _PRIOR_WINS) for contest in contests]

    def surprise(strengths: Vector) -> float:
        return -sum(float(wins @ scipy.special.log_softmax(strengths[at])) for at, wins in tables)

    def slope(strengths: Vector) -> Vector:
        result = np.zeros(bots)
        for at, wins in tables:
            result[at] += wins.sum() * scipy.special.softmax(strengths[at]) - wins
        return result

    def curvature(strengths: Vector) -> Vector:
        result = np.zeros((bots, bots))
        for at, wins in tables:
            chances = scipy.special.softmax(strengths[at])
            result[np.ix_(at, at)] += wins.sum() * (np.diag(chances) - np.outer(chances, chances))
        return result

    best = scipy.optimize.minimize(surprise, np.zeros(bots), jac=slope, method="BFGS").x
    values = ELO * (best - best.mean())
    covariance = np.linalg.pinv(curvature(best), rcond=1e-12, hermitian=True)
    margins = ELO * normal_margin(CONFIDENCE) * np.sqrt(np.diag(covariance))
    games = [
        round(sum(sum(contest.values()) for contest in contests if bot in contest)) for bot in range(bots)
    ]
    return [
        Estimate(played, float(value), float(value - margin), float(value + margin))
        for played, value, margin in zip(games, values, margins, strict=True)
    ]
