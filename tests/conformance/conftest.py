import pytest

from tests import toy
from tests.conformance.trials import play, trials_having


@pytest.fixture(autouse=True)
def _with_the_toy_game():
    with toy.installed():
        yield


@pytest.fixture(params=trials_having("ruleset"))
def played(request):
    return play(*request.param)
