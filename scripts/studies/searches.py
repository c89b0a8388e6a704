"""Other kinds of search, as users' bots on the public API, to measure the strong bot against.

    skerry simulate islet --bots strong,scripts/studies/searches.py:BeamAlone --effort 100

Each does a fixed amount of work, so that a seed repeats its games.
"""

import random
from typing import NamedTuple

import skerry

FRICTION = 1e-4
"""What a move must gain to be worth making, so that free walks end."""


class Plan(NamedTuple):
    score: float
    actions: tuple[int, ...]
    state: skerry.State


def best_plans(state: skerry.State, width: int) -> list[Plan]:
    """A beam search by `estimate()`, as far as an outcome or another seat's move. The best plan is first."""
    seat, seen = state.player, {state.key()}
    finished, frontier = [], [Plan(0.0, (), state)]
    while frontier:
        unfinished = []
        for plan in frontier:
            for action in plan.state.actions():
                after = plan.state.copy()
                after.apply(action)
                if (key := after.key()) not in seen:
                    seen.add(key)
                    score = after.estimate()[seat] - FRICTION * len(plan.actions)
                    plans = unfinished if after.player == seat else finished
                    plans.append(Plan(score, (*plan.actions, action), after))
        finished, frontier = best_of(finished, width), best_of(unfinished, width)
        if finished and frontier and frontier[0].score <= finished[0].score:
            break
    return finished


def best_of(plans: list[Plan], count: int) -> list[Plan]:
    return sorted(plans, key=lambda plan: -plan.score)[:count]


class BeamAlone:
    """Plays the plan that looks best, and looks no further."""

    def __init__(self, seed: int, width: int = 4) -> None:
        self.random = random.Random(seed)
        self.width = int(width)
        self.intended: dict[object, str] = {}  # The rest of a plan: the move for each state's key.

    def choose(self, game: skerry.Game) -> str:
        state = game.sample(seed=0)  # With one seed, the rivals' tiles stay the same throughout a plan.
        key = state.key()
        if key not in self.intended:
            self.intended = {}
            for action in self.plan(state).actions:
                self.intended[state.key()] = state.text(action)
                state.apply(action)
        return self.intended[key]

    def plan(self, state: skerry.State) -> Plan:
        return best_plans(state, self.width)[0]


class WithPlayouts(BeamAlone):
    """Tries the best plans in the same few worlds, each as far as the end of the next plan."""

    def __init__(self, seed: int, width: int = 4, worlds: int = 3) -> None:
        super().__init__(seed, width)
        self.worlds = int(worlds)

    def plan(self, state: skerry.State) -> Plan:
        seeds = [self.random.getrandbits(64) for _ in range(self.worlds)]
        return max(
            best_plans(state, self.width),
            key=lambda plan: plan.score + sum(played_out(plan.state, state.player, seed) for seed in seeds),
        )


def played_out(state: skerry.State, seat: int, seed: int) -> float:
    state, luck = state.sample(seed=seed, seat=seat), random.Random(seed)
    while state.player == skerry.CHANCE:
        outcomes, odds = zip(*state.outcomes(), strict=True)
        state.apply(luck.choices(outcomes, odds)[0])
    return (state if state.player is None else best_plans(state, 1)[0].state).estimate()[seat]


class FlatMonteCarlo:
    """Knows only the rules: it takes the move whose random games come out best."""

    def __init__(self, seed: int, rollouts: int = 10) -> None:
        self.random = random.Random(seed)
        self.rollouts = int(rollouts)

    def choose(self, game: skerry.Game) -> str:
        state = game.sample(seed=self.random.getrandbits(64))
        seeds = [self.random.getrandbits(64) for _ in range(self.rollouts)]
        actions = self.random.sample(state.actions(), len(state.actions()))
        return state.text(max(actions, key=lambda action: self.worth(state, action, seeds)))

    def worth(self, state: skerry.State, action: int, seeds: list[int]) -> float:
        after = state.copy()
        after.apply(action)
        return sum(
            after.sample(seed=seed, seat=state.player).rollout(seed=seed)[state.player] for seed in seeds
        )
