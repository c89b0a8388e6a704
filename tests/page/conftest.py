"""Most of these tests go through a real server, as a browser does."""

import pytest

from tests.page.places import Served, Standalone
from tests.server.conftest import own_site, site

__all__ = ["own_site", "site"]


@pytest.fixture(params=["standalone", "served"])
def place(request):
    return Standalone() if request.param == "standalone" else Served(request.getfixturevalue("site"))
