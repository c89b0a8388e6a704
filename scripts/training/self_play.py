"""Self-play of Survive, as examples for the value network: TD(λ) with the luck taken out."""

import math
import random
from dataclasses import dataclass
from itertools import takewhile
from statistics import fmean
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from skerry import games
from skerry.bots.search.beam import Beam, Line
from skerry.bots.search.budget import budget_of
from skerry.core.errors import BadOptions
from skerry.core.fields import Field
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, Dealer, Moves, moves_of
from skerry.core.native.strategy import STOP, Strategy
from skerry.games.survive.rules.move import BUILD, verb_of
from skerry.games.survive.rules.table import Table
from skerry.games.survive.strategy.inputs import SITE_SLOTS
from skerry.games.survive.strategy.network import Network
from skerry.games.survive.strategy.network_evaluator import NetworkEvaluator
from skerry.games.survive.strategy.network_strategy import NetworkStrategy
from skerry.games.survive.strategy.survivor import Survivor
from skerry.games.survive.strategy.worth import TENTHS
from skerry.games.survive.weights import weights_for
from skerry.games.survive.weights.network import network_of

RULES = games.ruleset("survive")
MODES: dict[str, dict[str, object]] = {"default": {}, "harsh": {"sinking": "random", "hunters": "all"}}
SHARES = {"default": 0.55, "harsh": 0.27, "mixed": 0.18}
# A mixed game draws each option from these.
MIXED: dict[str, list[object]] = {
    "boats": [0, 0, 0, 1, 2, 3, 4, 4, 4, 5, 6, 7, 8, 8],
    "sinking": ["players", "players", "random"],
    "hunters": ["nearest", "nearest", "all"],
    "volcano": ["ends", "ends", "ends", "whirlpool"],
    "actions": [3] * 24 + [2, 4, *range(1, 10)],
    "extra_actions": [6] * 40 + [*range(13)],
    "serpents": [5] * 20 + [*range(10)],
}
KEPT = 0.6  # Neighbouring tables are much alike, so this share of them is enough.


@dataclass(frozen=True)
class Style:
    """How the games are played and learnt from."""

    width: int = 1
    shortlist: int = 4
    trace: float = 0.93  # The λ of each decision and outcome.
    exploring: float = 0.06  # The share of plans that break off for a tactic drawn by chance.
    imitating: bool = False  # Whether the linear evaluator plays and judges, to give the network a start.


class Examples(NamedTuple):
    tables: NDArray[np.int16]  # The rows of each table's inputs.
    site_counts: NDArray[np.int64]
    sites: NDArray[np.int16]  # The tenths of each site, and then its rows.
    targets: NDArray[np.float32]  # The points that are yet to be saved.


class Step(NamedTuple):
    """A plan or an outcome."""

    tables: list[Table]  # Those that it passes through, from the first and short of the last.
    promise: float  # The value of the best plan, or the mean of all outcomes.
    reached: Table
    value: float  # Of the table reached.


def deal(options: dict[str, object], seed: str) -> tuple[Table, Dealer]:
    table = RULES.set_up(RULES.read_options(Field(options, "", BadOptions)), seed)
    return table, RULES.dealer(table, seed)


def play_games(
    layers: dict[str, NDArray[np.int32]], style: Style, seed: str, count: int
) -> tuple[Examples, list[tuple[str, float]]]:
    """Also each game's mode, and its points less luck. No whole number equals these games' seeds."""
    network, rng = network_of({name: rows.tolist() for name, rows in layers.items()}), random.Random(seed)
    examples, scores = [], []
    for number in range(count):
        (mode,) = rng.choices(list(SHARES), list(SHARES.values()))
        options = MODES.get(mode, {name: rng.choice(values) for name, values in MIXED.items()})
        table, dealer = deal(options, f"training {seed} {number}")
        steps = _play(table, dealer, network, style, rng)
        examples.append(_examples(steps, NetworkEvaluator(network, table.settings), style.trace, rng))
        scores.append((mode, steps[-1].value - sum(step.value - step.promise for step in steps)))
    return Examples(*map(np.concatenate, zip(*examples, strict=True))), scores


def chance_step(strategy: Strategy, table: Table, dealer: Dealer) -> Step:
    """Its value less its promise is luck, which averages 0."""
    outcomes = moves_of(table)
    afters = {move: after(table, [move]) for move in outcomes.listed()}
    values = {move: strategy.evaluate(reached, 0) for move, reached in afters.items()}
    mean = fmean(values.values(), [outcomes.weights[index] for index in range(outcomes.count)])
    outcome = dealer.outcome(table, outcomes)
    return Step([table], mean, afters[outcome], values[outcome])


def after(table: Table, moves: list[int]) -> Table:
    reached = cast(Table, table.copy())
    for move in moves:
        reached.apply(move)
    return reached


def _play(table: Table, dealer: Dealer, network: Network, style: Style, rng: random.Random) -> list[Step]:
    learner = NetworkStrategy(network, table.settings, style.shortlist)
    strategy = Survivor(weights_for(table.settings)) if style.imitating else learner
    beam, steps = Beam(strategy, budget_of(1.0, 1), seeded("", ""), 0.0), []
    while table.on_board:
        if table.actor() == CHANCE:
            step = chance_step(strategy, table, dealer)
        else:
            *tables, reached = _tables_of(beam.search(table, style.width, 1, math.inf)[0])
            promise = value = strategy.evaluate(reached, 0)
            if rng.random() < style.exploring:
                tables = tables[: rng.randint(1, len(tables))]
                reached = after(tables[-1], _any_tactic(learner, tables[-1], style.imitating, rng))
                value = strategy.evaluate(reached, 0)
            step = Step(tables, promise, reached, value)
        steps.append(step)
        table = step.reached
    return steps


def _tables_of(line: Line | None) -> list[Table]:
    return [*_tables_of(line.earlier), cast(Table, line.state)] if line else []


def _any_tactic(strategy: NetworkStrategy, table: Table, blind: bool, rng: random.Random) -> list[int]:
    """Mostly one of the shortlist. Building is rare and dear, so it is favoured."""
    moves = Moves()
    strategy.list_tactics(table, moves)
    everything = _tactics(strategy.shortlist.all)
    builds = [tactic for tactic in everything if verb_of(tactic[0]) == BUILD]
    if builds and rng.random() < 0.3:
        return rng.choice(builds)
    return rng.choice(everything if blind or rng.random() < 0.3 else _tactics(moves))


def _tactics(moves: Moves) -> list[list[int]]:
    rest = iter(moves.listed())
    return [[first, *takewhile(lambda move: move != STOP, rest)] for first in rest]


def _examples(steps: list[Step], evaluator: NetworkEvaluator, trace: float, rng: random.Random) -> Examples:
    """A table is worth its step's promise, and a share of the error in the next table's value."""
    tables, counts, sites, targets, target = [], [], Moves(), [], steps[-1].value
    for step in reversed(steps):
        target = step.promise + trace * (target - step.value)
        for table in step.tables:
            if rng.random() < KEPT:
                evaluator.expected_points(table)
                evaluator.list_sites(sites)
                tables.append(np.array(evaluator.rows.of_table, np.int16))
                counts.append(evaluator.around.sites.count)
                targets.append(target - evaluator.worth.saved / TENTHS)
    rows = np.asarray(sites.items)[: sites.count].astype(np.int16).reshape(-1, 1 + SITE_SLOTS)
    return Examples(np.array(tables), np.array(counts), rows, np.array(targets, np.float32))
