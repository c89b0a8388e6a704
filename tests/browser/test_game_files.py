"""Games that come from the site, in a link or in the file of a player's data."""

import json

from playwright.sync_api import expect

from tests.browser.driver import Screen
from tests.page.test_game_links import FIRST
from tests.page.test_stored_games import FIXTURE


def test_a_link_leads_to_its_replay_and_is_listed_once(server, new_page, problems):
    page = new_page("touch")
    for _ in range(2):
        page.goto(f"{server.url}/game#{FIRST['code']}")
        page.wait_for_url("**/g/*/replay")
        expect(page.locator("[name=seat]")).to_contain_text("Begoña")
    page.click(".bar a")
    expect(page.locator("li[data-room]")).to_have_count(1)
    page.goto(f"{server.url}/game#{FIRST['code'][:-9]}")
    expect(page.locator(".lede")).to_contain_text("only part of it was copied")
    assert "422" in problems.pop()


def test_a_files_games_are_restored_and_saved_again(server, new_page):
    screen, file = Screen(new_page("touch"), "touch"), json.loads(FIXTURE.read_bytes())
    page = screen.page
    file["data"]["rooms"]["0" * 20] = ["1" * 32]
    page.goto(server.url)
    screen.do("player-data")
    chosen = {"name": "data.json", "mimeType": "application/json", "buffer": json.dumps(file).encode()}
    page.set_input_files("[name=player-data]", chosen)
    expect(page.locator("dialog.restored")).to_contain_text("stay on the server where they were begun")
    screen.do("done")
    expect(page.locator("li[data-room]")).to_have_count(2)
    screen.do("player-data")
    with page.expect_download() as saving:
        screen.do("save-data")
    stored = json.loads(saving.value.path().read_bytes())["stored"]
    assert (len(stored["games"]), stored["results"]) == (2, file["stored"]["results"])
