"""A few turns of each game in Firefox and in WebKit, the engine of every iPhone, on both back ends."""

import json
import random
from pathlib import Path

import pytest
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from scripts.site.host import Host
from skerry import games
from tests.browser.browsers import QUIET_AND_QUICK
from tests.browser.serving import Server
from tests.site import webdrivers

PATIENCE = 120
TURNS, TAPS_A_TURN, MOST_TAPS = 3, 4, 80
DRIVER = (Path(__file__).parents[1] / "browser/driver.js").read_text("utf-8")
NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));"""
START = """const [sheet] = arguments;
sheet.querySelectorAll("[name=kind]")[1].value = "random";
sheet.querySelector("[name=seed]").value = "1";
sheet.querySelector("form").requestSubmit();"""
"""A seeded game, in which any second seat is a bot's."""
SETTLED = """return Promise.allSettled(
  [...document.querySelectorAll("dialog")].flatMap((sheet) => sheet.getAnimations()).map((it) => it.finished)
).then(() => null)"""
PAUSE = "sessionStorage.driverClock = Number(sessionStorage.driverClock ?? 0) + driver.pause"
"""Here the page hears a press before driver.js does, and would take two on one spot for a double tap."""
SHOWN = """return [...document.querySelectorAll(".sprites > .sprite")]
  .map((sprite) => [sprite.dataset.tap, sprite.getAttribute("transform")])"""


@pytest.fixture(scope="module", params=[webdrivers.firefox, webdrivers.webkit], ids=["firefox", "webkit"])
def browser(request):
    with request.param() as started:
        started.set_script_timeout(PATIENCE)
        started.set_window_size(1000, 800)
        yield started


@pytest.fixture(scope="module")
def addresses(tmp_path_factory, site_folder):
    with Server(tmp_path_factory.mktemp("skerry")) as server, Host(site_folder) as host:
        yield {"server": server.url, "site": host.url}


class Player:
    """Clicks with the pointer, where driver.js says that a person would."""

    def __init__(self, browser, *, framed):
        self.browser, self.framed, self.run = browser, framed, browser.execute_script

    def find(self, selector):
        """The last that is visible, once there is one, in whatever page has come by then."""

        def visible(browser):
            browser.switch_to.default_content()
            if self.framed:
                browser.switch_to.frame(0)
            if self.run("return document.readyState") == "complete":
                return [it for it in browser.find_elements(By.CSS_SELECTOR, selector) if it.is_displayed()]

        return WebDriverWait(self.browser, PATIENCE, 0.2, [WebDriverException]).until(visible, selector)[-1]

    def sit_down(self):
        self.find(".game-view[data-state=asking]")
        self.run(DRIVER + NOTE_ERRORS)

    def press(self, selector):
        """Once the sheet that it may be on has slid into place."""
        button = self.find(selector)
        self.run(SETTLED)
        button.click()

    def answered(self, act):
        """Go ahead if warned, and wait for the next question."""
        given = [self.run("return driver.answers"), ["asking", "over", "warning"], PATIENCE * 1000]
        self.run(PAUSE)
        act()
        if self.run("return driver.rest(...arguments)", *given) == "warning":
            self.answered(lambda: self.press("dialog.warning [data-do=yes]"))

    def tap(self, name):
        self.find(".board:not(.moving)")
        spot = self.run("return driver.spot(arguments[0])", name)
        assert spot, f"{name} cannot be reached"
        pointer = ActionBuilder(self.browser, duration=0)
        pointer.pointer_action.move_to_location(*map(round, spot)).click()
        self.answered(pointer.perform)

    def play_turns(self):
        rng, turns, taps = random.Random(1), 0, 0
        for _ in range(MOST_TAPS):
            choices = sorted(set(self.run("return driver.offered()")))
            others = [name for name in choices if name != "end"]
            ends = "end" in choices and (taps >= TAPS_A_TURN or not others)
            self.tap("end" if ends else rng.choice(others))
            turns, taps = (turns + 1, 0) if ends else (turns, taps + 1)
            if turns == TURNS:
                return
        raise AssertionError(f"only {turns} turns were played")


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("backend", ["server", "site"])
def test_a_game_is_started_played_with_a_hint_and_found_again(browser, addresses, backend, game):
    player = Player(browser, framed=backend == "site")
    browser.get(addresses[backend])
    start = player.find(f"button[data-start={game}]")
    for key, value in QUIET_AND_QUICK.items():
        player.run("localStorage.setItem(...arguments)", f"skerry.{key}", json.dumps(value))
    start.click()
    player.run(START, player.find("dialog[open]"))
    player.sit_down()
    at_first = player.run(SHOWN)

    player.press("[data-do=hint]")
    player.answered(lambda: player.press("[data-do=follow]"))
    player.play_turns()
    played = player.run(SHOWN)
    assert played != at_first
    assert player.run("return errors") == []

    browser.refresh()
    player.sit_down()
    assert player.run(SHOWN) == played
