"""Other kinds of search, as users' bots, to measure the strong bot against.

    skerry simulate islet --bots strong,scripts/studies/searches.py:PlainBeam --think 0.1

The lab passes no allowance to a user's bot, so each takes up to THINK seconds for a decision.
"""

import math

from skerry import games
from skerry.bots.players import Bot
from skerry.bots.search.beam import Beam, Line
from skerry.bots.search.budget import Budget
from skerry.bots.search.planner import Planner
from skerry.core.contracts.adviser import Adviser
from skerry.core.contracts.ruleset import Ruleset
from skerry.core.native.rng import Rng
from skerry.core.native.state import State

THINK = 0.1
WIDE = 60
"""A beam this wide sees nearly all of a turn of Islet."""


class Search(Bot):
    def __init__(self, seed: int) -> None:
        super().__init__(str(seed), THINK, None)

    def _moves(self, ruleset: Ruleset, state: State, rng: Rng) -> list[int]:
        return self.line(games.adviser(ruleset.name), state, Budget(THINK, 0), rng).moves()

    def line(self, adviser: Adviser, state: State, budget: Budget, rng: Rng) -> Line:
        raise NotImplementedError


class PlainBeam(Search):
    """Islet's best whole turn by the easy bots' few weights: a heuristic with no search past its turn."""

    def line(self, adviser: Adviser, state: State, budget: Budget, rng: Rng) -> Line:
        return Beam(adviser.plain_strategy(state), budget, rng, 0.0).search(state, WIDE, 1, math.inf)[0]


class BeamAlone(Search):
    """The strong bot with no playouts, as it plays Survive."""

    def line(self, adviser: Adviser, state: State, budget: Budget, rng: Rng) -> Line:
        return Planner(adviser.strategy(state), budget, rng).best_looking_line(state)


class WithPlayouts(Search):
    """The strong bot with playouts to the end of the turn, for Survive, where it has none."""

    def line(self, adviser: Adviser, state: State, budget: Budget, rng: Rng) -> Line:
        planner = Planner(adviser.strategy(state), budget, rng)
        return planner._race(state, planner._widen(state, 12, 0.4), 1)
