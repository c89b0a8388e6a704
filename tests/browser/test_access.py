"""Every page and sheet, for everyone: no serious finding of axe-core, and nothing wider than the screen."""

import pytest

from skerry import games
from tests.browser.access import SETTINGS, SMALL_PHONE, TOO_WIDE
from tests.browser.scenes import SECRET_GAME, record_of

PHONE_ON_ITS_SIDE = {"viewport": {"width": 640, "height": 360}, "locale": "es"}


@pytest.mark.server
@pytest.mark.parametrize(("device", "browser"), SETTINGS.values(), ids=SETTINGS)
def test_the_home_page_its_sheets_and_a_room(open_game, inspect, device, browser):
    screen = open_game(device, record=record_of(SECRET_GAME), browser=browser)
    screen.page.goto(screen.server.url)
    screen.page.locator(".tally").wait_for()
    inspect(screen)
    screen.press(f"button[data-start={SECRET_GAME}]")
    screen.do("friends")
    screen.press("form summary")
    inspect(screen)
    screen.press("form > button")
    screen.page.locator(".qr").wait_for()
    inspect(screen)
    screen.do("close")
    screen.do("menu")
    inspect(screen)
    screen.do("players")
    inspect(screen)


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize(("device", "browser"), SETTINGS.values(), ids=SETTINGS)
def test_a_games_table_ending_replay_tutorial_and_rules(open_game, inspect, game, device, browser):
    """A replay and a tutorial hold the table's panels, so each is seen once in each game and each setting."""
    screen = open_game(device, record=record_of(game, 80), browser=browser)
    screen.ready()
    inspect(screen)
    screen = open_game(device, record=record_of(game), browser=browser)
    inspect(screen)
    replay, tutorial = f"/g/{screen.id}/replay", f"/learn/{game}/{games.presenter(game).tutorials[0].key}"
    screen.page.goto(
        screen.server.url + (replay if (game == SECRET_GAME) == (device == "touch") else tutorial)
    )
    screen.rest()
    inspect(screen)
    screen.page.goto(f"{screen.server.url}/rules/{game}")
    inspect(screen)


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("browser", [SMALL_PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_small_screen_always_shows_the_turn_the_question_and_a_large_board(open_game, game, browser):
    screen = open_game("touch", record=record_of(game, 80), browser=browser)
    screen.tap(screen.choices()[0])
    size = browser["viewport"]
    for part in (".turn", ".panel-status", ".question", ".tools", ".board"):
        rect = screen.page.locator(part).bounding_box()
        assert 0 <= rect["y"] <= size["height"] - rect["height"] + 1, part
    assert min(rect["width"], rect["height"]) >= 240  # What is asked takes its room first.
    assert screen.page.evaluate(TOO_WIDE) == []
