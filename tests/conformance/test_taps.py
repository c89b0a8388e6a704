"""The two laws of every presenter: taps reach every legal move, and lead only to legal moves."""

import random
from functools import cache

import pytest

from skerry import games
from tests.conformance.tapping import hook, moments, prompts

PLAYED_IN_FULL = 100
"""Of the choices of one moment. Every choice's first move is checked."""
each_game = pytest.mark.parametrize("name", games.having("page"))


@cache
def offers(name):
    """Each moment, with the moves of every choice that its taps lead to."""
    return [
        (
            match,
            {choice.moves for prompt in prompts(name, match) for choice in prompt.choices if choice.moves},
        )
        for match in moments(name)
    ]


@each_game
def test_taps_reach_every_legal_move(name):
    looks, counts = hook(name, "looks"), hook(name, "commits_to_no_more")
    assert offers(name)
    for match, plays in offers(name):
        view = match.view(match.to_move)
        reached = {looks(view, moves[0]) for moves in plays if counts(moves)}
        assert not [move for move in match.legal_moves() if looks(view, move) not in reached]


@each_game
def test_taps_lead_only_to_legal_moves(name):
    rng = random.Random(2)
    for match, plays in offers(name):
        assert {moves[0] for moves in plays} <= set(match.legal_moves())
        for moves in rng.sample(sorted(plays), min(len(plays), PLAYED_IN_FULL)):
            match.copy().play(*moves)


@each_game
def test_a_panel_is_called_common_just_if_every_seat_is_shown_the_same(name):
    presenter = games.presenter(name)
    panels = (
        {presenter.panel(match.view(seat)) for seat in (None, *range(match.state.players))}
        for match in moments(name)
    )
    assert all(len(different) == 1 for different in panels) == presenter.common_panel
