"""Calibrates Islet's estimates, and measures its bots. It wants the compiled engine.

    python -m scripts.training.islet calibrate 2 --games 300
    python -m scripts.training.islet measure strong:1000 greedy --games 200

`calibrate` starts from the installed weights and rewrites the checkout's, so install again after it.
Each command draws its own seeds.
"""

import json
import time
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from scipy.optimize import minimize

from scripts.studies.calibration import NOVICE_TURNS
from scripts.training.course import weights_text
from scripts.training.islet.arena import Player, play, player, share
from skerry.games.islet.advice.weights import (
    tuned_strategy,
    tuned_weights,
)
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import OVER
from skerry.games.islet.strategy.strategy import LOST_TIER, Calibration, fewest_eggs_left

SOURCE = Path(__file__).parents[3] / "src/skerry/games/islet/advice/weights/weights.json"

app = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)


def outcome(table: Islet, seat: int) -> float:
    """What an estimate should have said: a seat's share of the win, or the tier."""
    if table.settings.solo:
        return tuned_strategy(table).estimate(table, 0.0)
    return (table.winners() >> seat & 1) / table.winners().bit_count()


def taking_over(bot: str, turn: int) -> Player:
    """The novice plays until that turn."""
    early, late = player("novice"), player(bot)
    return lambda table, rng: (early if table.turn < turn else late)(table, rng)


def forecasts(players: int, games: int, bot: str, seed: str) -> list[tuple[float, int, float]]:
    """For each plan of some games: its score, the fewest eggs left, and the outcome.

    Alone, the bot takes over from the novice, or it would hardly see a game that goes badly.
    """
    found = []
    for number in range(games):
        first = NOVICE_TURNS[number % len(NOVICE_TURNS)] if players == 1 else 0
        game = play([taking_over(bot, first)] * players, {}, f"{seed}-{number}")
        found += [
            (score, fewest_eggs_left(table), outcome(game.table, seat))
            for seat, table, score in game.plans
            if table.phase != OVER and table.turn > first
        ]
    return found


def estimates(players: int, odds: list[float], plans: list[tuple[float, int, float]]) -> np.ndarray:
    estimate = Calibration(*odds).tier if players == 1 else Calibration(*odds).chance
    return np.array([estimate(score, eggs) for score, eggs, _ in plans])


@app.command()
def calibrate(players: int, games: int = 300, bot: str = "beam") -> None:
    """Fit the odds that turn a score into an estimate, and check them on half as many fresh games."""
    plans = forecasts(players, games, bot, "calibrate")
    outcomes = np.array([plan[-1] for plan in plans])
    fit = minimize(
        lambda odds: np.mean((estimates(players, odds, plans) - outcomes) ** 2),
        [0.0, 0.0, 1.0, 0.1],
        bounds=[(None, None), (None, None), (0.2, None), (0, None)],
    )
    odds = tuned_weights()["odds"][str(players)] = fit.x.round(3).tolist()
    SOURCE.write_bytes(weights_text(tuned_weights()))
    fresh = forecasts(players, games // 2, bot, "check")
    said, came = estimates(players, odds, fresh), np.array([plan[-1] for plan in fresh])
    print(
        f"{len(fresh)} plans: squared error {np.mean((said - came) ** 2):.4f}; best constant {came.var():.4f}"
    )
    for part in np.array_split(np.argsort(said), 5):
        print(f"said {said[part].mean():.3f}, came {came[part].mean():.3f}")


@app.command()
def measure(
    bots: list[str],
    games: int = 200,
    seed: str = "measure",
    options: Annotated[str, typer.Option(help="JSON")] = "{}",
) -> None:
    """How the first bot does. Each deal is played from every seat; a shared win is no win."""
    seats, began = [player(name) for name in bots], time.process_time()
    outcomes, bags = [], []
    for game in range(games):
        deal, seat = divmod(game, len(seats))
        table = play(seats[-seat:] + seats[:-seat], json.loads(options), f"{seed}-{deal}").table
        outcomes.append(outcome(table, seat))
        bags.append(table.bag_size())
    print(*bots, f"({time.process_time() - began:.0f} s, {np.mean(bags):.1f} tiles left):", end=" ")
    if len(seats) == 1:
        print("wins", share(sum(tier < LOST_TIER for tier in outcomes), games), end=", tier 1 in ")
    print(share(outcomes.count(1), games))


if __name__ == "__main__":
    app()
