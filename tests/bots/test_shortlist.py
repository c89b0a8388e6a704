"""The shortlist keeps the best tactics and the first, and pays for each that it values only once."""

from itertools import takewhile

import pytest

from skerry import games
from skerry.bots.search.budget import Budget
from skerry.bots.search.shortlist import Shortlist
from skerry.core.native.state import Moves
from skerry.core.native.strategy import STOP
from skerry.core.preview import play_on_copy


def tactics_of(lister, state):
    listed = Moves()
    lister(state, listed)
    moves = iter(listed.listed())
    return [[first, *takewhile(lambda move: move != STOP, moves)] for first in moves]


@pytest.fixture
def state():
    return games.new_match("survive", {}, 3).state


def test_it_holds_the_best_tactics_in_order_and_the_first(state):
    strategy = games.adviser("survive").strategy(state)
    first, *others = tactics_of(strategy.list_tactics, state)

    def ranked(tactics):
        return sorted(tactics, key=lambda tactic: -strategy.evaluate(play_on_copy(state, *tactic)[0], 0))

    chosen = tactics_of(Shortlist(strategy, Budget(0.0, 1)).list_for, state)
    assert chosen == ranked([*ranked(others)[: strategy.shortlist_length(state)], first])


def test_each_tactic_counts_as_effort_the_first_time_that_it_is_valued(state):
    strategy, budget = games.adviser("survive").strategy(state), Budget(0.0, 1)
    shortlist, count = Shortlist(strategy, budget), len(tactics_of(strategy.list_tactics, state))
    chosen = tactics_of(shortlist.list_for, state)
    assert budget.looked_at == 1 + count > 100
    assert tactics_of(shortlist.list_for, state) == chosen
    assert budget.looked_at == 1 + count + 2  # The state, and its first tactic.
