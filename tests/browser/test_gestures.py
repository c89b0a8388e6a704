"""A second tap acts on nothing unseen, quick play stays quick, and a drag can be called off."""

import pytest
from playwright.sync_api import expect

import skerry
from tests.browser.doubling import acts, aim, hastily, play_doubled, presser, slow_network, watch_line
from tests.browser.driver import GameScreen, Screen
from tests.browser.scenes import record_of, small_island
from tests.games.islet.positions import position, row, seat

DEVICES = ["touch", "mouse", "keyboard"]
MODES = {
    "survive-solo": ("touch", "survive", ["human"]),
    "survive-co-op": ("mouse", "survive", ["human"] * 2),
    "islet-solo": ("touch", "islet", ["human"]),
    "islet-against-a-bot": ("mouse", "islet", ["human", "random"]),
    "islet-at-one-screen": ("keyboard", "islet", ["human"] * 3),
}
SHORT_BAG = {"water-leaves": 5, "sand-flowers": 5, "clay-branches": 5}


@pytest.mark.parametrize("mode", MODES)
def test_a_whole_game_is_played_with_every_tap_doubled(open_game, mode):
    device, game, seats = MODES[mode]
    if game == "islet":
        start = skerry.new_game(game, seed=5, players=len(seats)).position() | {"bag": SHORT_BAG}
    else:
        start = small_island(players=len(seats))
    play_doubled(open_game(device, position=start, seats=seats, seed=5))


def test_a_whole_game_is_run_beside_the_board_with_every_tap_doubled(open_game):
    play_doubled(open_game(position=small_island(), manual=True))


@pytest.fixture
def islet(open_game):
    """Two people at one screen. The first has tiles to place, and eleven cards once they end the turn."""

    def start(device):
        cards = {"water": 5, "sand": 3, "leaves": 3}
        start = position(
            row("water-leaves", "sand-flowers"),
            seat(reserve=["clay-leaves", "sand-branches"], cards=cards),
            seat(reserve=["water-flowers"]),
            bag={"clay-leaves": 9},
        )
        screen = open_game(device, position=start, seats=["human", "human"], seed=1)
        screen.ready()
        watch_line(screen)
        return screen

    return start


@pytest.mark.parametrize("device", DEVICES)
def test_cards_are_discarded_as_fast_as_they_are_tapped_and_the_curtain_stays_down(islet, device):
    screen = islet(device)
    for name in ("tile:clay-leaves", "cell:-1,0", "end"):
        screen.tap(name)
    due = sum(screen.view()["seats"][0]["cards"].values()) - 8
    acts(screen)
    press = presser(screen, screen.spot("card:water"))
    if device == "keyboard":  # The focus comes back with each answer.
        screen.tap("card:water")
        with hastily(screen):
            for _ in range(due - 1):
                screen.answered(press)
    else:
        with slow_network(screen):
            press()
            with hastily(screen):
                for _ in range(due):
                    press()
    screen.rest(["curtain"])
    with hastily(screen):
        press()
    assert due >= 3
    assert acts(screen) == ["discard water"] * due


def test_a_tap_elsewhere_and_a_second_undo_are_taken_at_once(islet):
    screen = islet("touch")
    screen.tap("tile:clay-leaves")
    with hastily(screen, 120):
        for name in ("cell:-1,0", "tile:sand-branches", "cell:0,0"):
            screen.tap(name)
        assert screen.view()["tiles"]["0,0"]["height"] == 2
        with slow_network(screen):
            screen.do("undo")
            screen.do("undo")
    expect(screen.page.locator(".panel-hand [data-tap^='tile:']")).to_have_count(2)
    assert len(screen.view()["tiles"]) == 2


def test_a_tap_repeated_for_want_of_an_answer_is_not_taken_as_the_next(islet):
    screen = islet("touch")
    screen.tap("move")
    acts(screen)

    def impatiently():
        with slow_network(screen):
            screen.touch("cell:1,0")
            screen.touch("cell:1,0")

    screen.answered(impatiently)
    assert acts(screen) == ["prompt"]


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_held_key_does_not_answer_the_warning_that_it_opens(open_game, key):
    screen = open_game("keyboard", record=record_of("survive", 20))
    screen.page.focus("button[data-tap=end]")
    for _ in range(4):
        screen.page.keyboard.down(key)
    screen.page.keyboard.up(key)
    assert screen.rest(["warning", "asking"]) == "warning"


