"""Seeded positions from all through games of every mode, and plans from them."""

import random
from functools import cache

import skerry
from skerry import games
from skerry.bots import coach
from skerry.bots.players import rng_for
from skerry.core.match import Match
from tests.bots.test_bots import MODES


def undealt(view, moves=()):
    """A match in which chance waits, some moves after a view."""
    ruleset = games.ruleset(view["game"])
    match = Match(ruleset, ruleset.sample_state(view, rng_for(view, "test")), "", manual=True)
    match.play(*moves)
    return match


def reckless(view, rng):
    """A plan of random moves, with every verb as likely as any other."""
    match = undealt(view)
    while match.to_move == view["seat"] and match.state.turn == view["turn"]:
        by_verb = {}
        for move in match.legal_moves():
            by_verb.setdefault(move.split()[0], []).append(move)
        match.play(rng.choice(rng.choice(list(by_verb.values()))))
    return tuple(step.entry for step in match.steps)


@cache
def plans(mode, most=30):
    """Views from all through a game that has its blunders, each with the coach's plan and a random one."""
    game, options = MODES[mode]
    match, rng, views = games.new_match(game, options, "3"), random.Random(mode), []
    bot = skerry.bot("greedy", seed=1)
    while not match.over:
        views.append(view := match.view(match.to_move))
        match.play(*(reckless(view, rng) if rng.random() < 0.1 else bot.plan(view)))
    chosen = rng.sample(views, min(most, len(views)))
    return [(view, coach.hint(view, effort=2).moves, reckless(view, rng)) for view in chosen]
