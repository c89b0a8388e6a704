import pytest

from skerry.bots.review.verdict import Outcome, outcome_of, verdict
from tests.games.survive.positions import table

PAWNS = {"b0": {"at": "C1", "value": 6}, "r0": {"at": "L1", "value": 5}, "g0": {"at": "B10", "value": 4}}
NONE, ONE, TWO = ("end",), ("rescue b0", "end"), ("rescue b0", "rescue r0", "end")
ALL = ("rescue b0", "rescue r0", "rescue g0", "end")


def judged(played, tried, coachs):
    """In the last turn, so whoever is not saved is lost."""
    return verdict(table(PAWNS, turn=100).view(0), played, tried, coachs)


@pytest.mark.parametrize(
    ("tried", "coachs", "outcome"),
    [
        (NONE, ALL, Outcome.WORSE),
        (ONE, ALL, Outcome.SAME),
        (TWO, ALL, Outcome.BETTER),
        (("rescue r0", "rescue b0", "end"), TWO, Outcome.MATCHES),
        (ALL, TWO, Outcome.BEATS),
    ],
)
def test_a_try_is_judged_against_both_plans(tried, coachs, outcome):
    assert judged(ONE, tried, coachs).outcome is outcome


def test_a_verdict_says_what_was_gained_and_what_is_still_to_gain():
    gained, left = judged(ONE, TWO, ALL).paragraphs
    assert "This try saves 5 more points" in gained
    assert "The coach's plan saves 4 more points" in left


@pytest.mark.parametrize(
    ("gain", "lack", "outcome"),
    [
        (0, 1.01, Outcome.SAME),
        (0.1, 0.95, Outcome.SAME),
        (0.95, 0.1, Outcome.MATCHES),
        (3, -1, Outcome.MATCHES),
    ],
)
def test_within_the_noise_a_try_goes_with_the_nearer_plan(gain, lack, outcome):
    assert outcome_of(gain, lack, noise=1) is outcome
