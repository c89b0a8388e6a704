"""The trials reach all of each game, and a seed means one game everywhere."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from skerry import games
from skerry.core.options import Document
from tests.conformance.digests import digests
from tests.conformance.trials import module_of, play, verb_of
from tests.toy import NAMES


def pinned(name):
    return [digest for _, _, digest in module_of(name).DIGESTS]


@pytest.mark.parametrize("name", NAMES)
def test_the_trials_reach_every_verb_and_landmark(name):
    module, reached = module_of(name), set()
    for trial in module.TRIALS:
        played = play(name, trial)
        reached |= {*map(verb_of, played.game.moves), *module.landmarks(played.match)}
    assert reached == module.TARGETS


@pytest.mark.parametrize("name", NAMES)
def test_the_trials_use_every_option(name):
    """Every value of a short list, at least one of a long list besides the default, and a document."""
    for option in games.ruleset(name).options:
        if isinstance(option.values, Document):
            assert any(option.name in trial.options for trial in module_of(name).TRIALS), option.name
            continue
        used = {trial.options.get(option.name, option.default) for trial in module_of(name).TRIALS}
        if option.spelling or (isinstance(option.values, range) and option.name != "players"):
            assert used > {option.default}, option.name
        else:
            assert used == ({True, False} if option.values is bool else set(option.values)), option.name


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_gives_the_pinned_game_compiled_or_not(name):
    """The suite is run against both builds, and both must meet the same pins."""
    assert digests(name) == pinned(name)


@pytest.mark.parametrize("hash_seed", ["0", "4242"])
def test_a_seed_gives_the_pinned_game_under_any_hash_seed(hash_seed):
    output = subprocess.check_output(
        [sys.executable, "-m", "tests.conformance.digests"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
    )
    assert json.loads(output) == {name: pinned(name) for name in NAMES}
