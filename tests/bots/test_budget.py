"""Even the narrowest search stops when its time is up, and still gives a plan."""

import pytest

import skerry
from skerry.bots.search.budget import Budget
from skerry.bots.search.planner import Planner
from skerry.core.game import match_of
from skerry.core.native.rng import seeded
from skerry.core.native.state import moves_of
from skerry.games import adviser


def overdue():
    budget = Budget(1.0, 0)
    budget.began -= 60
    return budget


@pytest.mark.parametrize(("name", "players"), [("survive", 1), ("islet", 1), ("islet", 2)])
def test_a_search_that_is_out_of_time_looks_at_one_tactic(name, players):
    game, bot = skerry.new_game(name, seed=3, players=players), skerry.bot("random", seed=1)
    for _ in range(12):
        state, budget = match_of(game).state.copy(), overdue()
        moves = Planner(adviser(name).strategy(state), budget, seeded("1", "test")).best_line(state).moves()
        assert budget.looked_at in (1, 3)  # A shortlist has also judged the state, and that tactic.
        assert moves
        for move in moves:
            assert moves_of(state).holds(move)
            state.apply(move)
        game.play(bot.choose(game))


@pytest.mark.parametrize("kind", ["novice", "greedy"])
def test_the_plain_bots_never_go_by_the_clock(kind):
    view = skerry.new_game("survive", seed=3).view(0)
    assert skerry.bot(kind, seed=1, think=1e-9).plan(view) == skerry.bot(kind, seed=1, effort=1000).plan(view)
