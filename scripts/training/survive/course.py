"""Survive for the pipeline: one network for the levels and the house rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from scripts.training.course import Course, Inputs, Judge, Recipe
from scripts.training.self_play import after
from skerry.core.io.fields import Json
from skerry.core.native.state import Moves
from skerry.core.native.strategy import STOP
from skerry.games.survive.advice.weights.network import PATH, network_of
from skerry.games.survive.rules.moves import BUILD, verb_of
from skerry.games.survive.rules.table import Table
from skerry.games.survive.strategy import network as n
from skerry.games.survive.strategy.inputs import HEX_INPUTS, HEX_SLOTS, KINDS, TABLE_INPUTS
from skerry.games.survive.strategy.network_strategy import NetworkStrategy
from skerry.games.survive.strategy.pawn_values import TENTHS

SHORTLIST = 4
"""In self-play."""
BUILDING = 0.5
"""The share of strays that build, where that is possible."""
MOST_DRAWN = 12

# An option's values are drawn with equal chances, so one that is repeated is the likelier.
# The volcano always ends these games: once the island is gone, the strong bot does without the network.
LEVELS: dict[str, list[object]] = {
    "boats": [0, 0, 0, 1, 2, 3, 4, 4, 4, 5, 6, 7, 8, 8],
    "sinking": ["players", "players", "random"],
    "hunters": ["nearest", "nearest", "all"],
    "actions": [3] * 24 + [2, 4, *range(1, 10)],
    "extra_actions": [6] * 40 + [*range(13)],
    "serpents": [5] * 20 + [*range(10)],
}
HOUSE_RULES: dict[str, Sequence[object]] = {
    "flips": ["tiles"],
    "squid": ["blind"],
    "powers": ["gry", "bry", "bgy", "bgr"] * 5
    + ["none"] * 4
    + ["bg", "br", "by", "gr", "gy", "ry", "b", "g", "r", "y"],
    "build_cost": [2, 3, 4, 5] * 4 + [*range(7, 13)],
}
_FIRST_RULE = ["flips", "squid", *["powers"] * 7, *["build_cost"] * 3]
_FURTHER_RULE = 0.12
HOUSE_INPUTS = (
    "flips chain by tile",
    "the squid is blind",
    *(f"{colour} has no power" for colour in ("blue", "green", "red", "yellow")),
    "cheaper building",
    "dearer building",
    "pawns with no power",
    "best with no power",
)
"""They are 0 without S35 and S36, so learning them changes no other game."""


class SurviveJudge(Judge[Table]):
    """A value is the points that will be saved."""

    strategy: NetworkStrategy

    def __init__(self, network: n.Network, table: Table) -> None:
        self.strategy = NetworkStrategy(network, table.settings)
        self.scratch = Moves()

    def hurry(self) -> None:
        self.strategy.shortlist = SHORTLIST

    def value(self, table: Table) -> float:
        return self.strategy.evaluate(table, 0)

    def inputs(self, table: Table) -> Inputs | None:
        if not table.on_board:
            return None
        evaluator = self.strategy.evaluator
        evaluator.expected_points(table)
        self.scratch.clear()
        evaluator.list_hexes(self.scratch)
        numbers, width = self.scratch.listed(), 1 + HEX_SLOTS
        hexes = [numbers[first : first + width] for first in range(0, len(numbers), width)]
        return Inputs(list(evaluator.rows.of_table), hexes, evaluator.worth.saved / TENTHS)

    def stray(self, table: Table, rng: Random) -> list[int]:
        """A tactic drawn by chance: the best of a few, or often one that builds, which is rare otherwise."""
        self.strategy.list_tactics(table, self.scratch)
        rest = iter(self.scratch.listed())
        tactics = [[first, *takewhile(lambda move: move != STOP, rest)] for first in rest]
        builds = [tactic for tactic in tactics if verb_of(tactic[0]) == BUILD]
        drawn = rng.choices(
            builds if builds and rng.random() < BUILDING else tactics, k=rng.randint(1, MOST_DRAWN)
        )
        return max(drawn, key=lambda tactic: self.value(after(table, tactic)))


@dataclass(frozen=True)
class SurviveCourse(Course[Table, n.Network]):
    house_share: float
    """Of the games: those that are played with S35 or S36."""
    only: tuple[str, ...] = ()
    """If any are named, nothing but these inputs' weights is learnt."""

    def draw_options(self, rng: Random) -> tuple[str, Json]:
        levels: dict[str, Json] = {
            "default": {},
            "harsh": {"sinking": "random", "hunters": "all"},
            "mixed": {name: rng.choice(values) for name, values in LEVELS.items()},
        }
        (level,) = rng.choices(list(levels), [55, 25, 20])
        if rng.random() >= self.house_share:
            return level, levels[level]
        first = rng.choice(_FIRST_RULE)
        names = [name for name in HOUSE_RULES if name == first or rng.random() < _FURTHER_RULE]
        return first, levels[level] | {name: rng.choice(HOUSE_RULES[name]) for name in names}

    def afresh(self, rng: Random) -> Json:
        def rows(count: int, units: int, spread: float) -> list[list[int]]:
            return [[round(rng.gauss(0, spread)) for _ in range(units)] for _ in range(count)]

        hex_rows, table_rows = (sum(each.values()) - len(each) for each in (HEX_INPUTS, TABLE_INPUTS))
        return {
            "hex": rows(1, n.HEX_UNITS, 0) + rows(KINDS * hex_rows, n.HEX_UNITS, 0.05 * n.HEX_ONE),
            "table": rows(1 + table_rows, n.HEX_UNITS, 0),
            "head": rows(1 + table_rows, n.HEAD_UNITS, 0),
            "pool": rows(n.HEX_UNITS, n.HEAD_UNITS, 0.03 * n.POOL_WEIGHT_ONE),
            "output": [[4 * n.OUTPUT_ONE, *rows(1, n.HEAD_UNITS - 1, 0.5 * n.OUTPUT_ONE)[0]]],
        }

    def network_of(self, weights: Json) -> n.Network:
        return network_of(weights)

    def judge(self, network: n.Network, table: Table, seat: int) -> SurviveJudge:
        return SurviveJudge(network, table)


_RECIPE = Recipe(
    games=100,
    width=2,
    straying=0.06,
    within_plans=True,
    trace=0.93,
    kept=0.3,
    remembered=20,
    reuse=8,
    rate=0.0008,
)
COURSES = [
    SurviveCourse("survive", "survive", PATH, {}, _RECIPE, 0.15),
    SurviveCourse(
        "survive-rules",
        "survive",
        PATH,
        {},
        replace(_RECIPE, kept=0.5, reuse=6, remembered=12, rate=0.004),
        1,
        HOUSE_INPUTS,
    ),
]
