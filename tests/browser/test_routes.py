"""The page's own routes: what they refuse, and whom they tell what."""

import pytest

from tests.browser.scenes import OPEN_GAME, SECRET_GAME, played, record_of


@pytest.fixture(scope="module")
def running(server):
    return server.request("POST", "/_/rooms", json={"record": record_of(SECRET_GAME, 40)})


@pytest.mark.parametrize(
    "path", ["/g/nowhere", "/g/nowhere/review", "/rules/chess", f"/learn/{OPEN_GAME}/none"]
)
def test_an_address_that_leads_nowhere_gets_a_page_that_says_so(server, path):
    reply = server.reply("GET", path)
    assert reply.status_code == 404
    assert "Nothing but sea" in reply.text


def test_a_mistyped_address_gets_that_page_in_a_browser_but_json_in_the_api(server):
    browser = {"Accept": "text/html,*/*;q=0.8"}
    assert "Nothing but sea" in server.reply("GET", "/puzles", headers=browser).text
    assert server.reply("GET", "/puzles").json()["error"] == "not_found"
    assert server.reply("GET", "/api/gams", headers=browser).json()["error"] == "not_found"


@pytest.mark.parametrize(
    "path",
    [
        "games/chess/style.css",
        "games/chess/cover.svg",
        f"tutorials/{OPEN_GAME}/first/-1",
        f"tutorials/{OPEN_GAME}/first/9999",
        f"tutorials/{OPEN_GAME}/first/x",
        "replays/{id}/frame?at=-1",
        "replays/{id}/frame?at=x",
        "replays/{id}/frame?at=0&seat=7",
        "replays/{id}/explanation?at=0",
    ],
)
def test_bad_input_is_refused_with_a_message(server, running, path):
    reply = server.reply("GET", "/_/page/" + path.format(id=running["id"]))
    assert 400 <= reply.status_code < 500
    assert reply.json()["message"]


@pytest.mark.parametrize(
    ("method", "what"),
    [
        ("GET", "frame?at=40&seat=0"),
        ("GET", "explanation?at=9&tap=bag&seat=0"),
        ("GET", "record"),
        ("POST", "review?seat=1"),
    ],
)
def test_a_running_game_keeps_its_secrets_from_a_rival_and_a_stranger(server, running, method, what):
    for token in (None, running["tokens"][1]):
        assert server.reply(method, f"/_/page/replays/{running['id']}/{what}", token).status_code == 403


def test_a_replay_shows_a_hand_only_to_its_holder(server, running):
    path = f"/_/page/replays/{running['id']}/frame?at=0"
    tile = played(SECRET_GAME, 0).view(0)["seats"][0]["reserve"][0]
    assert f"tile:{tile}" in server.reply("GET", f"{path}&seat=0", running["tokens"][0]).text
    assert f"tile:{tile}" not in server.reply("GET", path).text


def test_anybody_may_look_through_any_seat_of_a_finished_game(server):
    room = server.request("POST", "/_/rooms", json={"record": record_of(SECRET_GAME)})
    assert server.request("GET", f"/_/page/replays/{room['id']}/frame?at=3&seat=1")["seat"] == 1
