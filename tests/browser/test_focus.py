"""On a phone the view goes to what is asked, dims the rest and returns, and never moves under a finger."""

import pytest
from playwright.sync_api import expect

from skerry import games
from skerry.core.record import write_record
from tests.browser.scenes import OPEN_GAME, SECRET_GAME
from tests.browser.test_game_view import MOVING, fingers, view_box
from tests.games.survive.page.tapping import land, position

FINGER = 44
SWIMMER = position(
    {"H3": "b0", "F6": "r0"},
    tiles=land(beach="F5", forest="F6 J9"),
    sharks=["H2"],
    hands=[["repel-shark"]],
)


def struck(*, repel=True):
    """A game in which the shark strikes as soon as the turn is ended."""
    for seed in range(200):
        match = games.match_from_position(SWIMMER if repel else SWIMMER | {"hands": [[]]}, seed)
        match.play("end")
        if match.legal_moves() == ["sink F5"]:
            match.play("sink F5")
        hunts = [fact for step in match.steps for fact in match.facts(step, 0) if fact.kind == "hunt"]
        if [(hunt.data["creature"], hunt.data["route"]) for hunt in hunts] == [("shark", ["H3"])]:
            return match
    raise AssertionError("no seed brings the shark")


def box_of(screen, tap):
    screen.still()
    return screen.page.locator(f".sprites [data-tap='{tap}']").first.bounding_box()


def shade(screen):
    return screen.page.locator(".shade")


@pytest.mark.parametrize("browser", [{}, {"reduced_motion": "no-preference", "stored": {"pace": "quick"}}])
def test_a_question_about_a_shark_is_closed_in_on_until_it_is_answered(open_game, browser):
    screen = open_game("touch", record=write_record(struck()), browser=browser)
    prey, board = box_of(screen, "hex:H3"), screen.page.locator(".board").bounding_box()
    assert prey["width"] > FINGER
    assert 0 < prey["x"] < board["width"] - prey["width"]
    assert 0 < prey["y"] - board["y"] < board["height"] - prey["height"]
    expect(shade(screen)).to_be_visible()
    screen.tap("play")
    expect(shade(screen)).to_be_hidden()
    assert box_of(screen, "hex:H3")["width"] < FINGER


def test_a_large_screen_is_dimmed_and_stays_still(open_game):
    screen = open_game(record=write_record(struck()), browser={"viewport": {"width": 1024, "height": 600}})
    expect(shade(screen)).to_be_visible()
    before = view_box(screen)
    screen.tap("play")
    screen.still()
    assert view_box(screen) == before


def test_an_attack_is_closed_in_on_while_it_is_staged(open_game):
    screen = open_game("touch", record=write_record(struck(repel=False)), at=0, browser=MOVING)
    screen.page.evaluate("""() => new MutationObserver(() => {
        window.zoomedOnTheHunt ||= !!document.querySelector(".zoomed:has(.shade.drawn) .effects .hunt");
    }).observe(document.querySelector(".board"), { attributes: true, subtree: true })""")
    screen.tap("end")
    assert screen.page.evaluate("window.zoomedOnTheHunt")
    expect(screen.page.locator(".zoomed")).to_have_count(0)


@pytest.mark.parametrize("game", [OPEN_GAME, SECRET_GAME])
def test_a_hint_is_closed_in_on_until_it_is_put_away(open_game, game):
    start = {"position": SWIMMER} if game == OPEN_GAME else {"game": game, "options": {"players": 1}}
    screen = open_game("touch", seed=1, **start)
    whole = view_box(screen)
    screen.do("hint")
    screen.do("reveal")
    expect(shade(screen)).to_be_visible()
    screen.still()
    assert view_box(screen)[2] < whole[2]
    screen.do("dismiss")
    expect(shade(screen)).to_be_hidden()
    screen.still()
    assert view_box(screen) == whole


def test_a_view_that_was_set_by_hand_is_left_only_for_what_it_hides_and_is_given_back(open_game):
    screen = open_game("touch", record=write_record(struck()), at=0)
    screen.do("zoom")
    list(fingers(screen, [(300, 200)], [(200, 250)], [(40, 400)]))
    own = view_box(screen)
    screen.tap("end")
    prey = box_of(screen, "hex:H3")
    assert prey["x"] > 0
    assert view_box(screen)[2] == pytest.approx(own[2])
    screen.tap("play")
    screen.still()
    assert view_box(screen) == pytest.approx(own)


def test_the_whole_board_can_be_had_during_a_question(open_game):
    screen = open_game("touch", record=write_record(struck()))
    screen.do("zoom")
    screen.tap("hex:A3")
    assert box_of(screen, "hex:H3")["width"] < FINGER


def test_the_view_waits_for_a_finger_and_for_a_second_tap(open_game):
    screen = open_game("touch", record=write_record(struck()))
    close = view_box(screen)
    screen.hold_the_clock()
    press = fingers(screen, [screen.spot("hex:H3")])
    next(press)
    screen.page.locator("[data-tap=play]").dispatch_event("click")
    expect(screen.page.locator(".board.moving")).to_be_attached()
    screen.page.clock.run_for(2000)
    list(press)
    screen.page.clock.run_for(400)
    assert view_box(screen)[:3] == close[:3]
    screen.page.clock.run_for(400)
    assert view_box(screen)[2] > close[2]
