"""Every page and sheet, for everyone: no serious finding of axe-core, and nothing wider than the screen."""

import pytest

from skerry import games
from tests.browser.access import SETTINGS, SMALL_PHONE, TOO_WIDE
from tests.browser.scenes import SECRET_GAME, record_of

PHONE_ON_ITS_SIDE = {"viewport": {"width": 640, "height": 360}, "locale": "es"}


@pytest.mark.parametrize(("device", "browser"), SETTINGS.values(), ids=SETTINGS)
def test_the_home_page_its_sheets_and_a_room(open_table, inspect, device, browser):
    screen = open_table(device, record=record_of(SECRET_GAME), browser=browser)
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
def test_a_games_table_ending_replay_tutorial_and_rules(open_table, inspect, game, device, browser):
    table = open_table(device, record=record_of(game, 80), browser=browser)
    table.ready()
    inspect(table)
    table = open_table(device, record=record_of(game), browser=browser)
    inspect(table)
    for path in (f"/g/{table.id}/replay", f"/learn/{game}/{games.presenter(game).tutorials[0].key}"):
        table.page.goto(table.server.url + path)
        table.rest()
        inspect(table)
    table.page.goto(f"{table.server.url}/rules/{game}")
    inspect(table)


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("browser", [SMALL_PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_small_screen_always_shows_the_turn_the_question_and_a_large_board(open_table, game, browser):
    table = open_table("touch", record=record_of(game, 80), browser=browser)
    table.tap(table.choices()[0])
    screen = browser["viewport"]
    for part in (".turn", ".panel-status", ".question", ".tools", ".board"):
        box = table.page.locator(part).bounding_box()
        assert 0 <= box["y"] <= screen["height"] - box["height"] + 1, part
    assert min(box["width"], box["height"]) >= 240  # What is asked takes its room first.
    assert table.page.evaluate(TOO_WIDE) == []
