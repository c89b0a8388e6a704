"""Trains a small masked policy to play Islet against the random bot, and compares it with random play.

pip install ".[rl]" sb3-contrib
python examples/train_policy.py [STEPS]
"""

import sys

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from scipy.stats import binomtest

from skerry.envs import gym_env

STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 60_000
TEST_SEEDS = range(1_000, 1_200)


class Learner(gymnasium.Wrapper):
    """Shows the policy its hand, the turn and the mask, and rewards each egg: a win alone comes too late."""

    def __init__(self):
        super().__init__(gym_env("islet", opponents="random"))
        highs = self.env.observation_space["observation"].high
        columns = self.env.unpack(np.arange(highs.size))
        self.kept = np.concatenate(
            [*(seats[:1] for seats in columns["seats"].values()), *columns["turn"].values()]
        )
        self.eggs, self.highs = columns["cells"]["egg"], highs[self.kept]
        self.observation_space = gymnasium.spaces.Box(0, 1, (self.kept.size + self.action_space.n,))

    def features(self, seen):
        return np.concatenate(
            [seen["observation"][self.kept] / self.highs, seen["action_mask"]], dtype=np.float32
        )

    def reset(self, **arguments):
        seen, info = self.env.reset(**arguments)
        self.laid = 0
        return self.features(seen), info

    def step(self, action):
        seen, reward, *rest = self.env.step(action)
        before, self.laid = self.laid, int(np.sum(seen["observation"][self.eggs] == 1))
        return self.features(seen), reward + self.laid - before, *rest

    def action_masks(self):
        return self.env.action_masks()


def report(name, choose):
    env, wins = Learner(), 0
    for seed in TEST_SEEDS:
        features, info = env.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            features, _, terminated, truncated, info = env.step(choose(features, env.action_masks()))
        wins += terminated and info["result"]["winners"] == [0]
    low, high = binomtest(wins, len(TEST_SEEDS)).proportion_ci(method="wilson")
    print(f"{name} wins outright {wins} of {len(TEST_SEEDS)} games (95%: {low:.0%} to {high:.0%})")


torch.set_num_threads(1)
model = MaskablePPO(
    "MlpPolicy", Learner(), gamma=0.95, learning_rate=1e-3, batch_size=256, n_epochs=4, seed=1
)
model.learn(STEPS)

generator = np.random.default_rng(1)
report("Random play", lambda features, mask: generator.choice(np.flatnonzero(mask)))
report("The policy", lambda features, mask: model.predict(features, action_masks=mask)[0])
