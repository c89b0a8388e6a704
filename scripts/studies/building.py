"""Measures what building a boat is worth in Survive, by making the bot build. Run it on a compiled Skerry.

    python -m scripts.studies.building [--tables N] [--seed N] [COST ...]

In the strong bot's games, at turns that could begin with building, the best-looking plan that does so is set
against the bot's own. Both are played on for three more turns, with the same luck, and less that luck. The
promising tables are those where building led in some worlds, and its gain there is measured in others.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice, takewhile
from statistics import fmean

from scipy.stats import sem

import skerry
from skerry import games
from skerry.bots.players import notation_of
from skerry.bots.review.judge import Judge, as_known, attempt_from
from skerry.bots.search.budget import budget_of
from skerry.core.io.fields import Json
from skerry.core.native.state import Moves
from skerry.core.native.strategy import STOP
from skerry.games.survive.rules.moves import BUILD, verb_of

EFFORT = 100
TURNS = 3
ONE_IN = 4  # Of a game's turns, so that the tables come from many games.
CHOOSING, MEASURING = ([f"{purpose} {world}" for world in range(6)] for purpose in ("choosing", "measuring"))


def building_plans(judge: Judge, view: Json) -> Iterator[tuple[str, ...]]:
    """One for each hex where a boat can be built at once."""
    table, tactics = as_known(view), Moves()
    judge.strategy.list_tactics(table, tactics)
    rest = iter(tactics.listed())
    for tactic in [[first, *takewhile(lambda move: move != STOP, rest)] for first in rest]:
        if verb_of(tactic[0]) == BUILD:
            attempt = attempt_from(view).play(*notation_of(games.ruleset("survive"), table, tactic))
            onward = judge.best_plan(attempt.view, budget_of(1, EFFORT)) if attempt.open else ()
            yield (*attempt.moves, *onward)


def gains(cost: int, first_seed: int) -> Iterator[tuple[float, float]]:
    """Of building, in each of the two sets of worlds."""
    for seed in count(first_seed):
        match = games.new_match("survive", {"build_cost": cost}, seed)
        judge, bot = Judge(match.ruleset, match.start), skerry.bot("strong", seed=seed, effort=EFFORT)
        while not match.over:
            view = match.view(match.to_move)
            due = match.state.at_turn_start() and (seed + match.state.turn) % ONE_IN == 0
            match.play(*(own := bot.plan(view)))
            if due and (plans := list(building_plans(judge, view))):
                built = max(plans, key=lambda plan: judge.estimate_after(view, plan))
                first, second = (
                    judge.outlook(view, built, worlds, TURNS) - judge.outlook(view, own, worlds, TURNS)
                    for worlds in (CHOOSING, MEASURING)
                )
                yield first, second


def interval(values: list[float]) -> str:
    return f"{fmean(values):+.1f} ± {1.96 * sem(values):.1f}" if len(values) > 1 else "too few to say"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("costs", nargs="*", type=int, default=[2, 3, 4, 6], metavar="COST")
    parser.add_argument("--tables", type=int, default=100, help="for each cost")
    parser.add_argument("--seed", type=int, default=900_000, help="of the first game")
    given = parser.parse_args()
    for cost in given.costs:
        found = list(islice(gains(cost, given.seed), given.tables))
        promising = [second for first, second in found if first > 0]
        print(
            f"cost {cost}: building gains {interval([fmean(pair) for pair in found])}; "
            f"on the {len(promising)} promising tables, {interval(promising)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
