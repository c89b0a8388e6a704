"""Most of these tests go through a real server, as a browser does."""

from tests.server.conftest import own_site, site

__all__ = ["own_site", "site"]
