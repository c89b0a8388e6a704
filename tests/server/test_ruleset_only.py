"""A game with only a ruleset is played through the HTTP API, and breaks no page."""

import pytest

from skerry.server.workers import Workers
from tests import toy
from tests.page.backend import JobsInPlace
from tests.server.rig import Room, Site

NO_PAGE = "Pebbles cannot be played in the page"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Its jobs run in this process, since no other knows the toy game."""
    with toy.installed(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(Workers, "run", JobsInPlace.run)
        running = Site(tmp_path_factory.mktemp("site")).start()
        yield running
        running.stop()


def new_room(site, *seats):
    request = {"game": toy.NAME, "seats": seats, "seed": 1}
    return Room(site, **site.http.post("/api/games", json=request).raise_for_status().json())


def test_a_program_plays_the_random_bot_sees_no_secret_and_the_game_outlives_the_server(site):
    room = new_room(site, "human", "random")
    assert room.state(0)["view"]["pouches"] == [0, None]
    room.finish()
    ended = room.state()
    site.restart()
    assert room.state() == ended
    assert ended["result"].keys() == {"winners"}
    assert "take" in room.get("/record", 0).json()["moves"]


def test_two_programs_play_each_other(site):
    room = new_room(site, "human", "human")
    room.finish()
    assert room.state()["result"]


@pytest.mark.parametrize("path", ["/", "/puzzles", "/box"])
def test_the_lists_of_games_leave_it_out(site, path):
    text = site.http.get(path).raise_for_status().text.lower()
    assert "islet" in text
    assert toy.NAME not in text


def test_my_games_lists_the_others(site):
    rooms = [new_room(site, "human", "human"), site.room()]
    reply = site.http.post("/_/page/shelf", json={"tokens": [room.tokens[0] for room in rooms]})
    assert [game["id"] for game in reply.json()["games"]] == [rooms[1].id]


@pytest.mark.parametrize("ending", ["", "/replay", "/review"])
def test_a_rooms_address_is_a_page_that_says_why_not(site, ending):
    reply = site.http.get(f"/g/{new_room(site, 'human', 'human').id}{ending}")
    assert (reply.status_code, reply.headers["content-type"].split(";")[0]) == (422, "text/html")
    assert NO_PAGE in reply.text


@pytest.mark.parametrize("path", ["/rules/{}", "/box/{}/editor", "/decks/{}", "/learn/{}/a", "/puzzles/{}/a"])
def test_the_pages_that_it_lacks_are_not_found(site, path):
    assert site.http.get(path.format(toy.NAME)).status_code == 404


def test_what_needs_a_missing_part_is_refused(site):
    record = {"format": 1, "start": {"game": toy.NAME, "pouches": [0, 0]}, "moves": []}
    strong = {"game": toy.NAME, "seats": ["human", "strong"]}
    for reply, reason in [
        (site.http.post("/api/games", json=strong), "no bot but random"),
        (site.http.post("/_/rooms", json={"game": toy.NAME}), NO_PAGE),
        (site.http.post("/_/page/records", json=record), NO_PAGE),
        (site.http.get(f"/_/page/games/{toy.NAME}/cover.svg"), "Pebbles has no pictures"),
    ]:
        assert reply.status_code == 422
        assert reason in reply.json()["message"]
