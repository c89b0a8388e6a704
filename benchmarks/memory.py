"""The most memory that a process ever holds: over many games, and in a long search. Unix only."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.harness import GAMES, SKERRY, random_games, report, scaled

RUNS = (10_000, 100_000)
"""With `--scale 10`, the longer one is a million games."""
THINK = 10

# A process starts with its parent's peak, so a small one stands between us and the one that is measured.
WATCH = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""
SEARCH = """
import skerry, sys
game, greedy = skerry.new_game(sys.argv[1], seed=1), skerry.bot("greedy", seed=1)
while game.position()["turn"] < 5:
    game.play(greedy.choose(game))
skerry.bot("strong", seed=1, think=float(sys.argv[2])).choose(game)
"""


def run(scale: float) -> None:
    report("Peak memory", ["MB"], ([name, f"{peak(command):.0f}"] for name, command in commands(scale)))


def commands(scale: float) -> Iterator[tuple[str, list[str]]]:
    counts = [scaled(games, scale) for games in RUNS]
    for game in GAMES:
        for games in counts:
            yield f"{game}, {games:,} games", [*SKERRY, *random_games(game, games)]
        think = f"{THINK * scale:g}"
        yield f"{game}, a search of {think} s", [sys.executable, "-c", SEARCH, game, think]
    for games in counts:
        with tempfile.TemporaryDirectory() as folder:
            out = ["--out", str(Path(folder, "games.parquet"))]
            yield f"{GAMES[0]}, {games:,} games to Parquet", [*SKERRY, *random_games(GAMES[0], games), *out]


def peak(command: Sequence[str]) -> float:
    return float(subprocess.check_output([sys.executable, "-c", WATCH, *command]))
