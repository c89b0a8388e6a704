"""Checks the coach's estimates against what then happens. Run it on a compiled Skerry.

    python scripts/studies/calibration.py [--games N] [--effort N] [--seed N] [MODE ...]

Every seat follows the coach's hints. The estimate of each turn's first hint is set beside the
game's outcome, and beside the best constant guess: the mean outcome of these very games.

Hints alone nearly always reach solo's first tier, which leaves nothing to forecast. So in `late-solo`
the novice bot plays the first few turns, as a person might before asking for help.
"""

import argparse
from collections.abc import Callable, Iterator

import numpy as np
from scipy.stats import bootstrap

import skerry
from skerry import games
from skerry.bots.coach import hint
from skerry.games.islet.strategy.strategy import LOST_TIER

Outcome = Callable[[dict, int], float]

GROUPS = 5
NOVICE_TURNS = range(4, 20)
MODES: dict[str, tuple[str, dict, Outcome]] = {
    "survive": ("survive", {}, lambda result, seat: result["saved"]),
    "islet": ("islet", {}, lambda result, seat: (seat in result["winners"]) / len(result["winners"])),
    "solo": ("islet", {"players": 1}, lambda result, seat: result["tier"] or LOST_TIER),
}
MODES["late-solo"] = MODES["solo"]


def forecasts(mode: str, seed: int, effort: int) -> Iterator[tuple[float, float]]:
    """For each turn of one game: the estimate, and the outcome."""
    game, options, outcome = MODES[mode]
    match, estimates = games.new_match(game, options, seed), {}
    novice = skerry.bot("novice", seed=seed)
    first_hint = NOVICE_TURNS[seed % len(NOVICE_TURNS)] if mode == "late-solo" else 0
    while not match.over and match.state.turn < first_hint:
        match.play(*novice.plan(match.view(match.to_move)))
    while not match.over:
        advice = hint(match.view(match.to_move), effort=effort)
        estimates.setdefault(match.state.turn, (match.to_move, advice.estimate.value))
        match.play(*advice.moves)
    return ((estimate, outcome(match.result, seat)) for seat, estimate in estimates.values())


def interval(played: list[list[float]]) -> str:
    """The mean over all turns, at 95%. Turns of one game share an outcome, so games are resampled whole."""
    totals, counts = np.array([(sum(turns), len(turns)) for turns in played]).T
    low, high = bootstrap(
        (totals, counts), lambda total, count: total.sum() / count.sum(), paired=True, rng=1
    ).confidence_interval
    return f"{totals.sum() / counts.sum():+.3f} ({low:+.3f} to {high:+.3f})"


def report(mode: str, played: list[list[tuple[float, float]]]) -> None:
    said, came = np.array([pair for turns in played for pair in turns]).T
    constant, error = came.mean(), np.sqrt(np.mean((said - came) ** 2))
    misses = [[estimate - outcome for estimate, outcome in turns] for turns in played]
    gains = [
        [(constant - outcome) ** 2 - (estimate - outcome) ** 2 for estimate, outcome in turns]
        for turns in played
    ]
    print(f"{mode}: {len(played)} games, {len(said)} turns")
    print(f"  root mean square error {error:.3f}, against {came.std():.3f} for a constant")
    print(f"  squared error saved {interval(gains)}; estimate less outcome {interval(misses)}")
    for group in np.array_split(np.argsort(said), GROUPS):
        print(f"  estimated {said[group].mean():.2f}, came out {came[group].mean():.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=list(MODES), metavar="MODE", help=", ".join(MODES))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=int, default=300)
    parser.add_argument("--seed", type=int, default=500_000, help="of the first game")
    given = parser.parse_args()
    for mode in given.modes:
        seeds = range(given.seed, given.seed + given.games)
        report(mode, [list(forecasts(mode, seed, given.effort)) for seed in seeds])


if __name__ == "__main__":
    main()
