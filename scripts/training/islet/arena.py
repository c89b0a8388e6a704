"""Matches between bots, played straight on the engine, and what their results say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scipy.stats import binomtest

from skerry.bots.search.beam import Beam, Line
from skerry.bots.search.budget import Budget, budget_of
from skerry.bots.search.planner import Planner
from skerry.core.io.fields import Json
from skerry.core.native.rng import Rng, seeded
from skerry.core.native.state import CHANCE, NOBODY, moves_of
from skerry.games.islet.advice.weights import easy_strategy, opening, plain_strategy, tuned_strategy
from skerry.games.islet.rules.deal import IsletDealer
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.strategy.strategy import IsletStrategy

Player = Callable[[Islet, Rng], Line]
"""Plans from a table whose secrets were dealt afresh."""

WIDE = 60
"""A beam this wide sees nearly all of a turn."""


def _random(table: Islet, rng: Rng) -> Line:
    return Line(Line(None, [], table, 0.0), [moves_of(table).any_move(rng)], table, 0.0)


def _beam(strategy_of: Callable[[Islet], IsletStrategy], width: int, sloppy: bool = False) -> Player:
    def plan(table: Islet, rng: Rng) -> Line:
        strategy = strategy_of(table)
        beam = Beam(strategy, Budget(0.0, 1), rng, strategy.sloppiness if sloppy else 0.0)
        return beam.search(table, width, 1, float("inf"))[0]

    return plan


def player(name: str) -> Player:
    """A bot's name, with `strong` as `strong:EFFORT`; or a wide beam alone: `wide` is plain, `beam` tuned."""
    if name.startswith("strong:"):
        effort = int(name.removeprefix("strong:"))
        return lambda table, rng: Planner(tuned_strategy(table), budget_of(0, effort), rng).best_line(table)
    return {
        "random": _random,
        "novice": _beam(easy_strategy, 1, sloppy=True),
        "greedy": _beam(easy_strategy, 1),
        "wide": _beam(plain_strategy, WIDE),
        "beam": _beam(tuned_strategy, WIDE),
    }[name]


@dataclass(frozen=True)
class Played:
    table: Islet
    """As it ended."""
    plans: list[tuple[int, Islet, float]]
    """For each plan: its seat, the table that it leads to, and its score."""


def play(seats: Sequence[Player], options: Json, seed: str) -> Played:
    table, rng = opening(len(seats), options, seed), seeded(seed, "arena")
    dealer, strategy, plans = IsletDealer(table, seed), plain_strategy(table), []
    while (actor := table.actor()) != NOBODY:
        if actor == CHANCE:
            table.apply(dealer.outcome(table, moves_of(table)))
            continue
        imagined = table.copy()
        strategy.redeal(imagined, actor, rng)
        line = seats[actor](imagined, rng)
        plans.append((actor, line.state, line.score))
        for move in line.moves():
            table.apply(move)
    return Played(table, plans)


def share(hits: int, trials: int) -> str:
    """With Wilson's 95% interval."""
    low, high = binomtest(hits, trials).proportion_ci(method="wilson")
    return f"{hits}/{trials} = {hits / trials:.1%} ({low:.1%} to {high:.1%})"
