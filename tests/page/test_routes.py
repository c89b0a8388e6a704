"""The page's own routes: what they refuse, and whom they tell what."""

import pytest

from scripts.hosting.harness import bearer
from tests.browser.scenes import OPEN_GAME, SECRET_GAME, played, record_of


@pytest.fixture(scope="module")
def running(site):
    return site.room(record=record_of(SECRET_GAME, 40))


@pytest.mark.parametrize(
    "path", ["/g/nowhere", "/g/nowhere/review", "/rules/chess", f"/learn/{OPEN_GAME}/none"]
)
def test_an_address_that_leads_nowhere_gets_a_page_that_says_so(site, path):
    reply = site.http.get(path)
    assert reply.status_code == 404
    assert "Nothing but sea" in reply.text


def test_a_mistyped_address_gets_that_page_in_a_browser_but_json_in_the_api(site):
    browser = {"Accept": "text/html,*/*;q=0.8"}
    assert "Nothing but sea" in site.http.get("/puzles", headers=browser).text
    assert site.http.get("/puzles").json()["error"] == "not_found"
    assert site.http.get("/api/gams", headers=browser).json()["error"] == "not_found"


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
def test_bad_input_is_refused_with_a_message(site, running, path):
    reply = site.http.get("/_/page/" + path.format(id=running.id))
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
def test_a_running_game_keeps_its_secrets_from_a_rival_and_a_stranger(site, running, method, what):
    path = f"/_/page/replays/{running.id}/{what}"
    for headers in ({}, bearer(running.tokens[1])):
        assert site.http.request(method, path, headers=headers).status_code == 403


def test_a_replay_shows_a_hand_only_to_its_holder(site, running):
    path = f"/_/page/replays/{running.id}/frame?at=0"
    tile = played(SECRET_GAME, 0).view(0)["seats"][0]["reserve"][0]
    assert f"tile:{tile}" in site.http.get(f"{path}&seat=0", headers=bearer(running.tokens[0])).text
    assert f"tile:{tile}" not in site.http.get(path).text


def test_anybody_may_look_through_any_seat_of_a_finished_game(site):
    room = site.room(record=record_of(SECRET_GAME))
    assert site.http.get(f"/_/page/replays/{room.id}/frame?at=3&seat=1").json()["seat"] == 1
