"""The game view, whatever the game: pointing devices, the keyboard, animation, the curtain and the end."""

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


def place_of(screen, pawn):
    return screen.view()["pawns"][pawn]["at"]


def view_box(screen):
    return [float(number) for number in screen.page.locator(".canvas").get_attribute("viewBox").split()]


def fingers(screen, *moments):
    """Touch the screen with some fingers, move them through these points, and lift them.

    They rest before they lift, or Chromium may take that for a fling, and the next tap for its end.
    """
    session = screen.page.context.new_cdp_session(screen.page)
    for number, points in enumerate([*moments, []]):
        kind = "touchStart" if number == 0 else "touchMove" if points else "touchEnd"
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
        if len(moments) > 1 and not points:
            screen.page.wait_for_timeout(200)
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        yield


def drawn(screen):
    return screen.page.evaluate(
        "[...document.querySelectorAll('.sprites > .sprite')].map(s => s.getAttribute('transform'))"
    )


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard"])
def test_two_taps_move_and_one_takes_it_back(open_game, device):
    screen = open_game(device, position=STRAIT, seed=1)
    before = drawn(screen)
    screen.tap("hex:F5")
    screen.tap("hex:F6")
    assert place_of(screen, "r0") == "F6"
    expect(screen.page.locator("#announcer")).to_contain_text(screen.text(".log li"))
    screen.answered(lambda: screen.page.keyboard.press("u") if device == "keyboard" else screen.do("undo"))
    assert (place_of(screen, "r0"), drawn(screen)) == ("F5", before)
    expect(screen.page.locator(".log li")).to_have_count(0)


def test_a_piece_can_be_dragged_by_mouse_or_finger(open_game):
    screen = open_game("touch", position=STRAIT, seed=1)
    start, end = screen.spot("hex:F5"), screen.spot("hex:F6")
    list(fingers(screen, [start], [(start[0] + 20, start[1])], [end]))
    expect(screen.page.locator(".log li")).to_have_count(1)
    screen.drag("hex:F6", "hex:F5")
    assert (place_of(screen, "r0"), screen.state()["revision"]) == ("F5", 2)


def test_a_finger_that_just_misses_finds_the_target(open_game):
    screen = open_game("touch", position=STRAIT, seed=1)
    x, y = screen.spot("hex:J5")
    assert (
        screen.page.evaluate(
            "([x, y]) => document.elementFromPoint(x, y).closest('[data-tap]').dataset.tap", [x + 19, y]
        )
        == "hex:J6"
    )
    screen.answered(lambda: screen.page.touchscreen.tap(x + 19, y))
    expect(screen.page.locator(".chosen").first).to_have_attribute("data-tap", "hex:J5")


def test_a_deadly_move_is_asked_about_and_a_useless_tap_says_why(open_game):
    screen = open_game(position=STRAIT, seed=1)
    screen.tap("hex:A3")
    refusal = games.presenter(OPEN_GAME).prompt(screen.view(), ["hex:A3"]).refusal
    expect(screen.page.locator(".notice")).to_contain_text(refusal, ignore_case=True)
    screen.tap("hex:F5")
    screen.touch("hex:F4")
    screen.do("no")
    assert place_of(screen, "r0") == "F5"
    screen.tap("hex:F4")
    assert place_of(screen, "r0") == "dead"


def test_a_piece_explains_itself_to_a_mouse_a_long_press_and_a_key(open_game):
    screen = open_game("touch", position=STRAIT, seed=1)
    tip, explain = screen.page.locator(".tip"), games.presenter(OPEN_GAME).explain
    press = fingers(screen, [screen.spot("hex:J5")])
    next(press)
    expect(tip).to_contain_text("porter", ignore_case=True)
    screen.page.evaluate("sessionStorage.driverClock = Number(sessionStorage.driverClock) + 600")
    list(press)
    expect(screen.page.locator(".chosen")).to_have_count(0)
    screen.page.mouse.move(*screen.spot("hex:F4"))
    expect(tip).to_contain_text("serpent", ignore_case=True)
    for key in ("Shift+ArrowRight", "?"):
        screen.page.keyboard.press(key)
    expect(screen.page.locator(":focus")).to_have_attribute("data-tap", "hex:J6")
    expect(tip).to_be_visible()
    expect(tip).to_contain_text(explain(screen.view(), "hex:J6")[:8], ignore_case=True)


