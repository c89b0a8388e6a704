"""Between people at one screen, nothing shows a hand but its owner's lifting of the curtain."""

import pytest
from playwright.sync_api import expect

from tests.browser.doubling import acts, watch_line
from tests.browser.scenes import KNOWN_TILES
from tests.games.islet.positions import position, row, seat

SAID = """() => {
  const page = document.body.cloneNode(true);
  for (const drawing of page.querySelectorAll("symbol, defs, script")) drawing.remove();
  return `${document.title} ${page.innerHTML}`.toLowerCase();
}"""


@pytest.fixture
def one_screen(open_game):
    """The first player holds clay and branches, and will draw clay and flowers. No such tile is laid."""
    start = position(
        row("water-leaves", "sand-leaves"),
        seat(reserve=["water-leaves", "clay-branches"]),
        seat(reserve=["sand-leaves"]),
        bag={"clay-flowers": 9},
    )
    screen = open_game(
        position=start, seats=["human", "human"], seed=1, browser={"stored": {"pace": "quick"}}
    )
    screen.ready()
    return screen


def secrets_in(page):
    said = page.evaluate(SAID)
    return [tile for tile in ("clay-branches", "clay-flowers") if tile in said]


def test_behind_the_curtain_nothing_in_the_page_holds_the_last_hand(one_screen):
    screen, page = one_screen, one_screen.page
    page.hover("[data-tap='tile:clay-branches']")
    expect(page.locator(".tip")).to_be_visible()
    screen.do("hint")
    expect(page.locator(".advice")).to_be_visible()
    assert secrets_in(page)
    for name in ("tile:water-leaves", "cell:-1,0", "end"):
        screen.tap(name)
    screen.rest(["curtain"])
    assert secrets_in(page) == []
    assert page.locator("#announcer p").all_text_contents() == ["Pass the screen to Player 2."]

    watch_line(screen)
    page.keyboard.press("h")
    assert acts(screen) == []


@pytest.mark.parametrize("view", ["replay", "review"])
def test_a_running_game_is_replayed_as_a_spectator_sees_it_and_not_reviewed(one_screen, view):
    screen, page = one_screen, one_screen.page
    for name in ("tile:water-leaves", "cell:-1,0", "end"):
        screen.tap(name)
    page.goto(f"{page.url}/{view}")
    screen.rest()
    expect(page.locator(".review")).to_contain_text("waits until the game is over")
    assert page.locator("[data-do=review], [name=seat]").locator("visible=true").count() == 0
    assert page.locator(KNOWN_TILES).count() == 0
    assert secrets_in(page) == []
