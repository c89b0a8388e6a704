"""A hint is walked: a nudge, and then one step at a time, by the player's taps or by the coach."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import GameScreen
from tests.browser.test_rooms import House
from tests.games.islet import positions as islet
from tests.games.survive.positions import aboard, position

SIX = {"value": 6}
# In the last turn, whoever is not saved dies. With three actions, any coach sails, lands both, and stops.
LAST_TURN = position(
    {"y0": aboard("C3") | SIX, "r0": aboard("C3") | SIX},
    boats=["C3"],
    turn=100,
    options={"extra_actions": 0},
)
# Three actions are too few to sail this far and land, so the plan needs the partner's wind.
BECALMED = position(
    {"y0": aboard("C5") | SIX, "r0": aboard("C5") | SIX},
    boats=["C5"],
    turn=99,
    hands=[[], ["wind"]],
    options={"players": 2, "extra_actions": 0},
)

ANIMATIONS = """() => [...document.querySelectorAll(".canvas *, .pointed")]
  .map((element) => getComputedStyle(element))
  .map((style) => [style.animationName, style.animationIterationCount])"""


def card(screen, kind="step"):
    found = screen.page.locator(f".advice[data-card={kind}]")
    expect(found).to_be_visible()
    return found


def at_step(screen, number):
    expect(card(screen).locator(".pips")).to_contain_text(f"Step {number} of")


def walking(open_game, start=LAST_TURN, **request):
    screen = open_game("touch", position=start, seed=1, **request)
    screen.do("hint")
    expect(card(screen, "nudge")).not_to_contain_text("marked")
    expect(screen.page.locator(".plan .mark-region")).to_have_count(1)
    screen.do("reveal")
    at_step(screen, 1)
    return screen


def tap_what_is_pointed_at(screen):
    revision = screen.state()["revision"]
    while screen.state()["revision"] == revision:
        screen.tap(screen.page.locator(".pointed").first.get_attribute("data-tap"))


def test_the_players_taps_and_the_coach_take_turns_at_the_steps(open_game, inspect):
    screen = walking(open_game)
    expect(card(screen).locator(".order")).to_have_text("Sail the boat to the marked hex.")
    expect(screen.page.locator(".plan .survive-arrow")).to_have_count(1)
    inspect(screen)
    screen.answered(lambda: screen.do("step"))
    at_step(screen, 2)
    tap_what_is_pointed_at(screen)
    at_step(screen, 3)
    assert {screen.view()["pawns"][pawn]["at"] for pawn in ("y0", "r0")} == {"saved"}
    screen.do("dismiss")
    expect(screen.page.locator(".advice, .plan > *, .pointed").locator("visible=true")).to_have_count(0)


def test_a_double_tap_makes_one_step_and_a_reload_or_an_undo_finds_its_place(open_game):
    screen = walking(open_game)
    screen.page.evaluate("driver.pause = 100")
    screen.do("step")
    at_step(screen, 2)
    screen.do("step")
    screen.page.reload()
    at_step(screen, 2)
    assert screen.state()["revision"] == 1
    screen.do("undo")
    at_step(screen, 1)


def test_another_move_leaves_the_plan_until_it_is_taken_back(open_game):
    screen = walking(open_game)
    screen.tap("hex:C3")
    screen.tap("hex:C4")
    expect(card(screen, "astray").locator("[data-do=step], [data-do=follow]")).to_have_count(0)
    screen.do("take-back")
    at_step(screen, 1)


@pytest.mark.server
def test_a_move_in_a_second_tab_moves_the_walk_on(open_game):
    screen = walking(open_game)
    other = GameScreen(screen.page.context.new_page(), "touch", screen.server)
    other.page.goto(screen.page.url)
    for name in ("hint", "reveal", "step"):
        other.do(name)
    at_step(screen, 2)
    other.page.close()


def test_a_step_of_islet_marks_its_cards_in_the_hand(open_game):
    seat = islet.seat(cards={"water": 1, "leaves": 3})
    screen = walking(open_game, islet.position(None, seat, turn=1, last_turn=2), seats=["human", "random"])
    wanted = screen.page.locator(".panel-hand .wanted")
    assert [each.get_attribute("data-tap") for each in wanted.all()] == ["card:water", "card:leaves"]
    tap_what_is_pointed_at(screen)
    at_step(screen, 2)
    expect(wanted).to_have_count(0)


def test_what_draws_the_eye_comes_to_rest(open_game):
    start = islet.position(None, islet.seat(cards={"water": 1, "leaves": 3}), turn=1, last_turn=2)
    moving = {"reduced_motion": "no-preference"}
    screen = walking(open_game, start, seats=["human", "random"], browser=moving)
    counts = dict(screen.page.evaluate(ANIMATIONS))
    assert {"islet-throb", "nod", "ripple"} <= counts.keys()
    assert "infinite" not in counts.values()


@pytest.mark.server
def test_a_step_with_a_partners_tile_waits_for_their_answer(server, new_page):
    house = House(server, new_page)
    host = house.host(position=BECALMED, seats=["human", "open"])
    guest = house.guest("East")
    for name in ("hint", "reveal", "step"):
        host.do(name)
    guest.do("no")
    expect(host.page.locator(".notice")).to_have_text("East would rather keep that tile.")
    at_step(host, 1)
    host.do("step")
    guest.do("yes")
    at_step(host, 2)
    assert host.view()["hands"] == [[], []]
