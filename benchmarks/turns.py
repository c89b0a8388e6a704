"""How long the strong bot takes over a whole turn, with the time that it has in the page."""

import statistics
import time
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

import skerry
from benchmarks.harness import SEED, report, scaled

TURNS = 40
MODES: dict[str, tuple[str, dict[str, Any]]] = {
    "survive": ("survive", {}),
    "islet": ("islet", {}),
    "islet, solo": ("islet", {"players": 1}),
}


def run(scale: float) -> None:
    turns, rows = scaled(TURNS, scale), []
    for mode, (name, options) in MODES.items():
        seconds = list(islice(turn_times(name, options), turns))
        rows.append([mode, *(f"{each(seconds):.2f}" for each in (statistics.mean, statistics.median, max))])
    report(f"Seconds for a turn of the strong bot, over {turns} turns", ["mean", "median", "longest"], rows)


def turn_times(name: str, options: dict[str, Any]) -> Iterator[float]:
    for seed in count(SEED):
        game, bot = skerry.new_game(name, seed=seed, **options), skerry.bot("strong", seed=seed)
        seconds = 0.0
        while game.result is None:
            turn, began = game.position()["turn"], time.perf_counter()
            move = bot.choose(game)
            seconds += time.perf_counter() - began
            game.play(move)
            if game.result is not None or game.position()["turn"] != turn:
                yield seconds
                seconds = 0.0
