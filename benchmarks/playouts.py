"""Uniformly random games on one core, beside two games that OpenSpiel plays wholly in C++.

Both sides count every move and outcome, and list the legal moves before each. Ours also pay for
dealing each game and for the statistics of the report.
"""

import csv
import json
import tempfile
import time
from functools import partial
from pathlib import Path

import pyspiel

import skerry
from benchmarks.harness import GAMES, SEED, in_turns, random_games, report, scaled, simulated

OUR_GAMES = 10_000
YARDSTICKS = {"backgammon": 1_000, "hex": 10_000}
SAMPLE = 100


def run(scale: float) -> None:
    games = scaled(OUR_GAMES, scale)
    trials = {game: partial(our_speed, game, games) for game in GAMES}
    trials |= {name: partial(their_speed, name, scaled(count, scale)) for name, count in YARDSTICKS.items()}
    speeds = in_turns(trials)
    report(
        "Random playouts on one core",
        ["moves a second", *(f"× OpenSpiel's {name}" for name in YARDSTICKS)],
        (
            [name, f"{speed:,.0f}", *(f"{speed / speeds[other]:.2f}" for other in YARDSTICKS)]
            for name, speed in speeds.items()
        ),
    )
    sample = min(SAMPLE, games)
    for game in GAMES:
        moves = replay_sample(game, sample)
        print(f"The first {sample} of those games of {game} ({moves:,} moves) replay through the public API.")


def our_speed(game: str, games: int) -> float:
    summary = simulated(*random_games(game, games))
    return float(summary["moves"] / summary["seconds"])


def their_speed(name: str, games: int) -> float:
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(player, SEED) for player in range(game.num_players())]
    moves, began = 0, time.perf_counter()
    for number in range(games):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, number)
        moves += state.move_number()
    return moves / (time.perf_counter() - began)


def replay_sample(game: str, games: int) -> int:
    """A game depends only on the seed and its number, so these are the games that were timed."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sample.csv")
        simulated(*random_games(game, games), "--out", path)
        with path.open(encoding="utf-8", newline="") as file:
            moves = sum(map(replay, csv.DictReader(file)))
    if moves != simulated(*random_games(game, games))["moves"]:
        raise SystemExit(f"The games of {game} that were written are not those that were timed.")
    return moves


def replay(row: dict[str, str]) -> int:
    game = skerry.new_game(row["game"], seed=row["seed"], **json.loads(row["options"]))
    for move in row["decisions"].split("; "):
        game.play(move)
    winners = [int(name.removeprefix("won_")) for name in row if name.startswith("won_") and row[name] == "1"]
    if game.result is None or game.result["winners"] != winners or len(game.moves) != int(row["moves"]):
        raise SystemExit(f"Game {row['number']} of {row['game']} came out differently when it was replayed.")
    return len(game.moves)
