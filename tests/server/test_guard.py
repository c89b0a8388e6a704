"""Host and Origin checks, headers, and the limits."""

import gc
import json
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from scripts.hosting.harness import LOOPBACK, PATIENCE, eventually
from skerry.rooms.refusals import Refusal
from skerry.server import limits
from skerry.server.limits import Rate, Throttle
from skerry.server.requests import refusal_reply
from tests.server.rig import FROM_AFAR, Browser, refusal

NEW_GAME = {"game": "islet"}


@pytest.mark.parametrize(
    "host", ["localhost:7537", "LOCALHOST.", "192.168.1.20:7537", "[::1]:80", socket.gethostname()]
)
def test_the_server_answers_to_addresses_and_its_own_names(site, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert site.http.post("/api/games", json=NEW_GAME, headers=headers).status_code == 201


@pytest.mark.parametrize(
    "host", ["example.com", "127.0.0.1.example.com", "example.com@localhost", "[", "localhost:x"]
)
def test_any_other_name_is_refused(site, host):
    assert refusal(site.http.get("/", headers={"Host": host})) == (403, "bad_host")


def test_a_name_can_be_allowed(own_site):
    headers = {"Host": "games.example.org", "Origin": "https://games.example.org"}
    site = own_site(allowed=["https://Games.example.org/"])
    assert site.http.post("/api/games", json=NEW_GAME, headers=headers).status_code == 201


@pytest.mark.parametrize("origin", ["https://example.com", "null", "http://127.0.0.1:1", "http://localhost"])
def test_another_sites_page_cannot_act(site, origin):
    assert refusal(site.http.post("/api/games", json=NEW_GAME, headers={"Origin": origin})) == (
        403,
        "bad_origin",
    )
    with pytest.raises(InvalidStatus, match="403"):
        site.socket(site.room().id, origin=origin)


def test_another_site_may_link_here_but_not_post(site):
    headers = {"Sec-Fetch-Site": "cross-site"}
    assert site.http.get("/", headers=headers).status_code == 200
    assert refusal(site.http.post("/api/games", json=NEW_GAME, headers=headers)) == (403, "bad_origin")


@pytest.mark.parametrize(
    ("path", "headers"), [("/", {}), ("/api/nothing", {}), ("/", {"Host": "example.com"})]
)
def test_every_reply_has_the_safe_headers(site, path, headers):
    sent = site.http.get(path, headers=headers).headers
    assert "default-src 'self'" in sent["content-security-policy"]
    assert "unsafe" not in sent["content-security-policy"]
    assert (sent["referrer-policy"], sent["x-content-type-options"]) == ("no-referrer", "nosniff")


def test_large_replies_are_compressed(site):
    assert site.http.get("/").headers["content-encoding"] == "gzip"
    assert "permessage-deflate" in site.room().browser().socket.response.headers["sec-websocket-extensions"]


def test_an_unexpected_error_tells_the_client_nothing(site, monkeypatch, caplog):
    def fail(_tokens):
        raise ValueError("a secret")

    monkeypatch.setattr(site.backend.rooms, "listed", fail)
    reply = site.http.post("/_/games", json={"tokens": []})
    assert refusal(reply) == (500, "server_error")
    assert "a secret" in caplog.text
    assert "a secret" not in reply.text


def status_of_unfinished_post(site, length):
    with socket.create_connection((LOOPBACK, site.port), PATIENCE) as line:
        line.sendall(
            f"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n".encode()
        )
        return int(line.recv(100).split()[1])


def test_a_large_body_is_refused_unread_and_so_is_one_of_no_stated_length(site):
    assert status_of_unfinished_post(site, 10**9) == 413
    assert refusal(site.http.post("/api/games", content=iter([b" " * 10_000] * 7))) == (413, "too_large")


def test_a_large_message_closes_its_socket(site):
    browser = site.room().browser()
    with pytest.raises(ConnectionClosed, match="too big"):
        browser.ask("ping", padding="x" * 65_000)


def test_silent_clients_are_sent_away(own_site):
    site = own_site(body_seconds=0.05, hello_seconds=0.05)
    assert status_of_unfinished_post(site, 10) == 408
    assert json.loads(site.socket("0" * 20).recv(PATIENCE))["error"] == "too_slow"


def hangs_up(site, opening):
    with socket.create_connection((LOOPBACK, site.port), PATIENCE) as line, suppress(ConnectionError):
        line.sendall(opening)
        return line.recv(100) == b""
    return True


@pytest.mark.parametrize(("count", "size", "status"), [(1, 60_000, 200), (1, 100_000, 431), (70, 1_000, 431)])
def test_whole_headers_are_held_to_the_limit(site, count, size, status):
    headers = {f"Padding-{number}": "x" * size for number in range(count)}
    assert site.http.get("/healthz", headers=headers).status_code == status


def test_the_rest_of_a_refused_body_is_not_awaited_for_ever(own_site):
    with socket.create_connection((LOOPBACK, own_site(header_seconds=1).port), PATIENCE) as line:
        line.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999\r\n\r\n")
        assert b" 413 " in line.recv(20)
        line.sendall(b" ")
        with suppress(ConnectionResetError):
            while line.recv(1_000):
                pass


def test_unfinished_posts_are_limited_for_an_address_behind_a_proxy(own_site):
    site = own_site(connections_per_address=1)
    with socket.create_connection((LOOPBACK, site.port), PATIENCE) as line:
        line.sendall(
            b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 192.168.1.50\r\n"
            b"Content-Length: 9\r\nExpect: 100-continue\r\n\r\n"
        )
        assert b" 100 " in line.recv(100)
        assert refusal(site.http.post("/api/games", headers=FROM_AFAR)) == (503, "too_many_connections")
    eventually(lambda: site.http.post("/api/games", headers=FROM_AFAR).status_code == 422)


def test_headers_must_end(site, own_site):
    with socket.create_connection((LOOPBACK, site.port), PATIENCE) as line:
        line.sendall(b"GET / HTTP/1.1\r\nPadding: " + b"x" * 64_000)
        assert line.recv(100).startswith(b"HTTP/1.1 431")
    impatient = own_site(header_seconds=0.05)
    assert hangs_up(impatient, b"")
    assert hangs_up(impatient, b"GET / HT")


def test_a_client_that_reads_nothing_holds_nobody_up_and_is_dropped(own_site):
    site = own_site(send_seconds=0.2)
    room = site.room(game="survive")
    line = socket.create_connection((LOOPBACK, site.port))
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf = Browser(site.socket(room.id, sock=line, compression=None, max_queue=1, close_timeout=0))
    deaf.hear()
    player = room.browser(room.tokens[0])

    def dropped():
        for number in range(50):  # Each new name has the whole table sent again.
            player.do("rename", seat=0, name=str(number))
        return player.table["watchers"] == 0

    eventually(dropped)


def test_an_address_is_throttled_but_not_its_neighbour_nor_this_machine(own_site):
    site = own_site(requests=Rate(3, 0.001))
    replies = [site.http.get("/healthz", headers=FROM_AFAR) for _ in range(4)]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 429]
    assert "retry-after" in replies[-1].headers
    assert site.http.get("/healthz", headers={"X-Forwarded-For": "192.168.1.51"}).status_code == 200
    assert {site.http.get("/healthz").status_code for _ in range(10)} == {200}
    browser = Browser(site.socket(site.room().id, additional_headers={"X-Forwarded-For": "192.168.1.52"}))
    assert [browser.refused("ping") for _ in range(3)] == [None, None, "too_fast"]


