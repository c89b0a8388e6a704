"""Policies as bots, bots as opponents, and episodes that start from a position."""

import copy
import random

import numpy as np
import pytest

import skerry
from skerry import BadOptions, BadPosition, IllegalMove
from skerry.envs import aec_env, gym_env, policy_bot
from tests.envs.modes import allowed, any_word


class Passer:
    seeds = []  # noqa: RUF012

    def __init__(self, seed):
        self.seeds.append(seed)

    def choose(self, game):
        assert game.moves == []
        return "end" if "end" in game.legal_moves() else game.legal_moves()[0]


def first_allowed(observation):
    return allowed(observation)[0]


@pytest.mark.parametrize(("game", "players"), [("survive", 2), ("islet", 1), ("islet", 3)])
def test_a_policy_is_shown_what_the_environment_shows(game, players):
    env, choices = aec_env(game, players=players), random.Random(1)
    env.reset(seed=3)
    real = skerry.new_game(game, seed=3, players=players)

    def policy(observation):
        expected = env.last()[0]
        assert all(np.array_equal(observation[key], expected[key]) for key in expected)
        env.step(action := any_word(observation["action_mask"], env, choices))
        return np.array(action)

    while real.result is None and len(real.moves) < 200:
        real.play(policy_bot(policy).choose(real))
    assert real.moves == env.game().moves


@pytest.mark.parametrize(("action", "complaint"), [(224, r"224 \(slot183\)"), (None, "from 0 to 224")])
def test_a_policy_that_leaves_its_mask_is_refused(action, complaint):
    with pytest.raises(IllegalMove, match=complaint):
        policy_bot(lambda observation: action).choose(skerry.new_game("islet", seed=1))


def test_each_rival_may_be_a_name_a_class_or_an_instance():
    asked = []
    learner = policy_bot(lambda observation: asked.append(1) or first_allowed(observation))
    env = gym_env("islet", players=4, seat=3, opponents=[Passer, learner, "strong:effort=2"])
    Passer.seeds.clear()
    for seed in (1, 2, 1):
        env.reset(seed=seed)
    assert Passer.seeds[0] == Passer.seeds[2] != Passer.seeds[1]
    assert (env.game().to_move, env.game().moves[0]) == (3, "end")
    assert len(asked) >= 3


@pytest.mark.parametrize("opponents", [["random", "random"], [], first_allowed, int, "mine.py:Mine"])
def test_what_is_no_opponent_is_refused(opponents):
    with pytest.raises(BadOptions, match="opponents"):
        gym_env("islet", opponents=opponents)


@pytest.mark.parametrize("make", [gym_env, aec_env])
def test_an_episode_starts_from_a_position_and_is_paid_only_what_it_earns(make):
    pawns = {"b0": {"at": "F3"}, "b9": {"at": "saved", "value": 6}}
    position = {"game": "survive", "tiles": {"F3": "beach", "F4": "forest"}, "pawns": pawns}
    env = make("survive")
    env.reset(seed=5, options={"position": position})
    assert env.game().position() == skerry.from_position(position, seed=5).position()
    twin = copy.deepcopy(env)
    stepped = twin.step(twin.action_names.index("end"))
    assert (stepped[1] if stepped else twin.rewards["player_0"]) == 0
    env.reset(seed=5)
    assert env.game().position() == skerry.new_game("survive", seed=5).position()


@pytest.mark.parametrize(("game", "players"), [("survive", 2), ("islet", 3)])
def test_a_position_of_another_game_or_table_is_refused(game, players):
    position = skerry.new_game(game, seed=1, players=players).position()
    with pytest.raises(BadPosition, match="position"):
        gym_env("islet").reset(options={"position": position})
