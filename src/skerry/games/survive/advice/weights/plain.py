"""The plain strategy's linear weights: a file for each way that tiles can sink."""

import json
from bisect import bisect_right
from functools import cache
from pathlib import Path

from skerry.games.survive.rules.options import Settings
from skerry.games.survive.strategy.plain_evaluator import Weights
from skerry.games.survive.strategy.plain_features import FEATURES, PAIR, ROWS, SPOTS, STEPS
from skerry.games.survive.strategy.time_left import MOST_TIME

TIMES = (0, 4, 9, 20, MOST_TIME)
"""The knots: weights are stored for these numbers of tiles left, and run straight between them."""

_AT_A_LANDING, _A_STEP = 900, -70  # In thousandths of a pawn's points.
_AN_EXTRA_ACTION = -700  # In thousandths of a point.


def weights_for(settings: Settings) -> Weights:
    return _weights("random sinking" if settings.random_sinking else "written", settings.volcano_ends)


@cache
def open_sea_weights() -> Weights:
    return Weights([_open_sea()])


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


def _open_sea() -> list[int]:
    """The weights once the last tile has sunk. The games that they are learnt from never get so far."""
    weights = [0] * FEATURES
    for spot in range(SPOTS):
        weights[ROWS["pawns"][spot * PAIR + 1]] = _AT_A_LANDING + _A_STEP * (spot % STEPS)
    weights[ROWS["extra actions"][0]] = _AN_EXTRA_ACTION
    return weights


@cache
def _weights(mode: str, volcano_ends: bool) -> Weights:
    knots = read_knots(mode)
    return spread(knots if volcano_ends else [_open_sea(), *knots[1:]])
