"""A poor network: moves, selections and requests for a tile, when the line dies under them."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import GameScreen
from tests.browser.line import Line
from tests.browser.scenes import SECRET_GAME
from tests.browser.serving import Server
from tests.browser.test_rooms import SHARED_WIND

pytestmark = pytest.mark.server


def seated(server, new_page, **request):
    """North and East, each at a phone whose line can be broken."""
    room = server.request("POST", "/_/rooms", json={"names": ["North", "East"], **request})
    screens = []
    for token in room["tokens"]:
        screen = GameScreen(new_page("touch", stored={"rooms": {room["id"]: [token]}}), "touch", server)
        screen.line = Line(screen.page)
        screen.page.goto(f"{server.url}/g/{room['id']}")
        screen.rest()
        screens.append(screen)
    return screens


def ask_for_the_wind(screen):
    screen.tap("tile:wind")
    screen.touch("play")
    expect(screen.page.locator(".request .well")).to_have_text(
        "May I play “Wind”, to sail three hexes for free?"
    )


def test_a_move_on_a_dead_line_is_said_to_wait_and_is_played_once(server, new_page):
    north, east = seated(server, new_page, game=SECRET_GAME)
    for revision, (screen, request_arrives) in enumerate([(north, False), (east, True)], 1):
        screen.ready()
        screen.line.sends, screen.line.hears = request_arrives, False
        screen.touch("end")
        expect(screen.page.locator(".connection")).to_contain_text("Waiting for the server…What you just did")
        assert screen.state()["revision"] == revision - 1 + request_arrives
        screen.line.mend()
        screen.rest(["waiting"])
        expect(screen.page.locator(".connection")).to_be_hidden()
        assert (screen.state()["revision"], screen.page.locator(".notice").count()) == (revision, 0)


def test_a_selection_outlasts_a_rename_and_a_new_line(server, new_page):
    north, east = seated(server, new_page, position=SHARED_WIND)
    north.tap("tile:wind")
    east.do("players")
    north.answered(lambda: (east.page.fill("[name=name]", "West"), east.page.keyboard.press("Tab")))
    expect(north.page.locator(".dock")).to_contain_text("West")
    north.answered(north.line.mend)
    assert "play" in north.choices()


def test_a_request_that_meets_a_drop_never_hangs_nor_plays_once_withdrawn(server, new_page):
    north, east = seated(server, new_page, position=SHARED_WIND)

    def while_north_is_cut_off(north_presses, east_presses):
        ask_for_the_wind(north)
        expect(east.page.locator(".plan > *")).to_have_count(1)
        north.line.die()
        if north_presses:
            north.do(north_presses)
        east.do(east_presses)
        north.answered(north.line.mend)
        expect(north.page.locator(".request")).to_have_count(0)

    while_north_is_cut_off("no", "yes")
    while_north_is_cut_off(None, "no")
    expect(north.page.locator(".notice")).to_have_text("East would rather keep that tile.")
    assert north.view()["hands"] == [[], ["wind"]]

    ask_for_the_wind(north)
    expect(east.page.locator(".request")).to_be_visible()
    east.page.touchscreen.tap(100, 200)
    east.line.die()
    east.do("yes")
    east.line.mend()
    expect(north.page.locator(".log li")).to_have_count(1)


@pytest.fixture
def own_server(tmp_path, problems):
    with Server(tmp_path) as server:
        yield server
    problems[:] = [line for line in problems if not line.startswith("WebSocket connection")]


def test_the_asker_is_told_of_a_holder_who_is_away_and_of_a_restart(own_server, new_page):
    north, east = seated(own_server, new_page, position=SHARED_WIND)
    east.page.close()
    ask_for_the_wind(north)
    expect(north.page.locator(".request")).to_contain_text("East is away")
    own_server.kill()
    own_server.start_again()
    expect(north.page.locator(".notice")).to_contain_text("the server restarted")
    assert "tile:wind" in north.choices()
    north.page.close()
