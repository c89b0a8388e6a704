"""The training pipeline, but for the part that needs PyTorch."""

import json
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from scripts.training.course import Inputs
from scripts.training.examples import examples_of
from scripts.training.islet import course as islet
from scripts.training.rounds import train
from scripts.training.self_play import Step, play, targets
from scripts.training.survive import course as survive
from scripts.training.trial import Trial
from skerry.core.native.state import CHANCE
from skerry.games.islet.strategy.strategy import final_worth
from skerry.games.survive.rules.pieces import SAVED
from skerry.games.survive.rules.values import points
from skerry.games.survive.strategy.inputs import HEX_INPUTS, TABLE_INPUTS
from skerry.lab.running.pools import Pool, Processes

RACE, SOLO = islet.COURSES
SURVIVE, RULES = survive.COURSES
FINAL_VALUES = {
    "islet-race": lambda table: (final_worth(table, 0) - final_worth(table, 1)) / 2,
    "islet-solo": lambda table: final_worth(table, 0),
    "survive": lambda table: points(table, SAVED),
}


def shipped(course):
    return json.loads(course.path.read_bytes())


def quick(course, **changes):
    return replace(course, recipe=replace(course.recipe, width=1, **changes))


@pytest.mark.parametrize(("trace", "expected"), [(0, [7, 5, 4]), (0.5, [7, 4.5, 4.25]), (1, [7, 4, 4])])
def test_luck_is_left_out_of_a_target(trace, expected):
    plan = Step(["start"], 4, "dice", 4)
    lucky_throw = Step(["dice"], 5, "thrown", 8)
    last_plan = Step(["thrown"], 7, "end", 7)
    found = dict(targets([plan, lucky_throw, last_plan], trace))
    assert [found[table] for table in ("thrown", "dice", "start")] == expected


def test_a_batch_keeps_each_table_with_its_parts():
    seen = [(Inputs([n], [[10 * n + part] for part in range(n)], 0.5), n) for n in (1, 2, 3)]
    batch = examples_of(seen).take(np.array([2, 0, 2]))
    assert batch.parts.ravel().tolist() == [30, 31, 32, 10, 30, 31, 32]
    assert (batch.tables.ravel().tolist(), batch.targets.tolist()) == ([3, 1, 3], [2.5, 0.5, 2.5])


@pytest.mark.parametrize("course", [RACE, SOLO, SURVIVE], ids=lambda course: course.name)
def test_a_game_ends_with_the_value_that_the_rules_give(course):
    course, rng = quick(course, straying=0.2), Random(1)
    table, dealer = course.deal(course.options, "1")
    judge = course.judge(course.network_of(shipped(course)), table, 0)
    steps = list(play(judge, table, dealer, course.recipe, rng))
    assert all(step.reached is following.tables[0] for step, following in pairwise(steps))
    assert any(step.value < step.promise for step in steps if step.tables[0].actor() != CHANCE)
    assert steps[-1].value == FINAL_VALUES[course.name](steps[-1].reached)


def inputs_in_use(options):
    table, _ = RULES.deal(options, "0")
    inputs = RULES.judge(RULES.network_of(shipped(RULES)), table, 0).inputs(table)
    rows = [*inputs.table, *np.max(inputs.parts, axis=0)[1:]]
    return {name for name, row in zip([*TABLE_INPUTS, *HEX_INPUTS], rows, strict=True) if row}


def test_the_house_rules_course_learns_just_the_inputs_that_those_rules_add():
    strict = inputs_in_use({"flips": "tiles", "squid": "blind", "powers": "none", "build_cost": 2})
    added = (strict | inputs_in_use({"build_cost": 12})) - inputs_in_use({})
    assert added == set(RULES.only)


def test_weights_that_have_learnt_nothing_lose_a_trial():
    trial = Trial(RACE, RACE.afresh(Random(1)), shipped(RACE), RACE.options, 0, 20)
    new, old = np.mean(trial.play(range(4)), axis=0)
    assert new < old == 1 - new


class Digester:
    """Its weights change with every number that it is shown. It is killed after so many batches."""

    def __init__(self, batches=1000):
        self.rounds, self.total, self.batches = 0, 0.0, batches

    def weights(self):
        weights = shipped(RACE)
        weights["race"]["rows"]["nest_cards"][0] += self.total % 1
        return weights

    def learn(self, batch):
        self.batches -= 1
        if self.batches < 0:
            raise KeyboardInterrupt
        self.total += float(batch.targets.sum())
        return 0.0

    def save(self, file):
        file.write(json.dumps([self.rounds, self.total]).encode())

    def load(self, file):
        self.rounds, self.total = json.load(file)


def test_a_run_that_is_stopped_goes_on_to_the_same_weights_on_other_workers(tmp_path):
    course = quick(RACE, games=6, remembered=2, reuse=0)
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    whole.mkdir()
    broken.mkdir()
    train(course, Digester(), Pool(), whole, 3)
    with pytest.raises(KeyboardInterrupt):
        train(course, Digester(batches=2), Pool(), broken, 3)
    assert (broken / "islet-race.json").read_bytes() != (whole / "islet-race.json").read_bytes()
    with closing(Processes(2)) as pool:
        train(course, Digester(batches=1), pool, broken, 3)
    assert (broken / "islet-race.json").read_bytes() == (whole / "islet-race.json").read_bytes()
    assert sorted(path.name for path in broken.glob("*.npz")) == ["islet-race-1.npz", "islet-race-2.npz"]
