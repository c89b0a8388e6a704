"""Tunes Islet's strong bot by self-play, and measures the bots. It wants the compiled engine.

    python -m scripts.training.islet train race --rounds 20 --afresh
    python -m scripts.training.islet calibrate 2 --games 300
    python -m scripts.training.islet measure strong:1000 greedy --games 200

`train` and `calibrate` start from the installed weights and rewrite the checkout's, so install again after
each. Each command draws its own seeds.
"""

import json
import re
import time
from collections import deque
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from scipy.optimize import minimize

from scripts.studies.calibration import NOVICE_TURNS
from scripts.training.islet.arena import Player, play, player, share
from scripts.training.islet.learning import Model
from scripts.training.islet.selfplay import PLAYERS, self_play
from skerry.games.islet.advice.weights import (
    feature_names,
    network_of,
    plain_weights,
    tuned_strategy,
    tuned_weights,
)
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import OVER
from skerry.games.islet.strategy.strategy import LOST_TIER, Calibration, fewest_eggs_left

SOURCE = Path(__file__).parents[3] / "src/skerry/games/islet/advice/weights/weights.json"
ROUNDS_REMEMBERED = 8
EPOCHS = 2
FIRST_STRIDES = 20

app = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)


def save() -> None:
    """One row of numbers to a line."""
    text = json.dumps(tuned_weights(), indent=1)
    rows = re.sub(r"\[[^]]*]", lambda row: json.dumps(json.loads(row[0])), text)
    SOURCE.write_text(rows + "\n", encoding="utf-8")


@app.command()
def train(
    mode: str, rounds: int = 20, games: int = 400, rate: float = 0.002, seed: int = 0, afresh: bool = False
) -> None:
    """Play with the network of a mode (race or quest), fit it to the latest games, and repeat."""
    players = PLAYERS[mode][0]
    start = plain_weights(players) if afresh else tuned_weights()[mode]
    model = Model(feature_names(players), start, np.random.default_rng(seed))
    remembered: deque[list] = deque(maxlen=ROUNDS_REMEMBERED)
    for number in range(rounds):
        network = network_of(players, model.weights())
        seeds = [f"train-{seed}-{number}-{game}" for game in range(games)]
        remembered.append([episode for each in seeds for episode in self_play(mode, network, each)])
        episodes = [episode for round_ in remembered for episode in round_]
        for _ in range(FIRST_STRIDES if afresh and number == 0 else 1):
            model.learn_linear(episodes)
        error = model.learn(episodes, EPOCHS, rate)
        tuned_weights()[mode] = model.weights()
        save()
        tables = sum(len(episode.features) for episode in remembered[-1]) / games
        worth = np.mean([episode.outcome.mean() for episode in remembered[-1] if episode.outcome is not None])
        spent = time.process_time()
        print(f"{number}: {tables:.1f} tables a game, worth {worth:.1f}, error {error:.3f}, {spent:.0f} s")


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
    save()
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
