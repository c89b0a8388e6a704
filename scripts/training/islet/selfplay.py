"""Games for the network to learn from."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from skerry.bots.search.beam import Beam
from skerry.bots.search.budget import Budget
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, moves_of
from skerry.games.islet.advice.weights import judge_with, opening, plain_strategy
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import MOVING, OVER
from skerry.games.islet.strategy.evaluator import Network
from skerry.games.islet.strategy.features import bag_after_draws
from skerry.games.islet.strategy.strategy import IsletStrategy, final_worth

WIDTH = 10
"""Of the beam that plays the games."""
PLAYERS = {"quest": [1], "race": [2, 2, 2, 2, 3, 4]}
HOUSE_RULES = [
    {"chaining": False},
    {"chaining": False},
    {"eggs": 4},
    {"eggs": 6},
    {"eggs": 12},
    {"hand_limit": 4},
    {"hand_limit": 6},
    {"hand_limit": 12},
    {"reserve": 2},
    {"reserve": 6},
]
HOUSE_RULE_SHARE = 0.12
STRAYING = [0.0, 0.03, 0.03, 0.1, 0.1, 0.5]
"""Each seat draws one: how often it plays as a plain bot would, so that other styles are met too."""


@dataclass
class Episode:
    """Tables that followed one another under the network's own play. Arrays are by table, then by seat."""

    features: np.ndarray
    known: np.ndarray
    """The part of each table's worth that needs no learning: the solo bag."""
    outcome: np.ndarray | None
    """None if a seat strayed before the game was over."""


def self_play(mode: str, network: Network, seed: str) -> Iterator[Episode]:
    dice, rng = random.Random(seed), seeded(seed, "self-play")
    options = dice.choice(HOUSE_RULES) if dice.random() < HOUSE_RULE_SHARE else {}
    table = opening(dice.choice(PLAYERS[mode]), options, seed)
    strategy = judge_with(table.players, network)
    own = Beam(strategy, Budget(0.0, 1), rng, 0.0)
    plain = Beam(plain_strategy(table), Budget(0.0, 1), rng, dice.choice([0.0, 0.0, 0.5]))
    straying = [dice.choice(STRAYING) for _ in range(table.players)]
    tables: list[Islet] = []
    while table.phase != OVER:
        if table.actor() == CHANCE:
            table.apply(moves_of(table).any_outcome(rng))
            if table.phase == MOVING:
                tables.append(table.copy())
            continue
        best = _after_plan(own, table)
        tables.append(best)
        if dice.random() < straying[table.mover]:
            yield from _episode(strategy, tables)
            tables = [_after_plan(plain, table)]
        table = tables[-1].copy()
    yield from _episode(strategy, [*tables, table])


def _after_plan(beam: Beam, table: Islet) -> Islet:
    return beam.search(table, WIDTH, 1, float("inf"))[0].state


def _episode(strategy: IsletStrategy, tables: list[Islet]) -> Iterator[Episode]:
    last, seats = tables[-1], range(tables[-1].players)
    open_tables = [table for table in tables if table.phase != OVER]
    if open_tables:
        yield Episode(
            np.array(
                [[strategy.features(table, seat).listed() for seat in seats] for table in open_tables],
                np.int8,
            ),
            np.array([[bag_after_draws(table) * table.settings.solo] for table in open_tables], np.float32),
            np.array([final_worth(last, seat) for seat in seats]) if last.phase == OVER else None,
        )
