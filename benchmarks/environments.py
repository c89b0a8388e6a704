"""Random play in the learning environments, beside PettingZoo's connect four in the same loop.

A step is one observation, one choice from its mask and one action. A step is not a whole move of ours:
those are spelt with a step for each word.
"""

import random
import time
from functools import partial
from typing import Any

import numpy as np
from pettingzoo.classic.connect_four import connect_four

from benchmarks.harness import SEED, in_turns, report, scaled
from skerry.envs import aec_env, gym_env

STEPS = 20_000
YARDSTICK = "connect four"


def run(scale: float) -> None:
    steps = scaled(STEPS, scale)
    trials = {
        "aec_env survive": partial(aec_speed, aec_env("survive"), steps),
        "aec_env islet": partial(aec_speed, aec_env("islet"), steps),
        "gym_env survive": partial(gym_speed, gym_env("survive"), steps),
        "gym_env islet, solo": partial(gym_speed, gym_env("islet", players=1), steps),
        YARDSTICK: partial(aec_speed, connect_four.env(), steps),
    }
    speeds = in_turns(trials)
    report(
        "Learning environments",
        ["steps a second", f"× {YARDSTICK}"],
        ([name, f"{speed:,.0f}", f"{speed / speeds[YARDSTICK]:.2f}"] for name, speed in speeds.items()),
    )


def any_action(observation: dict[str, Any], choices: random.Random) -> int:
    """As PettingZoo's own `performance_benchmark` chooses."""
    return int(choices.choice(np.flatnonzero(observation["action_mask"]).tolist()))


def aec_speed(env: Any, steps: int) -> float:
    choices, began = random.Random(SEED), time.perf_counter()
    env.reset(seed=SEED)
    for _ in range(steps):
        observation, _reward, terminated, truncated, _info = env.last()
        if terminated or truncated:
            env.reset()
            observation = env.last()[0]
        env.step(any_action(observation, choices))
    return steps / (time.perf_counter() - began)


def gym_speed(env: Any, steps: int) -> float:
    choices, began = random.Random(SEED), time.perf_counter()
    observation, _info = env.reset(seed=SEED)
    for _ in range(steps):
        observation, _reward, terminated, truncated, _info = env.step(any_action(observation, choices))
        if terminated or truncated:
            observation, _info = env.reset()
    return steps / (time.perf_counter() - began)
