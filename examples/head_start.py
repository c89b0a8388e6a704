"""Set-up hooks that give Islet's first seats some cards to start with (docs/balance.md).

skerry compare islet -o players=4 --vary setup=none,examples/head_start.py:four_and_two
"""

from collections import Counter
from itertools import cycle, islice
from typing import Any

Position = dict[str, Any]

TERRAINS = ("water", "sand", "clay")


def with_cards(position: Position, *counts: int) -> Position:
    """Each seat, from the first, gets that many cards: water, sand, clay, and then water again."""
    for seat, count in zip(position["seats"], counts, strict=False):
        seat["cards"] = dict(Counter(islice(cycle(TERRAINS), count)))
    return position


def one_and_one(position: Position) -> Position:
    return with_cards(position, 1, 1)


def two_and_one(position: Position) -> Position:
    return with_cards(position, 2, 1)


def three_and_two(position: Position) -> Position:
    return with_cards(position, 3, 2)


def four_and_two(position: Position) -> Position:
    return with_cards(position, 4, 2)