def test_the_board_can_be_pinched_panned_and_still_tapped(open_game):
    screen = open_game("touch", position=STRAIT, seed=1)
    whole = view_box(screen)
    list(fingers(screen, [(170, 290), (220, 290)], [(160, 290), (230, 290)], [(145, 290), (245, 290)]))
    screen.page.locator(".zoomed").wait_for()
    near = view_box(screen)
    assert near[2] == pytest.approx(whole[2] / 2, rel=0.05)
    list(fingers(screen, [(100, 150)], [(130, 150)], [(160, 150)]))
    assert view_box(screen)[0] < near[0]
    screen.tap("hex:F5")
    screen.tap("hex:F6")
    assert place_of(screen, "r0") == "F6"
    screen.do("zoom")
    assert view_box(screen) == whole


def test_the_wheel_zooms_about_the_pointer(open_game):
    screen = open_game(position=STRAIT, seed=1)
    spot = screen.spot("hex:J5")
    screen.page.mouse.move(*spot)
    screen.page.mouse.wheel(0, -400)
    screen.page.locator(".zoomed").wait_for()
    assert screen.spot("hex:J5") == pytest.approx(spot, abs=2)


def test_chance_is_staged_can_be_skipped_and_leaves_the_true_board(open_game):
    screen = open_game(game=OPEN_GAME, options={"sinking": "random"}, seed=0, browser=MOVING)
    screen.hold_the_clock()
    screen.touch("end")
    screen.do("yes")
    expect(screen.page.locator(".log li")).to_have_count(1)
    screen.page.clock.run_for(300)
    expect(screen.page.locator(".banner")).to_be_visible()
    expect(screen.page.locator(".game-view")).to_have_attribute("data-state", "staging")
    expect(screen.page.locator(".question")).to_have_text(screen.page.locator(".log li").first.inner_text())
    screen.page.keyboard.press("Escape")
    expect(screen.page.locator(".game-view")).to_have_attribute("data-state", "asking")
    screen.page.clock.resume()
    staged = drawn(screen)
    screen.page.reload()
    screen.rest()
    assert staged == drawn(screen)


def test_at_one_screen_no_hand_is_in_the_page_until_its_owner_lifts_the_curtain(open_game):
    screen = open_game(game=SECRET_GAME, seed=1, names=["North", "South"])
    hand = screen.page.locator(KNOWN_TILES)
    screen.tap("end")
    assert screen.rest(["curtain"])
    expect(screen.page.locator(".curtain")).to_contain_text("South")
    expect(hand).to_have_count(0)
    reserve = screen.view()["seats"][1]["reserve"]
    assert sorted(tile.get_attribute("data-tap").split(":")[1] for tile in hand.all()) == reserve


def test_the_rules_lead_back_to_the_table_and_a_notice_goes_at_the_next_tap(open_game):
    screen = open_game("touch", position=STRAIT, seed=1)
    address = screen.page.url
    screen.tap("hex:A3")
    screen.do("menu")
    assert screen.page.locator(".notice").count() == 0
    screen.press("#menu [href*='/rules']")
    expect(screen.page.locator(".reading-head .button:visible")).to_have_text(["Back to the table"])
    screen.do("return")
    screen.page.wait_for_url(address)


def test_the_end_offers_sharing_and_a_rematch(open_game):
    screen = open_game(**last_turn(OPEN_GAME), browser={"permissions": ["clipboard-read", "clipboard-write"]})
    play_out(screen)
    finished, score = screen.id, games.presenter(OPEN_GAME).score(screen.state()["result"])
    screen.do("share")
    screen.do("copy")
    expect(screen.page.locator(".notice")).to_have_text("Copied.")
    assert score in screen.page.evaluate("navigator.clipboard.readText()")
    for sheet in ("link", "ending"):
        screen.press(f"dialog.{sheet} [data-do=close]")
    screen.do("result")
    with screen.page.expect_navigation():
        screen.do("rematch")
    assert screen.view()["turn"] == 1
    assert screen.id != finished
