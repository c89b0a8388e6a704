"""Measures how far a review can trust the gap between two plans. Run it on a compiled Skerry.

    python scripts/studies/review_noise.py [--pairs N] [--worlds N] [--effort N] [--seed N] [MODE ...]

The greedy bot plays fresh games, as a fair beginner might. Where the coach narrowly prefers another plan, the
review's gap between the two is set beside a deeper look: both played on for four of the seat's turns, in more
worlds, which the review never meets. The noise is what the review overstates a gap by one time in ten.
A mode's `Scale.noise` is that, rounded.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice

import numpy as np

import skerry
from skerry import games
from skerry.bots.review.judge import Judge
from skerry.bots.search.budget import budget_of

MODES = {
    "survive": ("survive", {}, 3),
    "survive-hard": ("survive", {"sinking": "random", "hunters": "all"}, 3),
    "islet-2": ("islet", {"players": 2}, 0.1),
    "islet-3": ("islet", {"players": 3}, 0.1),
    "islet-4": ("islet", {"players": 4}, 0.1),
    "solo": ("islet", {"players": 1}, 0.5),
}
"""Each with the widest gap that is a close call. Wider ones err by more, but seldom in their sign."""
DEEPER_TURNS = 4
ONE_IN = 3  # Of a game's stretches, so that the pairs come from many games.
LEAST_GAP = 0.03  # Of the widest: a game that is already decided says nothing about close calls.
CONFIDENCE = 0.9


def pairs(mode: str, first_seed: int, effort: int, worlds: int) -> Iterator[tuple[float, float, float]]:
    """The gap at a glance, the review's, and the deeper look's."""
    game, options, widest = MODES[mode]
    others = [f"deeper {world}" for world in range(worlds)]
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
            glance = judge.lead(*(judge.estimate_after(view, plan) for plan in plans))
            if glance < LEAST_GAP * widest:
                continue
            gap = judge.lead(*(judge.outlook(view, plan) for plan in plans))
            if LEAST_GAP * widest < gap < widest:
                deeper = judge.lead(*(judge.outlook(view, plan, others, DEEPER_TURNS) for plan in plans))
                yield glance, gap, deeper


def report(mode: str, found: list[tuple[float, float, float]]) -> None:
    glances, gaps, deeper = np.array(found).T
    print(
        f"{mode}: {len(gaps)} pairs, mean gap {glances.mean():.3f} at a glance, "
        f"{gaps.mean():.3f} in the review and {deeper.mean():.3f} deeper, "
        f"of the same sign in {np.mean(deeper > 0):.0%}; noise {np.quantile(gaps - deeper, CONFIDENCE):.3f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=list(MODES), metavar="MODE", help=", ".join(MODES))
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument("--worlds", type=int, default=16)
    parser.add_argument("--effort", type=int, default=300)
    parser.add_argument("--seed", type=int, default=700_000, help="of the first game")
    given = parser.parse_args()
    for mode in given.modes:
        report(mode, list(islice(pairs(mode, given.seed, given.effort, given.worlds), given.pairs)))


if __name__ == "__main__":
    main()
