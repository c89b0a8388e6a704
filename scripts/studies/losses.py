"""Says where the points go in Survive, for some players of the same deals. Run it on a compiled Skerry.

    python -m scripts.studies.losses linear strong [--games N] [--effort N] [--seed N]
    python -m scripts.studies.losses foresight --games 30

`linear` is the strong bot's search with the easy bots' judgement. `foresight` cheats, to give a rough
ceiling: it tries its plans against the true dice and backs, and keeps the ones that come out best. Its luck
is of its own making, so only its plain points mean anything.
"""

import argparse
import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.stats import sem, t

import skerry
from scripts.studies.luck import saved_less_luck
from skerry import games
from skerry.bots.players import notation_of
from skerry.bots.search.beam import Beam
from skerry.bots.search.budget import budget_of
from skerry.bots.search.planner import Planner
from skerry.core.match import Match
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, moves_of
from skerry.core.native.strategy import Strategy
from skerry.games.survive.rules.moves import END
from skerry.games.survive.rules.pieces import CAUSE_NAMES, DEAD, PAWNS
from skerry.games.survive.rules.table import ACTING, Table

ADVISER = games.adviser("survive")
FUTURES = 6
"""That `foresight` keeps at a time,"""
PLANS = 3
"""and the plans that it tries at each decision of each."""


def search(strategy_for: Callable[[Table], Strategy], match: Match, effort: int) -> None:
    while not match.over:
        planner = Planner(strategy_for(match.state), budget_of(1.0, effort), seeded("", "losses"))
        match.play(*notation_of(match.ruleset, match.state, planner.best_line(match.state).moves()))


class Future(NamedTuple):
    value: float
    table: Table
    decisions: tuple[int, ...]


def foresight(match: Match, _effort: int) -> None:
    """A beam search through the whole game. Futures compete only with those that have come as far."""
    strategy, dealer = ADVISER.strategy(match.start), match.ruleset.dealer(match.start, match.seed)

    def following(future: Future, beam: Beam) -> Iterator[Future]:
        for line in beam.search(future.table, PLANS, PLANS, math.inf):
            table = line.state.copy()
            while table.actor() == CHANCE and table.on_board:
                table.apply(dealer.outcome(table, moves_of(table)))
            yield Future(strategy.evaluate(table, 0), table, (*future.decisions, *line.moves()))

    def best(futures: list[Future]) -> list[Future]:
        distinct = {future.value: future for future in futures}
        return [distinct[value] for value in sorted(distinct, reverse=True)[:FUTURES]]

    futures, finished = [Future(0.0, match.start, ())], []
    while futures:
        turn, next_turn = futures[0].table.turn, []
        while futures:
            reached = [
                later
                for future in futures
                for later in following(future, Beam(strategy, budget_of(1.0, 1), seeded("", ""), 0.0))
            ]
            finished += [future for future in reached if not future.table.on_board]
            next_turn += [future for future in reached if future.table.on_board and future.table.turn > turn]
            futures = best(
                [future for future in reached if future.table.on_board and future.table.turn == turn]
            )
        futures = best(next_turn)
    for move in best(finished)[0].decisions:
        match.play(match.ruleset.write_move(match.state, move))


PLAYERS: dict[str, Callable[[Match, int], None]] = {
    "linear": partial(search, ADVISER.plain_strategy),
    "strong": partial(search, ADVISER.strategy),
    "foresight": foresight,
}


def account(match: Match) -> dict[str, float]:
    """The points and the actions of a finished game."""
    events = [event for step in match.steps for event in step.raw_events]
    kinds, lost = Counter(kind for kind, *_ in events), Counter[str]()
    for _kind, pawn, _hex, cause, *_ in (event for event in events if event[0] == "death"):
        lost[CAUSE_NAMES[cause]] += match.state.values[pawn]
    actions, unused = _actions(match)
    dead = {pawn for pawn in range(PAWNS) if match.state.where[pawn] == DEAD}
    return {
        "points saved": match.result["saved"],
        "points saved, less luck": saved_less_luck(skerry.Game(match)),
        **{f"points lost to: {cause}": lost[cause] for cause in CAUSE_NAMES},
        "turns": match.state.turn,
        "actions": len(actions),
        "actions that were extra": kinds["extra"],
        "actions that moved only pawns who died": sum(bool(moved) and moved <= dead for moved in actions),
        "actions left unused": unused,
        "pawns flipped": kinds["flip"],
        "boats built": kinds["build"],
    }


def _actions(match: Match) -> tuple[list[set[int]], int]:
    """The pawns that each action moved, with its free moves; and how many ordinary actions were not used."""
    actions, unused = list[set[int]](), 0
    tables = [match.start, *(table.copy() for _step, table in match.history())]
    for step, (before, after) in zip(match.steps, pairwise(tables), strict=True):
        if before.phase != ACTING:
            continue
        if step.effect == END:
            unused += before.settings.actions - before.actions_used
        elif after.actions_used + after.extra_used > before.actions_used + before.extra_used:
            actions.append(set())
        if actions and after.actions_used:
            actions[-1] |= {pawn for pawn in range(PAWNS) if after.where[pawn] != before.where[pawn]}
    return actions, unused


def interval(values: np.ndarray) -> str:
    return f"{values.mean():.2f} ± {t.ppf(0.975, len(values) - 1) * sem(values):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("players", nargs="+", choices=PLAYERS, help="each is set against the first")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=int, default=100)
    parser.add_argument("--seed", type=int, default=7000, help="of the first game")
    given, first = parser.parse_args(), None
    for player in given.players:
        accounts = []
        for seed in range(given.seed, given.seed + given.games):
            match = games.new_match("survive", {}, seed)
            PLAYERS[player](match, given.effort)
            accounts.append(account(match))
        columns = {name: np.array([each[name] for each in accounts]) for name in accounts[0]}
        print(f"{player}, in a game, with 95% intervals")
        for name, values in columns.items():
            change = f"; change {interval(values - first[name])}" if first else ""
            print(f"  {name}: {interval(values)}{change}", flush=True)
        first = first or columns


if __name__ == "__main__":
    main()
