"""The review of a game: its summary, the two plans of a turn, and another try."""

from playwright.sync_api import expect

from tests.browser.doubling import aim, hastily
from tests.games.islet.positions import position

PAWNS = {"b0": {"at": "C1", "value": 6}, "r0": {"at": "L1", "value": 5}}
ISLAND = {"tiles": {"J7": "mountain"}, "backs": {"mountain": {"volcano": 1}}}
SQUANDERED = {
    "format": 1,
    "start": {"game": "survive", "pawns": PAWNS | {"y0": {"at": "J7", "value": 1}}, **ISLAND},
    "moves": ["end", "roll D", "rescue b0", "end", "roll 1", "sink J7", "back volcano"],
}
"""Twice, the volcano might have taken whoever was left waiting beside a safe island."""


def rescue(screen, hex):
    screen.tap(f"hex:{hex}")
    screen.tap(next(tap for tap in screen.choices() if tap.startswith("safe:")))


def test_on_a_phone_it_opens_on_the_summary_and_shows_both_plans_in_turn(open_game, inspect):
    screen = open_game("touch", record=SQUANDERED)
    page = screen.page
    screen.do("review")
    expect(page.locator(".headline")).to_be_in_viewport()
    expect(page.locator("[data-mistake]").first).to_be_in_viewport()
    expect(page.locator(".graph-mistake")).to_have_count(2)
    inspect(screen)

    screen.hold_the_clock()
    screen.press("[data-mistake='0']")
    expect(page.locator(".why")).to_contain_text("saves 11 more points")
    expect(page.locator(".showing")).to_contain_text("You played")
    while "coach" not in screen.text(".showing"):
        page.clock.run_for(500)
    expect(page.locator(".better [aria-current=true]")).to_be_visible()
    expect(page.locator(".plan .sprite").first).to_be_attached()
    page.clock.resume()
    inspect(screen)

    with page.expect_navigation():
        screen.do("resume")
    assert screen.view()["pawns"]["b0"]["at"] == "C1"


def test_a_try_survives_a_reload_a_doubled_tap_and_leaving_and_makes_no_game(open_game, inspect):
    screen = open_game("touch", record=SQUANDERED)
    page, verdict = screen.page, screen.page.locator(".upshot h2")
    screen.do("review")
    page.locator("[data-mistake]").first.wait_for()
    page.goto(page.url.replace("/review", "/retry") + "&at=0")
    screen.tap("end")
    expect(verdict).to_have_text("About the same as before")
    inspect(screen)
    screen.answered(lambda: screen.do("retry"))
    rescue(screen, "C1")
    page.reload()
    assert "hex:C1" not in screen.choices()
    screen.do("summary")
    screen.press("[data-mistake='0']")
    screen.do("retry")
    page.wait_for_url("**/retry#*")
    rescue(screen, "L1")
    screen.tap("end")
    expect(verdict).to_contain_text("the coach!")

    page.goto(page.url.replace("/retry", "/review").partition("&")[0])
    expect(page.locator("[data-mistake='0'] .solved-mark")).to_be_visible()
    screen.do("retry-all")
    page.wait_for_url("**/retry#*at=2")
    screen.tap("end")
    expect(verdict).to_be_visible()
    once_more = aim(screen, "[data-do=retry]")
    with hastily(screen):
        screen.answered(once_more)
        once_more()
    assert screen.rest() == "asking"
    assert "hex:C1" in screen.choices()
    assert len(page.evaluate("Object.keys(JSON.parse(localStorage['skerry.rooms']))")) == 1


def test_the_graph_winds_the_replay_and_another_seat_has_its_own_review(open_game):
    screen = open_game(record={"format": 1, "start": position(last_turn=2), "moves": ["end", "end"]})
    page = screen.page
    screen.do("review")
    page.locator(".graph-plot").click(position={"x": 1, "y": 20}, force=True)
    expect(page.locator("figcaption b:visible")).to_contain_text("Turn 1:")
    page.select_option("[name=seat]", "1")
    expect(page.locator("figcaption b:visible")).to_contain_text("Turn 2:")