def test_a_bucket_fills_again(monkeypatch):
    throttle = Throttle(Rate(2, 1))
    for now, allowed in ((0, 2), (1, 1), (100, 2)):
        monkeypatch.setattr(limits, "monotonic", lambda now=now: now)
        for _ in range(allowed):
            throttle.spend("192.168.1.50")
        with pytest.raises(Refusal, match="too much"):
            throttle.spend("192.168.1.50")


def test_the_wait_that_a_refusal_names_is_the_true_one(monkeypatch):
    throttle = Throttle(Rate(1, 0.1))
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    throttle.spend("192.168.1.50")
    for now, wait in ((0, "10"), (2.5, "8"), (9.9, "1")):
        monkeypatch.setattr(limits, "monotonic", lambda now=now: now)
        with pytest.raises(Refusal) as refused:
            throttle.spend("192.168.1.50")
        assert refusal_reply(refused.value).headers["retry-after"] == wait
    monkeypatch.setattr(limits, "monotonic", lambda: 10)
    throttle.spend("192.168.1.50")


def test_a_network_of_ipv6_has_one_allowance(own_site):
    site = own_site(requests=Rate(1, 0.001))
    addresses = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1")
    replies = [site.http.get("/healthz", headers={"X-Forwarded-For": address}) for address in addresses]
    assert [reply.status_code for reply in replies] == [200, 429, 200]


def test_rooms_are_limited_for_an_address_and_in_all(own_site):
    site = own_site(new_rooms=Rate(1, 0.001), stored_rooms=2)
    assert site.http.post("/api/games", json=NEW_GAME, headers=FROM_AFAR).status_code == 201
    assert refusal(site.http.post("/api/games", json=NEW_GAME, headers=FROM_AFAR)) == (429, "too_fast")
    site.room()
    site.restart()
    assert refusal(site.http.post("/api/games", json=NEW_GAME)) == (503, "too_many_games")


def test_connections_are_limited_and_watchers_cannot_keep_a_player_out(own_site):
    site = own_site(watchers=1, connections=3, connections_per_address=1)
    room = site.room()

    def first_message(*tokens, **details):
        message = json.loads(greeted(site.socket(room.id, **details), tokens).recv(PATIENCE))
        return message.get("error", message["type"])

    assert first_message(additional_headers=FROM_AFAR) == "table"
    assert first_message(room.host, additional_headers=FROM_AFAR) == "too_many_connections"
    assert first_message() == "too_many_watchers"
    assert [first_message(room.host) for _ in range(3)] == ["table", "table", "too_many_connections"]


def greeted(line, tokens):
    with suppress(ConnectionClosed):  # The refusal may come before the greeting.
        Browser(line, tokens)
    return line


def test_idle_rooms_leave_memory_and_come_back(own_site):
    site = own_site(idle_seconds=0.05)
    idle, watched = site.room(), site.room()
    idle.hosted().socket.close()
    idle.move(0, "end")
    watcher = watched.browser()
    eventually(lambda: gc.collect() >= 0 and site.backend.rooms.in_memory == 1)
    watched.move(0, "end")
    assert idle.state()["revision"] == watcher.game["revision"] == 1
