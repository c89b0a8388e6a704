"""Measures Survive's bots on the same deals, and says where their points go.

    python -m scripts.training.measure_survive default linear network network,shortlist=6 --games 200

A player is `linear` or `network`, and then any of the settings of `Player`. Each is set against the first.
"Less luck" takes off, at every outcome of chance, how much better the network found it than the mean of
them all. That averages 0 whatever the network, so it measures the same thing with less noise.
"""

import argparse
import json
import math
import time
from ast import literal_eval
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from statistics import fmean, stdev

from scripts.training.self_play import MODES, after, chance_step, deal
from skerry.bots.search.beam import Beam
from skerry.bots.search.budget import budget_of
from skerry.bots.search.planner import Planner
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, Dealer, Told, moves_of
from skerry.core.native.strategy import Strategy
from skerry.games.survive.rules.pieces import CAUSE_NAMES, SAVED
from skerry.games.survive.rules.table import ACTING, OVER, Table
from skerry.games.survive.rules.values import points
from skerry.games.survive.strategy.network import Network
from skerry.games.survive.strategy.network_strategy import SHORTLIST, NetworkStrategy
from skerry.games.survive.strategy.survivor import Survivor
from skerry.games.survive.weights import weights_for
from skerry.games.survive.weights.network import PATH, network_of


@dataclass(frozen=True)
class Player:
    linear: bool
    think: float = 0.1
    width: int = 0  # One beam of this width, in place of `think`.
    shortlist: int = SHORTLIST
    foresight: int = (
        0  # It plays this many plans to the end with the true dice and backs, and takes the best.
    )
    tuning: tuple[tuple[str, float], ...] = ()  # Attributes of the strategy, such as `margin`.

    def strategy(self, network: Network, table: Table) -> Strategy:
        if self.linear:
            return Survivor(weights_for(table.settings))
        strategy = NetworkStrategy(network, table.settings, self.shortlist)
        for name, value in self.tuning:
            setattr(strategy, name, value)
        return strategy

    def plan(self, network: Network, table: Table, dealer: Dealer) -> list[int]:
        strategy, budget, rng = self.strategy(network, table), budget_of(self.think, None), seeded("", "")
        if not self.width:
            return Planner(strategy, budget, rng).best_line(table).moves()
        beam = Beam(strategy, budget_of(1.0, 1), rng, 0.0)
        plans = [line.moves() for line in beam.search(table, self.width, max(self.foresight, 1), math.inf)]
        if len(plans) == 1 or table.follow_up:
            return plans[0]
        quick = NetworkStrategy(network, table.settings, 2)
        return max(plans, key=lambda plan: _played_out(quick, after(table, plan), dealer))


def read_player(text: str) -> Player:
    kind, *pairs = text.split(",")
    settings = {name: literal_eval(value) for name, value in (pair.split("=") for pair in pairs)}
    own = {name: settings.pop(name) for name in list(settings) if name in Player.__dataclass_fields__}
    return Player(kind == "linear", **own, tuning=tuple(settings.items()))


def _played_out(strategy: Strategy, table: Table, dealer: Dealer) -> float:
    beam = Beam(strategy, budget_of(1.0, 1), seeded("", ""), 0.0)
    while table.on_board:
        chance = table.actor() == CHANCE
        table = after(
            table, [dealer.outcome(table, moves_of(table))] if chance else beam.greedy(table).moves()
        )
    return strategy.evaluate(table, 0)


@cache
def _network(path: Path) -> Network:
    return network_of(json.loads(path.read_bytes()))


def play(path: Path, options: dict[str, object], player: Player, seed: int) -> dict[str, float]:
    table, dealer = deal(options, str(seed))
    judge, began = NetworkStrategy(_network(path), table.settings), time.perf_counter()
    told: list[Told] = []
    table.told, luck, unused, expected = told, 0.0, 0, 0.0
    while table.phase != OVER:
        if table.actor() == CHANCE:
            step = chance_step(judge, table, dealer)
            luck += step.value - step.promise if table.on_board else 0.0
            moves = [dealer.outcome(table, moves_of(table))]
        else:
            moves = player.plan(_network(path), table, dealer)
        for move in moves:
            acting, playing = table.phase == ACTING, table.on_board
            table.apply(move)
            if acting and told[-1][0] == "end":
                unused += table.settings.actions - table.actions_used
            if playing and not table.on_board:
                expected = judge.evaluate(table, 0)
    counts, saved = Counter(kind for kind, *_ in told), points(table, SAVED)
    found = {"points": saved, "less luck": expected - luck, "wins": table.winners() & 1}
    for index, cause in enumerate(CAUSE_NAMES):
        found[cause] = sum(table.values[fact[1]] for fact in told if fact[0] == "death" and fact[3] == index)
    found |= {kind: counts[kind] for kind in ("turn", "extra", "flip", "build", "rescue", "ride", "sail")}
    return found | {"unused": unused, "seconds": time.perf_counter() - began}


def interval(values: list[float]) -> str:
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / math.sqrt(len(values)):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("mode", help=f"{' or '.join(MODES)}, or options as JSON")
    parser.add_argument("players", nargs="+")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=7000)
    parser.add_argument("--network", type=Path, default=PATH)
    given = parser.parse_args()
    options = MODES[given.mode] if given.mode in MODES else json.loads(given.mode)
    seeds, first = range(given.seed, given.seed + given.games), []
    with ProcessPoolExecutor() as pool:
        runs = [
            pool.map(partial(play, given.network, options, read_player(text)), seeds)
            for text in given.players
        ]
        for text, run in zip(given.players, runs, strict=True):
            results = list(run)
            first = first or results
            print(f"{given.mode} {text}")
            for name in ("points", "less luck"):
                gains = [ours[name] - theirs[name] for ours, theirs in zip(results, first, strict=True)]
                print(f"  {name} {interval([game[name] for game in results])}, gain {interval(gains)}")
            print(
                " ",
                ", ".join(
                    f"{name} {fmean(game[name] for game in results):.2f}" for name in list(results[0])[2:]
                ),
            )


if __name__ == "__main__":
    main()
