"""Intervals cover a known truth 95 times in 100."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from scipy import stats

from skerry.lab.analysis import statistics
from skerry.lab.analysis.ratings import ELO, ratings


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


@pytest.mark.parametrize("games", [30, 200])
def test_a_share_is_covered(games):
    """Exactly, by weighing every possible number of wins."""
    estimates = [statistics.share(Counter({1: wins, 0: games - wins})) for wins in range(games + 1)]
    coverage = [
        stats.binom.pmf(range(games + 1), games, truth) @ [covers(each, truth) for each in estimates]
        for truth in np.linspace(0.02, 0.98, 49)
    ]
    assert np.mean(coverage) == pytest.approx(0.95, abs=0.005)
    assert min(coverage) > 0.92


def test_a_mean_has_scipys_interval():
    values = [3, 1, 4, 1, 5, 9, 2, 6]
    estimate = statistics.mean(Counter(values))
    assert estimate[2:] == pytest.approx(stats.ttest_1samp(values, 0).confidence_interval())


def test_one_game_gives_a_mean_no_interval():
    assert statistics.mean(Counter([7])) == (1, 7, None, None)


def test_a_share_has_scipys_interval_and_a_split_win_lies_between_two_whole_ones():
    for wins in (0, 5, 6, 11):
        interval = stats.binomtest(wins, 11).proportion_ci(method="wilson")
        assert statistics.share_of(wins, 11)[2:] == pytest.approx(interval)
    assert statistics.share_of(5.5, 11) == pytest.approx((11, 0.5, 0.2456, 0.7544), abs=1e-4)


@pytest.mark.parametrize("difference", [-7, 1, 2])
def test_equal_differences_are_evidence_only_where_a_sign_test_finds_it(difference):
    for games in range(2, 12):
        estimate = statistics.mean(Counter({difference: games}))
        assert estimate.low < difference < estimate.high
        assert estimate.differs_from(0) == (stats.binomtest(games, games).pvalue < 0.05)


def test_a_skewed_mean_is_covered():
    samples = np.random.default_rng(1).poisson(2, (1500, 100))
    hits = [covers(statistics.mean(Counter(sample.tolist())), 2) for sample in samples]
    assert np.mean(hits) == pytest.approx(0.95, abs=0.02)


def paired(generator, games, gained, lost):
    return Counter(
        dict(
            zip(
                (1, -1, 0),
                generator.multinomial(games, [gained, lost, 1 - gained - lost]).tolist(),
                strict=True,
            )
        )
    )


@pytest.mark.parametrize(("games", "gained", "lost"), [(200, 0.2, 0.2), (100, 0.25, 0.05), (40, 0.02, 0)])
def test_a_paired_difference_is_covered(games, gained, lost):
    generator = np.random.default_rng(2)
    estimates = [statistics.change_of_share(paired(generator, games, gained, lost)) for _ in range(1000)]
    coverage = np.mean([covers(estimate, gained - lost) for estimate in estimates])
    assert 0.93 < coverage < (0.975 if lost else 1.01)


def test_a_sweep_finds_a_false_difference_once_in_twenty():
    generator, confidence = np.random.default_rng(3), statistics.confidence_for_each(4)
    alarms = [
        any(
            statistics.change_of_share(paired(generator, 300, 0.2, 0.2), confidence).differs_from(0)
            for _ in range(4)
        )
        for _ in range(600)
    ]
    assert np.mean(alarms) == pytest.approx(0.05, abs=0.025)


@pytest.mark.parametrize("size", [2, 3])
def test_ratings_are_covered(size):
    generator, truth, hits = np.random.default_rng(4), np.array([-200, -50, 50, 200]), []
    for _ in range(150):
        contests = []
        for table in combinations(range(4), size):
            strengths = np.exp(truth[list(table)] / ELO)
            contests.append(
                dict(zip(table, generator.multinomial(100, strengths / strengths.sum()), strict=True))
            )
        hits += map(covers, ratings(contests, 4), truth)
    assert np.mean(hits) == pytest.approx(0.95, abs=0.025)


def test_ten_to_one_is_400_points_and_a_clean_sweep_is_finite():
    better, worse = ratings([{0: 1_000_000, 1: 100_000}], 2)
    assert better.value - worse.value == pytest.approx(400, abs=0.1)
    better, worse = ratings([{0: 50, 1: 0}], 2)
    assert 0 < better.low < better.high < 1000
