"""`DELETE /api/games/ID`, and what the store and memory are held to."""

import gc
import sqlite3
import weakref
from contextlib import closing

import pytest

from scripts.hosting.harness import bearer, eventually
from skerry.server.store.schema import DATABASE
from tests.server.rig import Room, refusal
from tests.server.test_api import create


def delete(room, *tokens):
    return room.site.http.delete(f"/api/games/{room.id}", headers=bearer(*tokens))


def test_only_all_of_its_players_together_delete_a_game(site):
    room, other = Room(site, **create(site).json()), site.room()
    room.move(0, "end")
    watcher = room.browser()
    assert refusal(delete(room)) == refusal(delete(room, room.tokens[0])) == (403, "not_yours")
    assert refusal(delete(room, *other.tokens)) == (403, "bad_token")
    assert room.state()["revision"] == 1
    reply = delete(room, *room.tokens)
    assert (reply.status_code, reply.content) == (204, b"")
    assert refusal(room.get()) == refusal(delete(room, *room.tokens)) == (404, "no_such_game")
    eventually(lambda: watcher.hear().get("error") == "no_such_game")
    with closing(sqlite3.connect(site.folder / DATABASE)) as database:
        assert not [line for line in database.iterdump() if room.id in line]


@pytest.mark.parametrize("seats", [["random", "random"], ["open", "random"], ["human", "random"]])
def test_a_game_with_no_person_in_it_is_deleted_by_its_host(site, seats):
    created = create(site, seats=seats).json()
    room = Room(site, **created)
    assert ("host" in created) == ("human" not in seats)
    assert refusal(delete(room)) == (403, "not_yours")
    assert delete(room, room.host or room.tokens[0]).status_code == 204


def test_a_host_cannot_delete_a_guests_game(site):
    room = site.room(seats=["human", "open"])
    room.guest()
    assert refusal(delete(room, room.host, room.tokens[0])) == (403, "not_yours")
    site.http.delete(f"/_/rooms/{room.id}", headers=bearer(room.tokens[1]))
    assert delete(room, room.tokens[0]).status_code == 204


def test_the_schema_describes_deleting(site):
    assert "204" in site.http.get("/openapi.json").json()["paths"]["/api/games/{id}"]["delete"]["responses"]


def test_a_deleted_game_leaves_memory_with_its_frames(site):
    class Marker:
        pass

    room = site.room()
    site.http.get(f"/_/page/replays/{room.id}/frame?at=0").raise_for_status()
    memo = site.wait_for(site.backend.rooms.find(room.id)).match.memo
    assert memo
    marker = weakref.ref(memo.setdefault("marker", Marker()))
    del memo
    delete(room, *room.tokens)
    eventually(lambda: gc.collect() >= 0 and marker() is None)


@pytest.mark.parametrize("limit", [{"stored_rooms": 3}, {"stored_bytes": 100_000}])
def test_a_full_store_takes_no_new_game_and_deletes_none_until_asked(own_site, limit):
    site, rooms = own_site(**limit), []
    while (reply := create(site)).status_code == 201:
        rooms.append(Room(site, **reply.json()))
        assert len(rooms) < 100
    assert refusal(reply) == (503, "too_many_games")
    assert "retry-after" not in reply.headers
    assert {room.move(0, "end").status_code for room in rooms} == {200}
    for room in rooms:
        delete(room, *room.tokens).raise_for_status()
    assert create(site).status_code == 201


def test_running_games_cannot_grow_the_store_without_end(own_site):
    site = own_site(stored_bytes=70_000)
    database = site.backend.store.database
    site.wait_for(database.write([("CREATE TABLE ballast (weight)", ())]))
    with pytest.raises(Exception, match="full"):
        site.wait_for(database.write([("INSERT INTO ballast VALUES (zeroblob(140000))", ())]))
