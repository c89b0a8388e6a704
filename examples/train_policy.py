"""Trains a small masked policy to play Islet, saves it as policy.zip, and enters it in a tournament.

pip install ".[rl]" sb3-contrib
python examples/train_policy.py [STEPS]
skerry serve --bot examples/train_policy.py:Trained
"""

import sys
from functools import cache

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO

from skerry import lab
from skerry.envs import gym_env, policy_bot

torch.set_num_threads(1)

ISLET = gym_env("islet")
HIGHS = ISLET.observation_space["observation"].high
COLUMNS = ISLET.unpack(np.arange(HIGHS.size))
KEPT = np.concatenate([*(seats[:1] for seats in COLUMNS["seats"].values()), *COLUMNS["turn"].values()])


def features(seen):
    """The policy is shown its hand, the turn and the mask."""
    return np.concatenate([seen["observation"][KEPT] / HIGHS[KEPT], seen["action_mask"]], dtype=np.float32)


class Learner(gymnasium.Wrapper):
    """Plays against the random bot, and rewards each egg: a win alone comes too late."""

    def __init__(self):
        super().__init__(gym_env("islet", opponents="random"))
        self.observation_space = gymnasium.spaces.Box(0, 1, (KEPT.size + self.action_space.n,))

    def reset(self, **arguments):
        seen, info = self.env.reset(**arguments)
        self.laid = 0
        return features(seen), info

    def step(self, action):
        seen, reward, *rest = self.env.step(action)
        before, self.laid = self.laid, int(np.sum(seen["observation"][COLUMNS["cells"]["egg"]] == 1))
        return features(seen), reward + self.laid - before, *rest

    def action_masks(self):
        return self.env.action_masks()


class Trained:
    """The saved policy as a bot. A command can name another file: `train_policy.py:Trained:path=old.zip`."""

    def __init__(self, seed, path="policy.zip"):
        self.model = load(path)
        torch.manual_seed(seed)

    def policy(self, seen):
        return self.model.predict(features(seen), action_masks=seen["action_mask"])[0]

    def choose(self, game):
        return policy_bot(self.policy).choose(game)


@cache
def load(path):
    return MaskablePPO.load(path, device="cpu")


def main(steps=60_000):
    model = MaskablePPO(
        "MlpPolicy", Learner(), gamma=0.95, learning_rate=1e-3, batch_size=256, n_epochs=4, seed=1
    )
    model.learn(int(steps)).save("policy.zip")
    for rival in ("random", "novice"):
        results = lab.tournament("islet", games=100, bots=[Trained, rival], workers=1)
        print(f"Wins of Trained and {rival}:", results.summary["variants"][0]["wins"])
        for row in results.ratings:
            print("  {bot}: {value:.0f} Elo ({low:.0f} to {high:.0f})".format(**row))
    print(f"To play against it: skerry serve --bot {sys.argv[0]}:Trained")


if __name__ == "__main__":
    main(*sys.argv[1:])
