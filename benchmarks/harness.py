"""What the benchmarks share: running the real command, taking turns, and printing."""

import json
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

SKERRY = (sys.executable, "-m", "skerry")
GAMES = ("survive", "islet")
SEED = 1
ROUNDS = 5


def skerry_output(*arguments: object) -> str:
    return subprocess.run(
        [*SKERRY, *map(str, arguments)], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def random_games(game: str, games: int, workers: int = 1) -> list[str]:
    """The arguments of the command that is measured."""
    return f"simulate {game} --bots random --games {games} --seed {SEED} --workers {workers} --json".split()


def simulated(*arguments: object) -> dict[str, Any]:
    summary: dict[str, Any] = json.loads(skerry_output(*arguments))
    return summary


def scaled(amount: int, scale: float) -> int:
    return max(1, round(amount * scale))


def in_turns(trials: Mapping[str, Callable[[], float]]) -> dict[str, float]:
    """The median of each trial. They take turns, so that a busy moment falls on them all."""
    rounds = [{name: trial() for name, trial in trials.items()} for _ in range(ROUNDS)]
    return {name: statistics.median(each[name] for each in rounds) for name in trials}


def report(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table("", *(Column(heading, justify="right") for heading in headings), box=box.MARKDOWN)
    for row in rows:
        table.add_row(*row)
    console = Console(highlight=False, markup=False, width=110)
    console.print(f"\n{title}")
    console.print(table)
