"""The modes that the environments are tried in, and playing in them."""

import numpy as np
import pytest

from tests.games.islet.decks import LOPSIDED, TIDE_POOLS

MODES = [
    ("survive", {}),
    ("survive", {"players": 3, "boats": 8, "sinking": "random", "hunters": "all", "volcano": "whirlpool"}),
    ("survive", {"actions": 9, "extra_actions": 12, "serpents": 9}),
    ("survive", {"boats": 8, "flips": "tiles", "squid": "blind", "powers": "by", "build_cost": 2}),
    ("islet", {"players": 1}),
    ("islet", {"players": 1, "deck": {"cards": TIDE_POOLS["cards"][:11], "tiles": LOPSIDED}}),
    ("islet", {"players": 2}),
    ("islet", {"players": 3, "chaining": False}),
    ("islet", {"players": 4, "eggs": 20, "hand_limit": 20, "reserve": 8}),
]
every_mode = pytest.mark.parametrize(("game", "options"), MODES, ids=lambda given: str(given)[:100])


def allowed(observation):
    return np.flatnonzero(observation["action_mask"]).tolist()


def any_word(mask, env, choices):
    """It leans towards the rarer kinds of move, which uniform play would seldom reach."""
    words = np.flatnonzero(mask).tolist()
    rare = [word for word in words if env.action_names[word] in ("lay", "jump", "play", "ride", "rescue")]
    return choices.choice(rare if rare and choices.random() < 0.7 else words)


def steps(env, seed, choices):
    """Yields each agent that is about to act. It makes no observations, which are slow uncompiled."""
    env.reset(seed=seed)
    for agent in env.agent_iter():
        yield agent
        mask = env._episode.mask(env.possible_agents.index(agent))
        env.step(any_word(mask, env, choices) if any(mask) else None)
