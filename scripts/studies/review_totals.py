"""Checks that reviews add up. Run it on a compiled Skerry.

    python -m scripts.studies.review_totals [--games N] [--effort N] [--seed N] [MODE ...]

Each bot plays fresh games in every seat, and the first seat's are reviewed. With no rival, luck should
average 0. The rest is the change in the estimate over the game, less the mistakes and the luck: it holds the
slips that are too small to call, and the review's errors.
"""

import argparse
from statistics import fmean

from scipy.stats import sem

import skerry
from scripts.studies.review_noise import MODES
from skerry import games
from skerry.bots.review import review

BOTS = ("novice", "greedy", "strong")
PLAYING_EFFORT = 100


def totals(mode: str, name: str, seed: int, effort: int) -> dict[str, float]:
    game, options, _widest = MODES[mode]
    match, bot = games.new_match(game, options, seed), skerry.bot(name, seed=seed, effort=PLAYING_EFFORT)
    while not match.over:
        match.play(*bot.plan(match.view(match.to_move)))
    found = review(match, 0, effort=effort)
    change = found.final - found.turns[0].estimate
    rest = change - found.choices - found.luck
    return {"change": change, "mistakes": found.choices, "luck": found.luck, "rest": rest}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=list(MODES), metavar="MODE", help=", ".join(MODES))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--effort", type=int, default=200)
    parser.add_argument("--seed", type=int, default=800_000, help="of the first game")
    given = parser.parse_args()
    for mode in given.modes:
        for name in BOTS:
            found = [totals(mode, name, given.seed + count, given.effort) for count in range(given.games)]
            columns = {key: [each[key] for each in found] for key in found[0]}
            told = (f"{key} {fmean(each):+.2f} ± {1.96 * sem(each):.2f}" for key, each in columns.items())
            print(f"{mode}, {name}: {', '.join(told)}", flush=True)


if __name__ == "__main__":
    main()
