"""Choosing who starts, giving up, and going on to a rematch."""

from playwright.sync_api import expect

from tests.browser.driver import Table
from tests.browser.scenes import SECRET_GAME
from tests.browser.test_drops import seated


def give_up(table, *who):
    table.do("menu")
    for name in ("give-up", *who):
        table.do(name)
    return table.page.locator("dialog.warning")


def test_a_bot_is_chosen_to_start_and_giving_up_is_a_loss(server, new_page):
    table = Table(new_page("touch"), "touch", server)
    page = table.page
    page.goto(f"{server.url}/#{SECRET_GAME}")
    table.do("friends")
    form = page.locator("dialog[open] form")
    expect(form.locator("[name=first] :checked")).to_have_text("Draw lots")
    form.locator("[name=kind]").nth(1).select_option("random")
    form.locator("[name=first]").select_option(label="2 · Bot: plays at random")
    table.press("form > button")
    expect(page.locator(".starter")).to_have_text("Bot starts.")
    assert table.view()["seat"] == 1

    expect(give_up(table)).to_contain_text("You will lose this game. It will end here, for good.")
    table.do("no")
    assert table.state()["result"] is None
    give_up(table)
    table.do("yes")
    expect(page.locator(".outcome")).to_contain_text("You gave up")
    with page.expect_navigation():
        table.do("rematch")
    expect(page.locator(".starter")).to_have_text("The first turn passes on. You start.")
    table.tap("end")
    expect(page.locator(".starter")).to_be_hidden()

    page.goto(server.url)
    expect(page.locator("#finished .saved")).to_contain_text("Given up")
    expect(page.locator(".tally dd")).to_have_text(["1", "0", "0"])


def test_at_one_screen_the_others_play_on(open_table):
    table = open_table(game=SECRET_GAME, options={"players": 3}, names=["North", "East", "West"])
    expect(give_up(table, "seat-0")).to_contain_text("North will lose this game. A bot will take over")
    table.do("yes")
    expect(table.page.locator(".curtain")).to_contain_text("East")
    expect(table.page.locator(".resigned")).to_have_text("North gave up, and a bot plays in that seat.")
    give_up(table, "seat-2")
    table.do("yes")
    expect(table.page.locator(".outcome h2")).to_have_text("East wins!")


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
