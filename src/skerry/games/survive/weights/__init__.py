"""The weights that scripts/tune_survive.py learnt: a file for each way the game can run."""

import json
from bisect import bisect_right
from functools import cache
from pathlib import Path

from skerry.games.survive.rules.table import Settings
from skerry.games.survive.strategy.features import ROWS
from skerry.games.survive.strategy.judge import MOST_TIME, Weights

TIMES = (0, 4, 9, 20, MOST_TIME)
"""The knots: weights are stored for these numbers of tiles left, and run straight between them."""


def weights_for(settings: Settings) -> Weights:
    if not settings.volcano_ends:
        return _weights("no eruption")
    return _weights("random sinking" if settings.random_sinking else "written")


def file_name(mode: str) -> str:
    return f"{mode.replace(' ', '-')}.json"


def read_knots(mode: str) -> list[list[int]]:
    rows = json.loads(Path(__file__).with_name(file_name(mode)).read_bytes())
    return [[weight for name in ROWS for weight in rows[name][knot]] for knot in range(len(TIMES))]


def between_knots(time: int) -> tuple[int, float]:
    """The knot before a time, and how far the time is on the way to the next."""
    knot = min(bisect_right(TIMES, time), len(TIMES) - 1) - 1
    return knot, (time - TIMES[knot]) / (TIMES[knot + 1] - TIMES[knot])


def spread(knots: list[list[int]]) -> Weights:
    return Weights(
        [
            [
                round(low + (high - low) * share)
                for low, high in zip(knots[knot], knots[knot + 1], strict=True)
            ]
            for knot, share in map(between_knots, range(MOST_TIME + 1))
        ]
    )


@cache
def _weights(mode: str) -> Weights:
    return spread(read_knots(mode))
