from pathlib import Path

import pytest

from tests.games.cases import cases, check


@pytest.mark.parametrize("case", cases(Path(__file__).with_name("cases.json")))
def test_rule_case(case):
    check(case)
