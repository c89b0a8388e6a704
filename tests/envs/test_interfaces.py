"""The environments keep to Gymnasium's and PettingZoo's interfaces, and to docs/environments.md."""

import copy
import pickle
import random
import warnings
from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test

import skerry
from skerry.core.game import match_of
from skerry.envs import aec_env, gym_env
from tests.envs.modes import allowed, any_word, every_mode, steps

both_games = pytest.mark.parametrize("game", ["survive", "islet"])


@every_mode
def test_gymnasium_accepts_it_without_a_warning(game, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gym_env(game, **options), skip_render_check=bool(options))


@every_mode
@pytest.mark.filterwarnings("ignore:Observation space for each agent", "ignore:Observation is not a NumPy")
def test_pettingzoo_accepts_it(game, options):
    api_test(aec_env(game, **options), num_cycles=20)
    seed_test(lambda: aec_env(game, **options), num_cycles=10)


@both_games
def test_a_seed_deals_what_new_game_deals(game):
    env = gym_env(game)
    env.reset(seed=5)
    assert env.game().position() == skerry.new_game(game, seed=5).position()


@every_mode
def test_rewards_add_up_to_the_result(game, options):
    env, earned = aec_env(game, **options), Counter()
    for agent in steps(env, 3, random.Random(1)):
        _, reward, terminated, _, info = env.last(observe=False)
        earned[agent] += reward
    result = env.game().result
    assert terminated
    assert info["result"] == result
    seats = range(len(env.possible_agents))
    if game == "survive":
        expected = [result["saved"] for _ in seats]
    elif len(seats) == 1:
        expected = [len(result["heights"][0]) + result["bag"] * len(result["winners"])]
    else:
        expected = [
            (1 if seat in result["winners"] else -1) * (len(result["winners"]) < len(seats)) for seat in seats
        ]
    assert [earned[agent] for agent in env.possible_agents] == expected


@pytest.mark.parametrize(("opponents", "seat"), [("random", 0), ("random", 2), ("greedy", 1)])
def test_bots_play_the_other_seats(opponents, seat):
    env, choices = gym_env("islet", players=3, seat=seat, opponents=opponents), random.Random(1)
    observation, _ = env.reset(seed=1)
    for _ in range(12):
        assert env.game().to_move == seat
        assert env.action_masks().tolist() == observation["action_mask"].astype(bool).tolist()
        observation, *_ = env.step(any_word(env.action_masks(), env, choices))
    assert env.game().position()["turn"] > 3


@both_games
def test_a_masked_action_changes_nothing_and_ends_in_truncation(game):
    env = gym_env(game)
    first, _ = env.reset(seed=1)
    masked = int(np.flatnonzero(first["action_mask"] == 0)[0])
    for _ in range(500):
        observation, *rest = env.step(masked)
        assert rest == [0.0, False, False, {"illegal": True}]
    assert data_equivalence(observation, first)
    assert env.step(masked)[2:4] == (False, True)
    with pytest.raises(skerry.IllegalMove, match="over"):
        env.step(masked)


@pytest.mark.parametrize("action", [-1, 10_000, 1.5, "end", None])
def test_what_is_no_action_is_refused(action):
    env = gym_env("survive")
    env.reset(seed=1)
    with pytest.raises(skerry.IllegalMove, match="from 0 to 195"):
        env.step(action)


@pytest.mark.parametrize(
    "arguments",
    [{"seat": 2}, {"opponents": "me"}, {"render_mode": "human"}, {"boats": 1}, {"effort": -1}],
    ids=str,
)
def test_bad_arguments_are_named(arguments):
    with pytest.raises(skerry.BadOptions, match=next(iter(arguments))):
        gym_env("islet", **arguments)


@pytest.mark.parametrize("make", [gym_env, aec_env])
def test_it_must_be_reset_first(make):
    with pytest.raises(skerry.IllegalMove, match="reset"):
        make("islet").step(0)


@both_games
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike(game, duplicate):
    env, choices = gym_env(game), random.Random(2)
    observation, _ = env.reset(seed=2)
    for _ in range(25):
        twin, action = duplicate(env), choices.choice(allowed(observation))
        step = env.step(action)
        assert data_equivalence(twin.step(action), step)
        observation = step[0]


@both_games
def test_it_draws_itself(game):
    text, picture = (aec_env(game, render_mode=mode) for mode in ("ansi", "rgb_array"))
    for env in (text, picture):
        env.reset(seed=1)
    assert len(text.render().splitlines()) > 8
    frame = picture.render()
    assert (frame.shape, frame.dtype) == ((640, 640, 3), np.uint8)
    assert len(np.unique(frame[::8, ::8].reshape(-1, 3), axis=0)) > 50


@both_games
def test_gymnasium_makes_it_by_its_id(game):
    env = gym_env(game, players=1)
    for name in (env.spec.id, f"skerry.envs:{env.spec.id}"):
        assert data_equivalence(gymnasium.make(name, players=1).reset(seed=3), env.reset(seed=3))


def test_a_copy_is_truncated_when_its_original_is():
    env = gym_env("survive")
    masked = int(env.reset(seed=5)[0]["action_mask"].argmin())
    for _ in range(499):
        env.step(masked)
    for each in (copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env):
        assert [each.step(masked)[3] for _ in range(2)] == [False, True]


def finished(bot):
    """The last info and the result of a short game of solo Islet."""
    env = gym_env("islet", players=1, eggs=2)
    env.reset(seed=5)
    while (game := env.game()).result is None:
        env._episode.play(match_of(game).read(bot.choose(game)))
    return env._ending()[1], game.result


def test_a_vector_takes_the_info_of_a_win_and_a_loss_in_either_order():
    endings = [finished(skerry.bot(name, seed=1, effort=50)) for name in ("strong", "random")]
    assert [bool(result["winners"]) for _info, result in endings] == [True, False]
    vector = gymnasium.make_vec("skerry/islet-v0", 2, "sync", players=1)
    for order in (endings, endings[::-1]):
        merged = {}
        for number, (info, result) in enumerate(order):
            assert info == {"result": result}
            merged = vector._add_info(merged, pickle.loads(pickle.dumps(info)), number)
        assert list(merged["result"]["tier"]) == [result["tier"] for _info, result in order]


def test_unpack_takes_a_whole_observation_and_names_what_else_it_is_given():
    env = gym_env("survive")
    observation = env.reset(seed=1)[0]
    assert data_equivalence(env.unpack(observation), env.unpack(observation["observation"]))
    for wrong in (observation["action_mask"], {}, None, (observation, {})):
        with pytest.raises(skerry.BadOptions, match="an observation of this game"):
            env.unpack(wrong)
