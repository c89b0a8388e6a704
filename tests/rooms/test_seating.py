"""Guests, links, the host's powers, rematches and the list of games."""

import ifaddr
import pytest

from scripts.hosting.harness import bearer, eventually
from skerry.server.links import home_address
from tests.server.rig import Room, refusal


@pytest.fixture
def room(site):
    return site.room(seats=["human", "open"], names=["Host"])


def leave(room, *tokens):
    return room.site.http.delete(f"/_/rooms/{room.id}", headers=bearer(*tokens))


def gone(browser, witness, seat):
    browser.socket.close()
    eventually(lambda: not witness.table["seats"][seat]["present"])


def test_an_invitation_seats_one_guest_and_the_next_watches(room):
    host = room.hosted()
    invitation = host.do("invite")
    assert invitation["link"] == f"{room.site.url}/g/{room.id}#invite={room.invitation}"
    assert invitation["qr"].startswith("<svg")
    assert not invitation["reachable"]
    guest, late = room.guest(" <b>{Ñ}</b> "), room.browser()
    assert late.refused("sit", invitation="guess") == "bad_invitation"
    assert late.refused("sit", invitation=room.invitation) == "seat_taken"
    assert guest.refused("invite") == "not_the_host"
    assert (guest.table["held"], guest.game["seat"], host.table["watchers"]) == ([1], 1, 1)
    assert host.table["seats"][1] == {"kind": "human", "name": "<b>{Ñ}</b>", "present": True}


def adapters(monkeypatch, **addresses):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_the_home_address_is_the_likeliest_of_the_machines(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", virbr0="192.168.122.1", wlan0="10.0.0.7")
    assert home_address() == "10.0.0.7"
    adapters(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4")
    assert home_address() is None


def test_an_invitation_made_on_localhost_has_the_home_address(own_site, monkeypatch):
    adapters(monkeypatch, wlan0="192.168.1.20")
    site = own_site(host="0.0.0.0")
    invitation = site.room(seats=["human", "open"]).hosted().do("invite")
    assert invitation["link"].startswith(f"http://192.168.1.20:{site.port}/g/")
    assert invitation["reachable"]


def test_only_its_holder_renames_a_seat(room):
    host, guest = room.hosted(), room.guest()
    assert host.refused("rename", seat=1, name="Loser") == "not_your_seat"
    assert guest.refused("rename", seat=1, name="two\nlines") == "bad_request"
    guest.do("rename", seat=1, name="Blue")
    assert host.table["seats"][1]["name"] == "Blue"
    assert room.move(0, "end", revision=0).status_code == 200
    assert room.move(0, "end").json()["message"] == "it is Blue's turn"


def test_a_private_link_moves_a_seat_once(room):
    old, new = room.hosted(), room.browser()
    tokens = old.do("seat_link")["link"].partition("#seat=")[2].split(",")
    fresh = new.do("claim", tokens=tokens)["tokens"]
    assert (new.table["held"], new.table["host"]) == ([0], True)
    assert (old.table["held"], old.table["host"], old.game["seat"]) == ([], False, None)
    assert old.refused("claim", tokens=tokens) == "bad_token"
    assert [len(room.site.listed(*held)) for held in (tokens, fresh)] == [0, 1]
    assert room.guest().table["held"] == [1]  # The first invitation still stands.


def test_the_host_gives_an_abandoned_seat_to_a_bot_or_offers_it_again(room):
    host, guest = room.hosted(), room.guest()
    host.play("end")
    assert host.refused("reseat", seat=1, kind="random") == "seat_in_use"
    assert guest.refused("reseat", seat=0, kind="random") == "not_the_host"
    gone(guest, host, 1)
    host.do("reseat", seat=1, kind="random")
    eventually(lambda: room.state()["to_move"] == 0)
    assert refusal(room.get("", 1)) == (403, "bad_token")
    host.do("reseat", seat=1, kind="open")
    room.invitation = host.do("invite")["link"].partition("#invite=")[2]
    assert room.guest().table["held"] == [1]


def test_a_table_with_a_chosen_seed_never_opens_a_seat(site):
    assert site.room(seed=1).hosted().refused("reseat", seat=1, kind="open") == "chosen_seed"


def test_hints_among_rivals_are_off_unless_the_table_was_set_up_so(site, room):
    assert room.hosted().refused("hint") == "no_hints"
    assert site.room(seats=["human", "open"], hints=True).hosted().table["hints"]
    assert site.room(seats=["human", "random"]).hosted().table["hints"]
    assert site.room(game="survive", seats=["human", "open"]).hosted().table["hints"]


def test_a_rematch_keeps_the_table(site, room):
    host, guest = room.hosted(), room.guest()
    assert host.refused("rematch") == "not_over"
    room.finish()
    assert room.browser().refused("rematch") == "not_your_turn"
    again = Room(site, guest.do("rematch", label="again")["room"], room.tokens, room.host)
    assert host.do("rematch")["room"] == host.table["rematch"] == again.id
    table = again.browser(room.tokens[1]).table
    assert ([seat["name"] for seat in table["seats"]], table["held"]) == (["Guest", "Host"], [0])
    assert (again.hosted().table["host"], table["label"], again.state()["result"]) == (True, "again", None)


def test_games_are_listed_only_to_those_who_hold_something_in_them(site):
    finished, running, _others = site.room(label="daily"), site.room(game="survive"), site.room()
    finished.finish()
    first, second = site.listed(running.host, finished.tokens[1], "stale", finished.invitation)
    assert (first["id"], first["label"], first["held"], first["host"]) == (finished.id, "daily", [1], False)
    assert (first["result"], first["tokens"]) == (finished.state()["result"], [finished.tokens[1]])
    assert (second["game"], second["to_move"], second["result"], second["host"]) == ("survive", 0, None, True)
    assert site.listed() == site.listed("") == []


def test_a_game_is_deleted_when_the_last_person_leaves(site, room):
    watcher, _guest = room.browser(), room.guest()
    assert leave(room).status_code == 403
    assert leave(room, room.host, room.tokens[0]).json() == {"deleted": False}
    assert (watcher.table["seats"][0]["kind"], site.listed(room.host, room.tokens[0])) == ("open", [])
    assert leave(room, room.tokens[1]).json() == {"deleted": True}
    assert refusal(room.get()) == (404, "no_such_game")
    assert watcher.hear()["fatal"]
