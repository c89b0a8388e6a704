"""A server, Chromium, and visitors. A test fails if its pages log an error or call another host."""

import json
import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.access import FINDINGS, TOO_WIDE
from tests.browser.driver import PATIENCE_MS, GameScreen, Tutorial
from tests.browser.serving import HOME_NETWORK_NAME, Server

HERE = Path(__file__).parent
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1",
]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
OWN_HOSTS = ("127.0.0.1", HOME_NETWORK_NAME, None)


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


def lacking(what):
    """A developer may do without a tool, but CI may not."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="module")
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


@pytest.fixture(scope="session")
def server(tmp_path_factory):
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
def new_page(chromium, problems):
    """Makes a browser of its own: a phone for "touch", else a desktop. Keywords are Playwright's."""
    contexts = []

    def watch(page):
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.on("pageerror", lambda error: problems.append(error.stack or error.message))
        page.on("request", lambda sent: urlsplit(sent.url).hostname in OWN_HOSTS or problems.append(sent.url))

    def make(device="mouse", *, stored=None, **settings):
        usual = (PHONE if device == "touch" else DESKTOP) | {"locale": "en-GB", "reduced_motion": "reduce"}
        context = chromium.new_context(**usual | settings)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(path=HERE / "driver.js")
        for key, value in ({"pace": "instant", "sound": "off"} | (stored or {})).items():
            line = f"localStorage['skerry.{key}'] ??= {json.dumps(json.dumps(value))}"
            context.add_init_script(f"if (location.host) {line}")
        context.on("page", watch)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def open_game(server, new_page):
    """Starts a game. Keywords are those of `POST /_/rooms`; `browser` holds those of `new_page`."""

    def start(device="mouse", *, browser=None, **request):
        room = server.request("POST", "/_/rooms", json=request)
        settings = dict(browser or {})
        tokens = [room["host"], *filter(None, room["tokens"])]
        stored = settings.pop("stored", {}) | {"rooms": {room["id"]: tokens}}
        screen = GameScreen(new_page(device, stored=stored, **settings), device, server)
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