@pytest.mark.parametrize("device", DEVICES)
def test_the_bin_does_not_confirm_its_own_warning(open_game, device):
    screen = open_game(device, game="survive", seed=1)
    screen.page.goto(screen.server.url)
    press = aim(screen, "[data-do=forget]")
    press()
    warning = screen.page.locator("dialog.warning")
    expect(warning).to_be_visible()
    with hastily(screen):
        press()
        press()
    expect(warning).to_be_visible()


def test_next_in_a_replay_takes_every_tap_and_playing_on_makes_one_game(open_game):
    screen = open_game("touch", record=record_of("survive", 20))
    page, opened = screen.page, []
    page.goto(f"{page.url}/replay")
    screen.rest()
    page.fill("[name=step]", "0")
    with hastily(screen, 120):
        for _ in range(3):
            screen.do("step-next")
    assert page.input_value("[name=step]") == "3"

    page.on("request", lambda sent: sent.url.endswith("/_/rooms") and opened.append(sent))
    leaving = []
    page.route("**/_/rooms", lambda route: leaving.append(route))
    press = aim(screen, "[data-do=play-on]")
    with page.expect_request("**/_/rooms"):
        press()
    press()
    page.evaluate("fetch(location.href)")
    leaving[0].continue_()
    page.wait_for_url(lambda url: not url.endswith("/replay"))
    assert len(opened) == 1


def test_a_gesture_goes_on_in_the_page_that_it_opens(server, new_page):
    screen = Screen(new_page("mouse"), "mouse")
    page = screen.page
    page.goto(server.url)
    press = aim(screen, "[data-do=menu]")
    press()
    page.reload()
    with hastily(screen):
        press()
    assert not page.locator("#menu").is_visible()
    press()
    expect(page.locator("#menu")).to_be_visible()


@pytest.mark.server
def test_sit_down_is_sent_once(server, new_page):
    request = {"game": "islet", "options": {"players": 3}, "seats": ["human", "open", "open"]}
    guest = GameScreen(new_page("mouse"), "mouse", server)
    guest.page.goto(server.request("POST", "/api/games", json=request)["invitation"])
    guest.page.fill("dialog.join input", "Nuria")
    watch_line(guest)
    with slow_network(guest):
        guest.page.keyboard.press("Enter")
        guest.page.keyboard.press("Enter")
        aim(guest, "[data-do=sit]")()
    assert acts(guest) == ["sit"]


def right_click(page):
    page.mouse.down(button="right")
    page.mouse.up(button="right")


CALLS_OFF = {
    "Esc": lambda page: page.keyboard.press("Escape"),
    "Undo": lambda page: page.keyboard.press("u"),
    "a right click": right_click,
    "the browser": lambda page: page.evaluate(
        "dispatchEvent(new PointerEvent('pointercancel', {pointerId: 1}))"
    ),
    "another window": lambda page: page.evaluate("dispatchEvent(new Event('blur'))"),
}


def test_a_drag_that_is_called_off_plays_nothing(islet):
    screen = islet("mouse")
    mouse = screen.page.mouse
    for way, call_off in CALLS_OFF.items():
        x, y = screen.spot("tile:clay-leaves")
        mouse.move(x, y)
        mouse.down()
        screen.answered(lambda x=x, y=y: mouse.move(x + 12, y - 12, steps=2))
        mouse.move(*screen.spot("cell:-1,0"))
        screen.answered(lambda call_off=call_off: call_off(screen.page))
        mouse.up()
        assert acts(screen) == ["prompt"], way
        assert screen.page.locator(".ghost, .chosen").count() == 0, way
    screen.drag("tile:clay-leaves", "cell:-1,0")
    assert "-1,0" in screen.view()["tiles"]
