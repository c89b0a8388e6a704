import pytest

from tests.server.rig import Site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server for all the tests that leave it as they found it."""
    running = Site(tmp_path_factory.mktemp("site")).start()
    yield running
    running.stop()


@pytest.fixture
def own_site(tmp_path):
    """Starts a server with the test's own limits, in `tmp_path`."""
    started = []

    def start(**settings):
        started.append(Site(tmp_path, **settings).start())
        return started[-1]

    yield start
    for running in started:
        running.stop()
