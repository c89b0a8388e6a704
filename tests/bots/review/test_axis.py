import pytest

from skerry.bots.review.axis import ticks
from skerry.core.contracts.adviser import Scale


@pytest.mark.parametrize(
    ("scale", "values", "figures"),
    [
        (Scale("", 0, 112, 1), [78.2, 61, 70], "50 60 70 80 90"),
        (Scale("", 0, 112, 1), [0, 112], "0 25 50 75 100 125"),
        (Scale("", 0, 1, 1, chance=True), [0.5, 1], "50% 60% 70% 80% 90% 100%"),
        (Scale("", 6, 1, 1), [1.0, 1.0], "2 1"),
        (Scale("", 6, 1, 1, worst_name="Lost"), [1.2, 6], "Lost 5 4 3 2 1"),
    ],
)
def test_the_numbers_are_round_and_run_from_worse_to_better(scale, values, figures):
    assert " ".join(map(scale.figure, ticks(scale, values))) == figures
