"""Choosing who starts, giving up, and going on to a rematch."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import GameScreen
from tests.browser.scenes import SECRET_GAME
from tests.browser.test_drops import seated


def give_up(screen, *who):
    screen.do("menu")
    for name in ("give-up", *who):
        screen.do(name)
    return screen.page.locator("dialog.warning")


def test_a_bot_is_chosen_to_start_and_giving_up_is_a_loss(server, new_page):
    screen = GameScreen(new_page("touch"), "touch", server)
    page = screen.page
    page.goto(f"{server.url}/#{SECRET_GAME}")
    screen.press(f"#start-{SECRET_GAME} .sheet-body > details > summary")
    form = page.locator("dialog[open] form")
    expect(form.locator("[name=first] :checked")).to_have_text("Draw lots")
    form.locator("[name=kind]").nth(1).select_option("random")
    form.locator("[name=first]").select_option(label="2 · Bot: plays at random")
    screen.press("form > button")
    expect(page.locator(".starter")).to_have_text("Bot starts.")
    assert screen.view()["seat"] == 1

    expect(give_up(screen)).to_contain_text("You will lose this game. It will end here, for good.")
    screen.do("no")
    assert screen.state()["result"] is None
    give_up(screen)
    screen.do("yes")
    expect(page.locator(".outcome")).to_contain_text("You gave up")
    with page.expect_navigation():
        screen.do("rematch")
    expect(page.locator(".starter")).to_have_text("The first turn passes on. You start.")
    screen.tap("end")
    expect(page.locator(".starter")).to_be_hidden()

    page.goto(server.url)
    expect(page.locator("#finished .saved")).to_contain_text("Given up")
    expect(page.locator(".tally dd")).to_have_text(["1", "0", "0"])


def test_at_one_screen_the_others_play_on(open_game):
    screen = open_game(game=SECRET_GAME, options={"players": 3}, names=["North", "East", "West"])
    expect(give_up(screen, "seat-0")).to_contain_text("North will lose this game. A bot will take over")
    screen.do("yes")
    expect(screen.page.locator(".curtain")).to_contain_text("East")
    expect(screen.page.locator(".resigned")).to_have_text("North gave up, and a bot plays in that seat.")
    give_up(screen, "seat-2")
    screen.do("yes")
    expect(screen.page.locator(".outcome h2")).to_have_text("East wins!")


@pytest.mark.server
def test_the_news_of_a_rematch_stays_until_it_is_joined(server, new_page):
    north, east = seated(server, new_page, game=SECRET_GAME)
    give_up(north)
    north.do("yes")
    expect(east.page.locator(".outcome")).to_contain_text("North has given up")
    with north.page.expect_navigation():
        north.do("rematch")
    expect(east.page.locator(".ending")).to_contain_text("A rematch has begun")
    east.do("close")
    with east.page.expect_navigation():
        east.do("follow-on")
    assert (east.ready(), east.id) == ("asking", north.id)
