"""Islet for the pipeline: one network for races of any size, and one for the solo game."""

import math
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

from scripts.training.course import Course, Inputs, Judge, Recipe
from scripts.training.self_play import beam_of
from skerry.core.io.fields import Json
from skerry.games.islet.advice import weights as stored
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import OVER
from skerry.games.islet.strategy.evaluator import Network
from skerry.games.islet.strategy.features import bag_after_draws
from skerry.games.islet.strategy.strategy import IsletStrategy, final_worth

UNITS = 24
RIVALS = [2, 2, 2, 2, 3, 4]
HOUSE_RULES: list[Json] = [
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
_PLAIN_WIDTH = 10


class IsletJudge(Judge[Islet]):
    """Alone, a value is the tiles that will be left. Against rivals, a seat's worth above the mean."""

    strategy: IsletStrategy

    def __init__(self, network: Network, table: Islet, seat: int) -> None:
        self.strategy = stored.judge_with(table.players, network)
        self.seats = [(seat + later) % table.players for later in range(table.players)]
        self.plain = beam_of(stored.plain_strategy(table))

    def value(self, table: Islet) -> float:
        if table.settings.solo:
            return self.strategy.evaluate(table, 0)
        worths = [self._worth(table, seat) for seat in self.seats]
        return worths[0] - fmean(worths)

    def inputs(self, table: Islet) -> Inputs:
        parts = [self.strategy.features(table, seat).listed() for seat in self.seats]
        return Inputs([], parts, float(bag_after_draws(table)) if table.settings.solo else 0)

    def stray(self, table: Islet, rng: Random) -> list[int]:
        """The plain weights' plan, so that other styles are met too."""
        return self.plain.search(table, rng.randint(1, _PLAIN_WIDTH), 1, math.inf)[0].moves()

    def _worth(self, table: Islet, seat: int) -> float:
        if table.phase == OVER:
            return final_worth(table, seat)
        return self.strategy.evaluators[seat].value(self.strategy.features(table, seat))


class IsletCourse(Course[Islet, Network]):
    """Its weights are the whole file, of which it learns one mode's."""

    @property
    def players(self) -> int:
        return int(self.options["players"])

    def draw_options(self, rng: Random) -> tuple[str, Json]:
        players = rng.choice(RIVALS) if self.players > 1 else 1
        rules = rng.choice(HOUSE_RULES) if rng.random() < HOUSE_RULE_SHARE else {}
        return "house rules" if rules else "usual", {"players": players, **rules}

    def afresh(self, rng: Random) -> Json:
        """The plain weights, and units that as yet count for nothing."""
        mode = stored.mode_of(self.players)
        rows = {
            name: [stored.PLAIN[mode].get(name, 0.0), *(rng.gauss(0, 0.05) for _ in range(UNITS))]
            for name in stored.feature_names(self.players)
        }
        return stored.tuned_weights() | {mode: {"rows": rows, "outputs": [0.0] * UNITS}}

    def network_of(self, weights: Json) -> Network:
        return stored.network_of(self.players, weights[stored.mode_of(self.players)])

    def judge(self, network: Network, table: Islet, seat: int) -> IsletJudge:
        return IsletJudge(network, table, seat)


_PATH = Path(stored.__file__).with_name("weights.json")
_RECIPE = Recipe(
    games=400,
    width=10,
    straying=0.05,
    within_plans=False,
    trace=0.88,
    kept=0.6,
    remembered=12,
    reuse=8,
    rate=0.001,
)
COURSES = [
    IsletCourse("islet-race", "islet", _PATH, {"players": 2}, _RECIPE),
    IsletCourse("islet-solo", "islet", _PATH, {"players": 1}, replace(_RECIPE, games=200)),
]
