"""A server, Chromium, and visitors. A test fails if its pages log an error or call another host.

With `--site=FOLDER`, the same tests run on that build of the static site, but for those marked `server`.
"""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.site.host import Host
from tests.browser.access import FINDINGS, TOO_WIDE
from tests.browser.browsers import Browsers
from tests.browser.driver import PAINT, PATIENCE_MS, GameScreen, Tutorial
from tests.browser.serving import HOME_NETWORK_NAME, Server
from tests.browser.site import Site, SiteBrowsers

HERE = Path(__file__).parent
UNUSED_FEATURES = [
    *("AimEnabled", "HttpsUpgrades", "MediaRouter", "OptimizationHints", "PaintHolding", "Translate"),
    *("InitialWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"),
    *("RenderDocument", "SpareRendererForSitePerProcess"),
]
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-site-isolation-trials",
    f"--disable-features={','.join(UNUSED_FEATURES)}",  # This takes the place of Playwright's own list.
    "--no-proxy-server",
    # A request to any other host fails, and so is logged as an error.
    f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def pytest_addoption(parser):
    parser.addoption("--site", metavar="FOLDER", help="run the page's tests on this build of the site")


def pytest_configure(config):
    config.addinivalue_line("markers", "server: needs what only a server has, such as guests or a network")


@pytest.hookimpl(tryfirst=True)  # So that `-m` sees these marks.
def pytest_collection_modifyitems(config, items):
    begun = set()
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
            item.add_marker(pytest.mark.flaky(reruns=1))  # Real input can be lost on a busy machine.
            if item.function in begun:
                item.add_marker(pytest.mark.further_case)
            begun.add(item.function)
    if config.getoption("site"):
        others = [item for item in items if HERE in item.path.parents and not suits_the_site(item)]
        config.hook.pytest_deselected(items=others)
        items[:] = [item for item in items if item not in others]


def suits_the_site(item):
    return "new_page" in item.fixturenames and not item.get_closest_marker("server")


def lacking(what):
    """A developer may do without a tool, but CI may not."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="package")
def chromium():
    """Playwright keeps an event loop running in this thread, so it must end before other tests need one."""
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not program:
        lacking("Chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def browsers(chromium, server, tmp_path_factory):
    if isinstance(server, Site):
        return SiteBrowsers(chromium, server, tmp_path_factory.mktemp("site") / "snapshot")
    return Browsers(chromium)


@pytest.fixture(scope="session")
def server(tmp_path_factory, pytestconfig):
    if folder := pytestconfig.getoption("site"):
        with Host(folder, cached=True) as host:
            yield Site(Path(folder), host.url.rstrip("/"))
    else:
        with Server(tmp_path_factory.mktemp("skerry")) as running:
            yield running


@pytest.fixture(scope="session")
def axe():
    script = HERE.parent.parent / "node_modules/axe-core/axe.min.js"
    if not script.exists():
        lacking("axe-core (npm ci)")
    return script.read_text("utf-8")


@pytest.fixture
def inspect(axe):
    def check(screen):
        screen.page.evaluate(PAINT)  # The contrast of what is transparent would not be checked.
        if not screen.page.evaluate("'axe' in window"):
            screen.page.evaluate(axe)
        assert screen.page.evaluate(FINDINGS) == []
        assert screen.page.evaluate(TOO_WIDE) == []

    return check


@pytest.fixture
def problems():
    """What went wrong in the test's pages. A test that provokes something takes it out."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_page(browsers, problems):
    """Gives a browser of its own: a phone for "touch", else a desktop.

    `stored` is put in its storage, and `first_visit` has an empty cache. The rest is as for Playwright.
    """
    with ExitStack() as loans:
        yield lambda device="mouse", **more: loans.enter_context(browsers.lend(device, problems, **more))


@pytest.fixture
def open_game(server, browsers, new_page):
    """Starts a game. Keywords are those of `POST /_/rooms`; `browser` holds those of `new_page`."""

    def start(device="mouse", *, browser=None, **request):
        screen = GameScreen(new_page(device, **browser or {}), device, server)
        room = server.request("POST", "/_/rooms", json=request)
        browsers.store({"rooms": {room["id"]: [room["host"], *filter(None, room["tokens"])]}})
        screen.page.goto(f"{server.url}/g/{room['id']}")
        screen.rest()
        return screen

    return start


@pytest.fixture
def open_tutorial(server, new_page):
    def start(game, key, device="mouse", *, browser=None):
        tutorial = Tutorial(new_page(device, **browser or {}), device)
        tutorial.page.goto(f"{server.url}/learn/{game}/{key}")
        tutorial.rest()
        return tutorial

    return start
