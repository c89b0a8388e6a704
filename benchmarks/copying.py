"""Copying a state from the middle of a game, beside OpenSpiel's `clone()`. Both are called from Python."""

import random
import timeit
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pyspiel

import skerry
from benchmarks.harness import GAMES, SEED, in_turns, report, scaled
from skerry.core.game import match_of

STATES = 20
COPIES = 5_000
YARDSTICK = "backgammon clone()"


def run(scale: float) -> None:
    copiers = {game: [our_middle(game, seed).copy for seed in range(STATES)] for game in GAMES}
    copiers[YARDSTICK] = [their_middle(seed).clone for seed in range(STATES)]
    times = in_turns(
        {name: partial(seconds_each, each, scaled(COPIES, scale)) for name, each in copiers.items()}
    )
    report(
        "Copying a state, half-way through a random game",
        ["nanoseconds", f"× {YARDSTICK}"],
        ([name, f"{1e9 * time:,.0f}", f"{time / times[YARDSTICK]:.2f}"] for name, time in times.items()),
    )


def seconds_each(copiers: Sequence[Callable[[], object]], copies: int) -> float:
    return sum(timeit.timeit(copier, number=copies) for copier in copiers) / (copies * len(copiers))


def our_middle(name: str, seed: int) -> Any:
    """The engine's own state, which is what a search copies."""
    game, choices = skerry.new_game(name, seed=SEED + seed), random.Random(seed)
    while game.result is None:
        game.play(choices.choice(game.legal_moves()))
    return match_of(game).state_at(len(game.moves) // 2)


def their_middle(seed: int) -> Any:
    game = pyspiel.load_game("backgammon")
    whole, half = game.new_initial_state(), game.new_initial_state()
    pyspiel.evaluate_bots(whole, [pyspiel.make_uniform_random_bot(player, seed) for player in (0, 1)], seed)
    for action in whole.history()[: whole.move_number() // 2]:
        half.apply_action(action)
    return half
