"""The built site on a static host, and browsers that visit it. `make test-site` builds it first."""

import os
from pathlib import Path

import pytest

from scripts.site.host import Host
from tests.browser.browsers import PHONE
from tests.browser.conftest import chromium  # noqa: F401 (a fixture)
from tests.browser.site import Site
from tests.site.tabs import Tab, prepared


def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.flaky(reruns=1))  # Real input can be lost on a busy machine.


@pytest.fixture(scope="session")
def site_folder():
    folder = Path(os.environ.get("SKERRY_SITE", Path(__file__).parents[2] / "build/site"))
    assert (folder / "index.html").exists(), "Build the site first, with: make site"
    return folder


@pytest.fixture
def host(site_folder):
    with Host(site_folder) as running:
        yield running


@pytest.fixture
def new_tab(chromium, host):  # noqa: F811
    """Opens the site in a tab. All the tabs of a test are of one browser, whose settings the first gives."""
    contexts, errors = [], []

    def open_tab(address="", *, script=None, **settings):
        if not contexts:
            contexts.append(prepared(chromium.new_context(**PHONE | settings)))
            contexts[0].on(
                "weberror", lambda thrown: errors.append(thrown.error.stack or thrown.error.message)
            )
        page = contexts[0].new_page()
        if script:
            page.add_init_script(script)
        page.goto(host.url + address)
        return Tab(page, Site(host.folder, host.url.rstrip("/")))

    yield open_tab
    for context in contexts:
        context.close()
    assert errors == []
