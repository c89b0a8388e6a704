"""Both games as OpenSpiel's own checks and searches meet them."""

import json
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import skerry.envs.openspiel  # noqa: F401
from skerry import BadOptions, IllegalMove, from_position
from skerry.envs import aec_env, policy_bot

SHORT = ["skerry_survive(actions=1,extra_actions=0)", "skerry_islet(eggs=2)"]


def advanced(state, steps, choices):
    """After that many random actions, and any chance that follows."""
    while not state.is_terminal() and (steps > 0 or state.is_chance_node()):
        state.apply_action(choices.choice(state.legal_actions()))
        steps -= 1
    return state


@pytest.mark.parametrize("name", [*SHORT, "skerry_islet(players=1)"])
def test_openspiels_own_checks_pass(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", SHORT)
@pytest.mark.parametrize("search", [mcts.MCTSBot, ismcts.ISMCTSBot])
def test_its_searches_play(name, search):
    game, luck = pyspiel.load_game(name), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, luck)
    bot = search(game=game, evaluator=evaluator, uct_c=2, max_simulations=3, random_state=luck)
    state = advanced(game.new_initial_state(), 20, random.Random(1))
    assert bot.step(state) in state.legal_actions()


def test_a_resample_changes_only_what_the_seat_cannot_know():
    state = advanced(pyspiel.load_game("skerry_islet").new_initial_state(), 12, random.Random(1))
    seat = state.current_player()
    twins = [state.resample_from_infostate(seat, random.Random(seed).random) for seed in range(5)]
    for twin in twins:
        assert twin.information_state_string(seat) == state.information_state_string(seat)
        assert twin.observation_string(seat) == state.observation_string(seat)
        assert twin.legal_actions() == state.legal_actions()
    assert len({twin.observation_string(1 - seat) for twin in twins}) > 1


@pytest.mark.parametrize("game", ["survive", "islet"])
def test_actions_and_observations_are_the_environments(game):
    state = advanced(pyspiel.load_game(f"skerry_{game}").new_initial_state(), 0, random.Random(1))
    position, names = json.loads(str(state)), aec_env(game).action_names
    del position["spelt"]

    def policy(observation):
        assert observation["observation"].tolist() == state.observation_tensor()
        assert np.flatnonzero(observation["action_mask"]).tolist() == state.legal_actions()
        action = state.legal_actions()[-1]
        assert state.action_to_string(action) == names[action]
        state.apply_action(action)
        return action

    assert " " in policy_bot(policy).choose(from_position(position))


def test_a_game_and_its_state_can_be_pickled():
    game = pyspiel.load_game("skerry_islet", {"players": 3})
    state = advanced(game.new_initial_state(), 30, random.Random(1))
    assert pickle.loads(pickle.dumps(game)).new_initial_state().num_players() == 3
    assert str(pickle.loads(pickle.dumps(state))) == str(state)


def test_bad_input_is_refused():
    with pytest.raises(BadOptions, match="players"):
        pyspiel.load_game("skerry_islet(players=9)")
    state = advanced(pyspiel.load_game("skerry_islet").new_initial_state(), 0, random.Random(1))
    with pytest.raises(IllegalMove, match="224"):
        state.apply_action(224)
