"""The table itself, whatever the game: pointing devices, the keyboard, staging, the curtain and the end."""

import pytest
from playwright.sync_api import expect

from skerry import games
from tests.browser.scenes import KNOWN_TILES, OPEN_GAME, SECRET_GAME, last_turn, play_out

# One pawn on each of two tiles, and a serpent beside the first.
STRAIT = {
    "game": OPEN_GAME,
    "tiles": {"F5": "forest", "F6": "forest", "J5": "beach"},
    "pawns": {"r0": {"at": "F5"}, "y0": {"at": "J5"}},
    "serpents": ["F4"],
}
MOVING = {"reduced_motion": "no-preference", "stored": {"pace": "steady", "sound": "on"}}


def place_of(table, pawn):
    return table.view()["pawns"][pawn]["at"]


def view_box(table):
    return [float(number) for number in table.page.locator(".canvas").get_attribute("viewBox").split()]


def fingers(table, *moments):
    """Touch the screen with some fingers, move them through these points, and lift them."""
    session = table.page.context.new_cdp_session(table.page)
    for number, points in enumerate([*moments, []]):
        kind = "touchStart" if number == 0 else "touchMove" if points else "touchEnd"
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        yield


def drawn(table):
    return table.page.evaluate(
        "[...document.querySelectorAll('.sprites > .sprite')].map(s => s.getAttribute('transform'))"
    )


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard"])
def test_two_taps_move_and_one_takes_it_back(open_table, device):
    table = open_table(device, position=STRAIT, seed=1)
    before = drawn(table)
    table.tap("hex:F5")
    table.tap("hex:F6")
    assert place_of(table, "r0") == "F6"
    expect(table.page.locator("#announcer")).to_contain_text(table.text(".log li"))
    table.answered(lambda: table.page.keyboard.press("u") if device == "keyboard" else table.do("undo"))
    assert (place_of(table, "r0"), drawn(table)) == ("F5", before)
    expect(table.page.locator(".log li")).to_have_count(0)


def test_a_piece_can_be_dragged_by_mouse_or_finger(open_table):
    table = open_table("touch", position=STRAIT, seed=1)
    start, end = table.spot("hex:F5"), table.spot("hex:F6")
    list(fingers(table, [start], [(start[0] + 20, start[1])], [end]))
    expect(table.page.locator(".log li")).to_have_count(1)
    table.drag("hex:F6", "hex:F5")
    assert (place_of(table, "r0"), table.state()["revision"]) == ("F5", 2)


def test_a_finger_that_just_misses_finds_the_target(open_table):
    table = open_table("touch", position=STRAIT, seed=1)
    x, y = table.spot("hex:J5")
    assert (
        table.page.evaluate(
            "([x, y]) => document.elementFromPoint(x, y).closest('[data-tap]').dataset.tap", [x + 19, y]
        )
        == "hex:J6"
    )
    table.answered(lambda: table.page.touchscreen.tap(x + 19, y))
    expect(table.page.locator(".chosen").first).to_have_attribute("data-tap", "hex:J5")


def test_a_deadly_move_is_asked_about_and_a_useless_tap_says_why(open_table):
    table = open_table(position=STRAIT, seed=1)
    table.tap("hex:A3")
    refusal = games.presenter(OPEN_GAME).prompt(table.view(), ["hex:A3"]).refusal
    expect(table.page.locator(".notice")).to_contain_text(refusal, ignore_case=True)
    table.tap("hex:F5")
    table.touch("hex:F4")
    table.do("no")
    assert place_of(table, "r0") == "F5"
    table.tap("hex:F4")
    assert place_of(table, "r0") == "dead"


def test_a_piece_explains_itself_to_a_mouse_a_long_press_and_a_key(open_table):
    table = open_table("touch", position=STRAIT, seed=1)
    tip, explain = table.page.locator(".tip"), games.presenter(OPEN_GAME).explain
    press = fingers(table, [table.spot("hex:J5")])
    next(press)
    expect(tip).to_contain_text("porter", ignore_case=True)
    list(press)
    expect(table.page.locator(".chosen")).to_have_count(0)
    table.page.mouse.move(*table.spot("hex:F4"))
    expect(tip).to_contain_text("serpent", ignore_case=True)
    for key in ("Shift+ArrowRight", "?"):
        table.page.keyboard.press(key)
    expect(table.page.locator(":focus")).to_have_attribute("data-tap", "hex:J6")
    expect(tip).to_be_visible()
    assert explain(table.view(), "hex:J6")[:8].lower() in tip.inner_text().lower()


