from pathlib import Path

import pytest

from tests.games.cases import cases, check


@pytest.mark.parametrize(
    "case",
    [case for name in ("cases.json", "option-cases.json") for case in cases(Path(__file__).with_name(name))],
)
def test_rule_case(case):
    check(case)
