"""Measures how far a review can trust the gap between two plans. Run it on a compiled Skerry.

    python scripts/studies/review_noise.py [--pairs N] [--worlds N] [--effort N] [--seed N] [MODE ...]

The greedy bot plays fresh games, as a fair beginner might. Where the coach narrowly prefers another plan, the
gap between the two estimates is set beside a deeper look: the mean gap once both tables have been played
on, with the same luck, in many worlds, for two more turns and at least to the end of the seat's next. The
noise is what the review overstates a gap by one time in ten. A mode's `Scale.noise` is that, rounded.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice

import numpy as np

import skerry
from skerry import games
from skerry.bots.review.judge import Judge, attempt_from
from skerry.bots.search.budget import budget_of
from skerry.bots.search.planner import Planner
from skerry.core.io.fields import Json
from skerry.core.match import possible_moves
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, NOBODY, State

MODES = {
    "survive": ("survive", {}, 3),
    "survive-hard": ("survive", {"sinking": "random", "hunters": "all"}, 3),
    "islet-2": ("islet", {"players": 2}, 0.1),
    "islet-3": ("islet", {"players": 3}, 0.1),
    "islet-4": ("islet", {"players": 4}, 0.1),
    "solo": ("islet", {"players": 1}, 0.5),
}
"""Each with the widest gap that is a close call. Wider ones err by more, but seldom in their sign."""
FEWEST_TURNS = 3
PLAYING_EFFORT = 25
ONE_IN = 3  # Of a game's stretches, so that the pairs come from many games.
LEAST_GAP = 0.03  # Of the widest: a game that is already decided says nothing about close calls.
CONFIDENCE = 0.9


def played_on(judge: Judge, start: State, seat: int, until_turn: int, world: str) -> float:
    """Each turn has luck of its own, so two tables that drift apart still meet the same dice."""
    state, rng = start.copy(), seeded(world, "secrets")
    judge.strategy.redeal(state, seat, rng)
    lucks = {turn: seeded(world, str(turn)) for turn in range(state.turn, until_turn)}
    while state.actor() != NOBODY and state.turn < until_turn:
        if state.actor() == CHANCE:
            state.apply(possible_moves(state).any_outcome(lucks[state.turn]))
        else:
            state = Planner(judge.strategy, budget_of(1, PLAYING_EFFORT), rng).best_looking_line(state).state
    return judge.strategy.estimate(state, judge.strategy.evaluate(state, seat))


def deeper_gaps(judge: Judge, view: Json, plans: list[tuple[str, ...]], worlds: int) -> list[float]:
    tables = [attempt_from(view).play(*plan).match.state for plan in plans]
    until = view["turn"] + max(FEWEST_TURNS, tables[0].players + 1)
    return [
        judge.lead(*(played_on(judge, table, view["seat"], until, f"{until}/{world}") for table in tables))
        for world in range(worlds)
    ]


def pairs(mode: str, first_seed: int, effort: int, worlds: int) -> Iterator[tuple[float, float]]:
    """The review's gap, and the deeper look's."""
    game, options, widest = MODES[mode]
    for seed in count(first_seed):
        match, bot = games.new_match(game, options, seed), skerry.bot("greedy", seed=seed)
        judge = Judge(match.ruleset, match.start)
        for number in count(seed):
            if match.over:
                break
            view = match.view(match.to_move)
            played = tuple(bot.plan(view))
            match.play(*played)
            if number % ONE_IN:
                continue
            plans = [judge.best_plan(view, budget_of(1, effort)), played]
            gap = judge.lead(*(judge.estimate_after(view, plan) for plan in plans))
            if LEAST_GAP * widest < gap < widest:
                yield gap, float(np.mean(deeper_gaps(judge, view, plans, worlds)))


def report(mode: str, found: list[tuple[float, float]]) -> None:
    gaps, deeper = np.array(found).T
    print(
        f"{mode}: {len(gaps)} pairs, mean gap {gaps.mean():.3f} and deeper {deeper.mean():.3f}, "
        f"of the same sign in {np.mean(deeper > 0):.0%}; noise {np.quantile(gaps - deeper, CONFIDENCE):.3f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=list(MODES), metavar="MODE", help=", ".join(MODES))
    parser.add_argument("--pairs", type=int, default=50)
    parser.add_argument("--worlds", type=int, default=16)
    parser.add_argument("--effort", type=int, default=300)
    parser.add_argument("--seed", type=int, default=700_000, help="of the first game")
    given = parser.parse_args()
    for mode in given.modes:
        report(mode, list(islice(pairs(mode, given.seed, given.effort, given.worlds), given.pairs)))


if __name__ == "__main__":
    main()
