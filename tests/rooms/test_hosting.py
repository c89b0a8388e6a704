"""A table outlives its host, and a host who was only away loses nothing."""

import pytest

from scripts.hosting.harness import bearer, eventually
from skerry.rooms import attendance
from skerry.rooms.tokens import new_token
from tests.server.rig import Room


@pytest.fixture
def room(site):
    """The host is in seat 0, and East in seat 1. Seat 2 is open."""
    room = site.room(options={"players": 3}, seats=["human", "open", "open"], names=["North"])
    room.guest("East").socket.close()
    listeners = site.wait_for(site.backend.rooms.find(room.id)).listeners
    eventually(lambda: not listeners)
    return room


@pytest.fixture
def a_minute_passes(monkeypatch):
    clock = attendance.monotonic
    passed = []
    monkeypatch.setattr(attendance, "monotonic", lambda: clock() + attendance.GRACE_SECONDS * len(passed))
    return lambda: passed.append(1)


def host_of(room):
    return room.browser(room.host, room.tokens[0])


def invitation_from(browser):
    return browser.do("invite")["link"].partition("#invite=")[2]


def test_a_host_who_removes_the_game_passes_hosting_on(site, room):
    site.http.delete(f"/_/rooms/{room.id}", headers=bearer(room.host, room.tokens[0]))
    heir = room.browser(room.tokens[1])
    assert (heir.table["host"], host_of(room).table["host"]) == (True, False)
    assert room.browser().do("sit", invitation=invitation_from(heir), name="South")["seat"] == 0
    assert room.guest("West").table["held"] == [2]  # An invitation that was already sent stands.
    moved = room.browser()
    moved.do("claim", tokens=[room.tokens[1]])
    assert (moved.table["host"], moved.table["held"], heir.table["host"]) == (True, [1], False)


def test_hosting_passes_on_from_a_finished_game_into_its_rematch(site, room):
    room.guest("West").do("give_up", seats=[2])
    host_of(room).do("give_up", seats=[0])
    site.http.delete(f"/_/rooms/{room.id}", headers=bearer(room.host, room.tokens[0]))
    again = Room(site, room.browser(room.tokens[1]).do("rematch")["room"], [])
    heir = again.browser(room.tokens[1])
    heir.do("reseat", seat=[seat["kind"] for seat in heir.table["seats"]].index("open"), kind="random")


def test_players_stand_in_only_for_a_host_who_has_been_away_a_while(room, a_minute_passes):
    host, guest, watcher = host_of(room), room.browser(room.tokens[1]), room.browser()
    a_minute_passes()
    assert guest.refused("invite") == "not_the_host"
    host.socket.close()
    eventually(lambda: not guest.table["seats"][0]["present"])
    assert guest.refused("reseat", seat=0, kind="random") == "not_the_host"

    a_minute_passes()
    assert (guest.table["may_host"], watcher.refused("invite")) == (True, "not_the_host")
    assert watcher.do("sit", invitation=invitation_from(guest), name="West")["seat"] == 2
    guest.do("reseat", seat=0, kind="random")
    eventually(lambda: room.state()["to_move"] == 1)

    assert host_of(room).table["host"]
    assert guest.refused("invite") == "not_the_host"


@pytest.mark.parametrize("successor", ["random", "open", "guest"])
def test_a_host_who_slept_takes_their_seat_back(own_site, a_minute_passes, successor):
    site = own_site()
    room = site.room(seats=["human", "open"], names=["North"])
    guest = room.guest("East")
    a_minute_passes()
    guest.do("reseat", seat=0, kind="open" if successor == "guest" else successor)
    if successor == "guest":
        room.browser().do("sit", invitation=invitation_from(guest), name="South")
    assert room.browser().refused("take_back") == "not_your_seat"
    site.restart()

    host = host_of(room)
    assert (host.table["held"], host.table["lent"], len(site.listed(room.tokens[0]))) == ([], [0], 1)
    assert host.refused("sit", invitation=invitation_from(host), name="Again") == "already_seated"
    host.do("take_back")
    assert (host.table["held"], host.table["lent"], host.table["seats"][0]["name"]) == ([0], [], "North")
    warned = any("may know your reserve" in notice["text"] for notice in host.table["notices"])
    assert warned == (successor == "guest")


def test_only_the_host_removes_a_guest_for_good(room, a_minute_passes):
    stand_in = room.guest("West")
    a_minute_passes()
    stand_in.do("reseat", seat=1, kind="random")
    assert room.browser(room.tokens[1]).table["lent"] == [1]
    host_of(room).do("reseat", seat=1, kind="open")
    removed = room.browser(room.tokens[1])
    assert removed.refused("take_back") == "not_your_seat"
    assert removed.refused("sit", invitation=room.invitation, name="East") == "bad_invitation"


def test_a_lent_seat_moves_with_its_link(room, a_minute_passes):
    guest, fresh = room.browser(room.tokens[1]), new_token()
    a_minute_passes()
    guest.do("reseat", seat=0, kind="open")
    room.browser().do("claim", tokens=[room.tokens[0]], fresh=[fresh])
    assert [room.browser(token).table["lent"] for token in (room.tokens[0], fresh)] == [[], [0]]


def test_a_stand_in_cannot_unseat_a_program_that_is_playing(room, a_minute_passes):
    guest = room.browser(room.tokens[1])
    a_minute_passes()
    room.state(0)
    assert guest.refused("reseat", seat=0, kind="random") == "seat_in_use"
