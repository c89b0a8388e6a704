"""At a fixed effort each bot plays the same moves, and an agent sees the same bytes, in every build.

`make test` runs this compiled and interpreted, against the same pins. After a change that is meant to alter
a bot, `python -m tests.bots.test_pins` writes them anew; then raise that game's `PLAYS_AS` in the lab.
"""

import hashlib
import json
import random
from functools import cache
from pathlib import Path

import pytest

import skerry
from skerry.core.version import COMPILED
from skerry.envs import aec_env

PINS = Path(__file__).with_name("pins.json")
BOTS = ("random", "novice", "greedy", "strong")
MODES = {
    "survive": ("survive", {}),
    "survive-harsh": ("survive", {"sinking": "random", "hunters": "all", "players": 3}),
    "survive-calm": ("survive", {"volcano": "whirlpool", "boats": 8}),
    "survive-house": ("survive", {"actions": 5, "extra_actions": 0, "serpents": 9}),
    "islet-2": ("islet", {}),
    "islet-3": ("islet", {"players": 3, "reserve": 3, "hand_limit": 6}),
    "islet-4": ("islet", {"players": 4, "chaining": False}),
    "islet-solo": ("islet", {"players": 1}),
    "islet-easy": ("islet", {"players": 1, "easy": True}),
}


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def new_game(mode):
    return skerry.new_game(MODES[mode][0], seed=11, **MODES[mode][1])


@cache
def moments(mode):
    """The start of a random game, and the starts of two turns from its middle."""
    game, chooser, starts = new_game(mode), random.Random(1), []
    while game.result is None:
        if "pending" not in game.position():
            starts.append(game.copy())
        moves = game.legal_moves()
        game.play(moves[int(chooser.random() * len(moves))])
    return [starts[0], starts[len(starts) // 3], starts[2 * len(starts) // 3]]


def some_turns(mode, name):
    """Few enough for the interpreted engine."""
    played = []
    for moment in moments(mode):
        game, bot = moment.copy(), skerry.bot(name, seed=1, effort=30)
        for _ in range(4):
            if game.result is None:
                played.append(bot.choose(game))
                game.play(played[-1])
    return digest(played)


def whole_game(mode, name):
    game, bot = new_game(mode), skerry.bot(name, seed=1, effort=150)
    while game.result is None:
        game.play(bot.choose(game))
    return digest(game.moves)


def observations(mode, _name):
    env, chooser, seen = aec_env(MODES[mode][0], **MODES[mode][1]), random.Random(1), []
    env.reset(seed=11)
    for _agent in env.agent_iter(150):
        observation, reward, terminated, truncated, _info = env.last()
        seen.append([observation["observation"].tolist(), observation["action_mask"].tolist(), reward])
        allowed = observation["action_mask"].nonzero()[0]
        env.step(None if terminated or truncated else allowed[int(chooser.random() * len(allowed))])
    return digest(seen)


CASES = {
    f"{play.__name__} {mode} {name}": (play, mode, name)
    for play, names in ((some_turns, BOTS), (whole_game, BOTS), (observations, ["agent"]))
    for mode in MODES
    for name in names
}
IN_THIS_BUILD = [key for key, (play, *_) in CASES.items() if COMPILED or play is not whole_game]


@pytest.mark.parametrize("key", IN_THIS_BUILD)
def test_it_plays_as_pinned(key):
    play, mode, name = CASES[key]
    assert play(mode, name) == json.loads(PINS.read_text())[key]


if __name__ == "__main__":
    PINS.write_text(json.dumps({key: play(*rest) for key, (play, *rest) in CASES.items()}, indent=2) + "\n")
