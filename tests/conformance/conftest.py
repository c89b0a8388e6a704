import pytest

from skerry import games
from tests.conformance.trials import module_of, play

TRIALS = [(name, trial) for name in games.NAMES for trial in module_of(name).TRIALS]


@pytest.fixture(params=TRIALS, ids=[f"{name}-{trial.label}" for name, trial in TRIALS])
def played(request):
    return play(*request.param)
