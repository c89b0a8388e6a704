"""Games that a network plays by itself, as examples: TD(λ) on afterstates, with the luck taken out."""

import math
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import Generic, NamedTuple, cast

from scripts.training.course import AnyCourse, Judge, Recipe, S
from scripts.training.examples import Examples, examples_of
from skerry.bots.search.beam import Beam, Line
from skerry.bots.search.budget import Budget
from skerry.core.io.fields import Json
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, NOBODY, Dealer, State, moves_of
from skerry.core.native.strategy import Strategy


class Step(NamedTuple, Generic[S]):
    """A plan, or an outcome of chance."""

    tables: list[S]
    """Those that it passes through, from the first and short of the last."""
    promise: float
    """The value after the best plan, or the mean over all the outcomes."""
    reached: S
    value: float
    """Of the table reached. It differs from the promise by luck, or by straying."""


class Played(NamedTuple):
    examples: Examples
    scores: list[tuple[str, float]]
    """Each game's group, and its final value less luck and straying."""


def play_games(course: AnyCourse, weights: Json, numbers: range) -> Played:
    """A game depends only on the weights and its number. No measurement has its seed, which is a text."""
    network, recipe = course.network_of(weights), course.recipe
    seen, scores = [], []
    for number in numbers:
        seed = f"training {course.name} {number}"
        rng = Random(seed)
        group, options = course.draw_options(rng)
        table, dealer = course.deal(options, seed)
        judge = course.judge(network, table, rng.randrange(table.players))
        steps = list(play(judge, table, dealer, recipe, rng))
        scores.append((group, steps[-1].value - sum(step.value - step.promise for step in steps)))
        for table, target in targets(steps, recipe.trace):
            if rng.random() < recipe.kept and (inputs := judge.inputs(table)):
                seen.append((inputs, target))
    return Played(examples_of(seen), scores)


def play(judge: Judge[S], table: S, dealer: Dealer, recipe: Recipe, rng: Random) -> Iterator[Step[S]]:
    judge.hurry()
    beam = beam_of(judge.strategy)
    while table.actor() != NOBODY:
        if table.actor() == CHANCE:
            step = chance_step(judge, table, dealer)
        else:
            *tables, reached = cast(list[S], _tables_of(beam.search(table, recipe.width, 1, math.inf)[0]))
            value = judge.value(reached)
            step = Step(tables if recipe.within_plans else [table], value, reached, value)
            if rng.random() < recipe.straying:
                step = _broken_off(judge, step, rng)
        yield step
        table = step.reached


def targets(steps: Sequence[Step[S]], trace: float) -> Iterator[tuple[S, float]]:
    """From the last table back. Each is worth its step's promise, and a share of the next table's error."""
    target = steps[-1].value
    for step in reversed(steps):
        target = step.promise + trace * (target - step.value)
        for table in step.tables:
            yield table, target


def chance_step(judge: Judge[S], table: S, dealer: Dealer) -> Step[S]:
    """Its luck averages 0 whatever the network, so taking that out removes only noise."""
    outcomes = moves_of(table)
    values = {outcome: judge.value(after(table, [outcome])) for outcome in outcomes.listed()}
    mean = fmean(values.values(), [outcomes.weights[index] for index in range(outcomes.count)])
    outcome = dealer.outcome(table, outcomes)
    return Step([table], mean, after(table, [outcome]), values[outcome])


def beam_of(strategy: Strategy) -> Beam:
    """With no limit, and no noise."""
    return Beam(strategy, Budget(0.0, 1), seeded("", ""), 0.0)


def after(table: S, moves: Iterable[int]) -> S:
    reached = cast(S, table.copy())
    for move in moves:
        reached.apply(move)
    return reached


def _broken_off(judge: Judge[S], plan: Step[S], rng: Random) -> Step[S]:
    tables = plan.tables[: rng.randint(1, len(plan.tables))]
    reached = after(tables[-1], judge.stray(tables[-1], rng))
    return Step(tables, plan.promise, reached, judge.value(reached))


def _tables_of(line: Line | None) -> list[State]:
    return [*_tables_of(line.earlier), line.state] if line else []
