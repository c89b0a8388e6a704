"""The cookie that gives a device its seats back."""

import sqlite3
from contextlib import closing

import pytest

from scripts.hosting.harness import bearer, client_of
from skerry.server.device_routes import COOKIE
from skerry.server.store.devices import DEVICES_PER_TOKEN
from skerry.server.store.schema import DATABASE
from tests.server.rig import refusal


class Device:
    def __init__(self, site):
        self.site, self.cookie = site, ""

    def post(self, *tokens, **headers):
        with client_of(self.site.url) as client:
            headers = {"Cookie": f"{COOKIE}={self.cookie}"} | headers
            return client.post("/_/device", json={"tokens": tokens}, headers=headers)

    def sync(self, *tokens):
        """With no tokens, it is a browser whose storage was wiped."""
        reply = self.post(*tokens).raise_for_status()
        self.cookie = reply.cookies.get(COOKIE, self.cookie)
        return {room: set(held) for room, held in reply.json()["rooms"].items()}


def test_a_wiped_device_gets_its_own_seats_back_even_after_a_restart(own_site):
    site = own_site()
    room, host, guest = site.room(seats=["human", "open"]), Device(site), Device(site)
    room.guest()
    mine, theirs = {room.host, *room.tokens[:1]}, {room.tokens[1]}
    host.sync(*mine, "opens-nothing")
    guest.sync(*theirs)
    site.restart()
    assert (host.sync(), guest.sync(), Device(site).sync()) == ({room.id: mine}, {room.id: theirs}, {})


def test_a_rematch_that_began_meanwhile_is_recovered_too(site):
    room, device = site.room(game="survive", options={}), Device(site)
    device.sync(room.host, *room.tokens)
    room.finish()
    rematch = room.hosted().do("rematch")["room"]
    assert device.sync().keys() == {room.id, rematch}


def test_a_seat_that_was_moved_away_or_removed_is_not_recovered(site):
    moved, removed, old, new = site.room(), site.room(), Device(site), Device(site)
    old.sync(moved.tokens[0], removed.tokens[0])
    claimed = moved.browser().do("claim", tokens=moved.tokens[:1])["tokens"]
    new.sync(*claimed)
    site.http.delete(f"/_/rooms/{removed.id}", headers=bearer(removed.tokens[0])).raise_for_status()
    assert (old.sync(), new.sync()) == ({}, {moved.id: set(claimed)})


@pytest.mark.parametrize(("headers", "secure"), [({}, False), ({"X-Forwarded-Proto": "https"}, True)])
def test_the_cookie_is_out_of_reach_of_scripts_and_is_renewed(site, headers, secure):
    device = Device(site)
    device.sync(site.room().host)
    value, *attributes = device.post(**headers).headers["set-cookie"].split("; ")
    assert value == f"{COOKIE}={device.cookie}"
    assert {"HttpOnly", "SameSite=lax", f"Max-Age={400 * 86_400}"} <= set(attributes)
    assert ("Secure" in attributes) == secure


def test_somebody_with_no_seat_gets_no_cookie(site):
    assert "set-cookie" not in Device(site).post("opens-nothing").headers


@pytest.mark.parametrize("headers", [{"Origin": "http://elsewhere.test"}, {"Sec-Fetch-Site": "same-site"}])
def test_another_sites_page_cannot_use_the_cookie(site, headers):
    device = Device(site)
    device.sync(site.room().host)
    assert refusal(device.post(**headers)) == (403, "bad_origin")


def test_the_database_holds_nothing_that_opens_a_seat(own_site, tmp_path):
    site = own_site()
    room, device = site.room(), Device(site)
    device.sync(room.host, *room.tokens)
    stored = b"".join(path.read_bytes() for path in tmp_path.glob(f"{DATABASE}*"))
    for secret in (device.cookie, room.host, *room.tokens):
        assert secret.encode() not in stored
        assert bytes.fromhex(secret) not in stored
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        (known_as,) = database.execute("SELECT DISTINCT device FROM device_tokens").fetchone()
    for device.cookie in (known_as, known_as[:32]):
        assert device.sync() == {}


def test_a_token_is_kept_for_its_latest_devices_only(site):
    room, devices = site.room(), [Device(site) for _ in range(DEVICES_PER_TOKEN + 1)]
    for device in devices:
        device.sync(room.host)
    assert [bool(device.sync()) for device in devices] == [False] + [True] * DEVICES_PER_TOKEN
