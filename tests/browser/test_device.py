"""What a browser keeps: it outlasts wiped storage, and goes to another browser in a file."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import GameScreen
from tests.browser.scenes import OPEN_GAME, last_turn, play_out
from tests.browser.test_home import arrive, go_home
from tests.page.test_player_data import FIXTURE

SAVED = json.loads(FIXTURE.read_bytes())["data"]


def wipe(screen):
    """As Safari does: all that scripts wrote goes, and the server's cookie stays."""
    screen.page.goto(f"{screen.server.url}/box")
    screen.page.evaluate("localStorage.clear()")


def stored(screen):
    entries = screen.page.evaluate("Object.entries(localStorage)")
    return {key.removeprefix("skerry."): json.loads(value) for key, value in entries}


def restore(screen, content):
    screen.do("player-data")
    file = {"name": "data.json", "mimeType": "application/json", "buffer": content}
    screen.page.set_input_files("[name=player-data]", file)


def finish_restoring(screen):
    with screen.page.expect_response("**/shelf"):
        screen.do("done")


@pytest.mark.server
def test_a_host_and_a_guest_get_their_seats_back_after_a_wipe(server, new_page):
    room = server.request("POST", "/_/rooms", json={"game": "islet", "seats": ["human", "open"]})
    tokens = [room["host"], room["tokens"][0]]
    host, guest = GameScreen(new_page(), "mouse", server), GameScreen(new_page("touch"), "touch", server)
    go_home(host)
    host.page.evaluate("rooms => localStorage['skerry.rooms'] = JSON.stringify(rooms)", {room["id"]: tokens})
    go_home(host)
    invitation = f"{server.url}/g/{room['id']}#invite={room['invitation']}"
    guest.page.goto(invitation)
    guest.page.fill("dialog [name=name]", "Luis")
    with guest.page.expect_response(lambda reply: "/_/device" in reply.url and room["id"] in reply.text()):
        guest.do("sit")

    wipe(host)
    go_home(host)
    expect(host.page.locator(".saved")).to_contain_text("With friends")
    assert sorted(stored(host)["rooms"][room["id"]]) == sorted(tokens)
    wipe(guest)
    guest.page.goto(invitation)
    arrive(guest)
    assert guest.state()["view"]["seat"] == 1
    expect(guest.page.locator("dialog.join, .call:visible")).to_have_count(0)
    assert "skerry" not in guest.page.evaluate("document.cookie")


def test_a_file_takes_everything_to_another_browser(open_game, server, new_page):
    old = open_game(**last_turn(OPEN_GAME), browser={"stored": {"new.key": {"of": ["any", "shape"]}}})
    play_out(old)
    go_home(old)
    old.do("forget")
    expect(old.page.locator("dialog.warning")).to_contain_text("any link to it or its replay will stop")
    old.do("yes")
    expect(old.page.locator(".saved")).to_have_count(0)
    old.press(f"[data-daily={OPEN_GAME}]")
    arrive(old)
    go_home(old)
    old.do("player-data")
    with old.page.expect_download() as download:
        old.do("save-data")

    new = GameScreen(new_page("touch"), "touch", server)
    go_home(new)
    restore(new, download.value.path().read_bytes())
    finish_restoring(new)
    expect(new.page.locator("#running .saved")).to_contain_text("Daily game")
    expect(new.page.locator(".tally dd").first).to_have_text("1")
    restored, saved = stored(new), stored(old)
    for tokens in (
        *restored["rooms"].values(),
        *saved["rooms"].values(),
        restored["tallied"],
        saved["tallied"],
    ):
        tokens.sort()
    assert restored == saved


def test_restoring_joins_what_it_can_and_replaces_only_what_is_chosen(server, new_page):
    mine = {"name": "Luis", "puzzles": ["islet/other"], "deck.islet": SAVED["deck.islet"] | {"name": "Mine"}}
    screen = GameScreen(new_page(stored=mine), "mouse", server)
    go_home(screen)
    before = stored(screen)
    restore(screen, FIXTURE.read_bytes())
    screen.do("no")
    assert stored(screen) == before
    screen.page.set_input_files("[name=player-data]", FIXTURE)
    expect(screen.page.locator(".clashes label")).to_contain_text(["Your name", "Your deck for Islet"])
    screen.page.get_by_label("Your name").check()
    screen.do("yes")
    finish_restoring(screen)
    joined = {"puzzles": [*mine["puzzles"], *SAVED["puzzles"]], "deck.islet": mine["deck.islet"]}
    assert stored(screen) | {"language": "en"} == SAVED | joined
    assert "language=en" in screen.page.evaluate("document.cookie")


@pytest.mark.server
def test_an_address_that_only_this_computer_opens_is_shared_with_a_warning(open_game):
    screen = open_game(**last_turn(OPEN_GAME))
    play_out(screen)
    screen.do("share")
    expect(screen.page.locator("dialog.link")).to_contain_text("Only this computer can open it")
    screen.page.goto(f"{screen.server.url}/box/{OPEN_GAME}/editor")
    screen.rest()
    screen.do("share")
    screen.press("dialog[open] [data-do=link]")
    expect(screen.page.locator("dialog.link")).to_contain_text("Only this computer can open it")