def test_the_board_can_be_pinched_panned_and_still_tapped(open_table):
    table = open_table("touch", position=STRAIT, seed=1)
    whole = view_box(table)
    list(fingers(table, [(170, 290), (220, 290)], [(160, 290), (230, 290)], [(145, 290), (245, 290)]))
    table.page.locator(".zoomed").wait_for()
    near = view_box(table)
    assert near[2] == pytest.approx(whole[2] / 2, rel=0.05)
    list(fingers(table, [(100, 150)], [(130, 150)], [(160, 150)]))
    assert view_box(table)[0] < near[0]
    table.tap("hex:F5")
    table.tap("hex:F6")
    assert place_of(table, "r0") == "F6"
    table.do("zoom")
    assert view_box(table) == whole


def test_the_wheel_zooms_about_the_pointer(open_table):
    table = open_table(position=STRAIT, seed=1)
    spot = table.spot("hex:J5")
    table.page.mouse.move(*spot)
    table.page.mouse.wheel(0, -400)
    table.page.locator(".zoomed").wait_for()
    assert table.spot("hex:J5") == pytest.approx(spot, abs=2)


def test_chance_is_staged_can_be_skipped_and_leaves_the_true_board(open_table):
    table = open_table(game=OPEN_GAME, options={"sinking": "random"}, seed=0, browser=MOVING)
    table.page.clock.install()
    table.page.clock.pause_at(table.page.evaluate("Date.now() / 1000") + 1)
    table.touch("end")
    table.do("yes")
    expect(table.page.locator(".log li")).to_have_count(1)
    table.page.clock.run_for(300)
    expect(table.page.locator(".banner")).to_be_visible()
    expect(table.page.locator(".table")).to_have_attribute("data-state", "staging")
    expect(table.page.locator(".question")).to_have_text(table.page.locator(".log li").first.inner_text())
    table.page.keyboard.press("Escape")
    expect(table.page.locator(".table")).to_have_attribute("data-state", "asking")
    table.page.clock.resume()
    staged = drawn(table)
    table.page.reload()
    table.rest()
    assert staged == drawn(table)


def test_at_one_screen_no_hand_is_in_the_page_until_its_owner_lifts_the_curtain(open_table):
    table = open_table(game=SECRET_GAME, seed=1, names=["North", "South"])
    hand = table.page.locator(KNOWN_TILES)
    table.tap("end")
    assert table.rest(["curtain"])
    expect(table.page.locator(".curtain")).to_contain_text("South")
    expect(hand).to_have_count(0)
    reserve = table.view()["seats"][1]["reserve"]
    assert sorted(tile.get_attribute("data-tap").split(":")[1] for tile in hand.all()) == reserve


def test_the_rules_lead_back_to_the_table_and_a_notice_goes_at_the_next_tap(open_table):
    table = open_table("touch", position=STRAIT, seed=1)
    address = table.page.url
    table.tap("hex:A3")
    table.do("menu")
    assert table.page.locator(".notice").count() == 0
    table.press("#menu [href^='/rules']")
    expect(table.page.locator(".reading-head .button:visible")).to_have_text(["Back to the table"])
    table.do("return")
    expect(table.page).to_have_url(address)


def test_the_end_offers_sharing_and_a_rematch(open_table):
    table = open_table(**last_turn(OPEN_GAME), browser={"permissions": ["clipboard-read", "clipboard-write"]})
    play_out(table)
    finished, score = table.id, games.presenter(OPEN_GAME).score(table.state()["result"])
    table.do("share")
    expect(table.page.locator(".notice")).to_have_text("Copied.")
    assert score in table.page.evaluate("navigator.clipboard.readText()")
    table.do("close")
    table.do("result")
    with table.page.expect_navigation():
        table.do("rematch")
    assert table.view()["turn"] == 1
    assert table.id != finished
