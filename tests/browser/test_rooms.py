"""Playing from several devices, under a name that browsers treat as a home network's plain HTTP."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.driver import GameScreen
from tests.browser.scenes import KNOWN_TILES, MOST_TAPS, OPEN_GAME, SECRET_GAME, hurry_on
from tests.browser.serving import Server

pytestmark = pytest.mark.server

# Two turns sink at most six of the seven tiles, so the third seat always gets a turn.
BEACHES = [f"F{place}" for place in range(3, 10)]
LAST_BEACHES = {
    "game": OPEN_GAME,
    "options": {"players": 3, "sinking": "random"},
    "tiles": dict.fromkeys(BEACHES, "beach"),
    "backs": {"beach": {"shark": 7}},
    "pawns": {f"r{number}": {"at": place} for number, place in enumerate(BEACHES)},
}
SHARED_WIND = {
    "game": OPEN_GAME,
    "options": {"players": 2},
    "tiles": {"F5": "forest"},
    "pawns": {"r0": {"at": "F5"}},
    "boats": ["C5"],
    "hands": [[], ["wind"]],
}


class House:
    """Devices on one network."""

    def __init__(self, server, new_page):
        self.server, self.new_page = server, new_page

    def open(self, path, **browser):
        screen = GameScreen(self.new_page("touch", **browser), "touch", self.server)
        screen.page.goto(self.server.home_network_url + path)
        return screen

    def host(self, **request):
        room = self.server.request("POST", "/_/rooms", json={"names": ["North"], **request})
        self.invitation = f"/g/{room['id']}#invite={room['invitation']}"
        screen = self.open(
            f"/g/{room['id']}", stored={"rooms": {room["id"]: [room["host"], room["tokens"][0]]}}
        )
        screen.rest()
        return screen

    def guest(self, name, path=None, **browser):
        screen = self.open(path or self.invitation, **browser)
        screen.page.fill("[name=name]", name)
        screen.do("sit")
        screen.page.locator("[data-do=undo]").wait_for()
        return screen


@pytest.fixture
def house(server, new_page):
    return House(server, new_page)


def shown_link(screen):
    return "/g/" + screen.page.input_value("dialog.link input").split("/g/")[1]


def test_three_browsers_finish_a_game_through_a_drop_out_and_a_restart(tmp_path, new_page, problems):
    with Server(tmp_path) as server:
        house, rng = House(server, new_page), random.Random(1)
        screens = [
            house.host(position=LAST_BEACHES, seats=["human", "open", "open"]),
            house.guest("East"),
            house.guest("West"),
        ]
        assert screens[0].page.evaluate("[isSecureContext, navigator.clipboard, navigator.wakeLock]") == [
            False,
            None,
            None,
        ]

        def play_until(seat):
            for _ in range(MOST_TAPS):
                if (mover := screens[0].state()["to_move"]) in (seat, None):
                    return mover
                hurry_on(screens[mover], rng)

        address = screens[2].page.url
        screens[2].page.goto("about:blank")
        expect(screens[0].page.locator(".presence .here")).to_have_count(2)
        assert play_until(2) == 2
        screens[2].page.goto(address)
        screens[2].ready()
        expect(screens[0].page.locator(".presence .here")).to_have_count(3)
        assert ["Your turn" in screen.page.title() for screen in screens] == [False, False, True]

        server.kill()
        for screen in screens:
            expect(screen.page.locator(".connection")).to_be_visible()
        server.start_again()
        for screen in screens:
            expect(screen.page.locator(".connection")).to_be_hidden()
        assert play_until(None) is None
        assert len({screen.page.locator(".outcome").text_content() for screen in screens}) == 1

        for screen in screens:
            with screen.page.expect_navigation():
                screen.do("rematch")
        assert len({screen.id for screen in screens}) == 1
        expect(screens[2].page.locator(".presence .here")).to_have_count(3)
        for screen in screens:
            screen.page.close()
    problems[:] = [line for line in problems if not line.startswith("WebSocket connection")]


def test_a_host_invites_from_the_home_page_and_others_can_only_watch(house):
    host = house.open("/")
    host.press(f"button[data-start={SECRET_GAME}]")
    host.do("friends")
    host.page.select_option("dialog[open] [name=first]", "0")
    host.press("form > button")
    expect(host.page.locator(".qr svg")).to_be_visible()
    host.do("share")
    expect(host.page.locator(".notice")).to_have_text("Copied.")
    invitation = shown_link(host)
    guest = house.guest("<img src=x>", invitation, locale="es")
    expect(host.page.locator("dialog.link")).to_have_count(0)
    assert "#" not in guest.page.url

    watcher = house.open(invitation)
    expect(watcher.page.locator(".call")).to_have_text("You are watching.")
    host.tap("end")
    expect(watcher.page.locator(".turn")).to_have_text("<img src=x>’s turn")
    expect(guest.page.locator(".turn")).to_have_text("Te toca")
    expect(guest.page.locator("[data-do=hint]")).to_be_hidden()
    expect(watcher.page.locator(KNOWN_TILES)).to_have_count(0)


def test_a_seat_follows_a_second_tab_and_moves_to_another_device(house):
    host = house.host(game=SECRET_GAME, seats=["human", "open"])
    guest = house.guest("East")
    tab = GameScreen(guest.page.context.new_page(), "touch", house.server)
    tab.page.goto(guest.page.url)
    host.tap("end")
    tab.tap("end")
    expect(guest.page.locator(".log li")).to_have_count(tab.page.locator(".log li").count())
    tab.page.close()

    guest.do("players")
    guest.do("move")
    tablet = house.open(shown_link(guest))
    expect(guest.page.locator(".call")).to_have_text("You are watching.")
    host.tap("end")
    assert tablet.ready() == "asking"


def test_the_host_hands_an_abandoned_seat_to_a_bot(house):
    host = house.host(game=SECRET_GAME, seats=["human", "open"])
    guest = house.guest("East")
    host.tap("end")
    host.do("players")
    expect(host.page.locator("[name=reseat]")).to_have_count(0)
    guest.page.close()
    host.page.select_option("[name=reseat]", "random")
    host.do("yes")
    host.do("close")
    assert host.view()["turn"] == 3


def test_partners_point_and_ask_for_a_tile(house):
    host = house.host(position=SHARED_WIND, seats=["human", "open"])
    guest = house.guest("East")
    guest.do("point")
    guest.touch("hex:C5")
    expect(host.page.locator(".notice")).to_contain_text("East points here")
    expect(host.page.locator(".pointer-ring")).to_have_count(1)

    def ask_for_the_wind():
        host.tap("tile:wind")
        host.touch("play")

    ask_for_the_wind()
    expect(guest.page.locator(".request")).to_contain_text("North asks to play your tile")
    expect(guest.page.locator(".request .well")).to_contain_text("wind", ignore_case=True)
    guest.do("no")
    expect(host.page.locator(".notice")).to_have_text("East would rather keep that tile.")
    assert host.view()["hands"] == [[], ["wind"]]

    ask_for_the_wind()
    guest.do("yes")
    expect(host.page.locator(".log li")).to_have_count(1)
    host.answered(lambda: host.do("undo"))

    host.do("players")
    host.page.uncheck("[name=asking]")
    host.do("close")
    ask_for_the_wind()
    expect(host.page.locator(".log li")).to_have_count(1)
    assert host.view()["hands"] == [[], []]
