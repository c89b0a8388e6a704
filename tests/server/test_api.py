"""The public HTTP API, as docs/http.md promises it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import skerry
from scripts.hosting.harness import bearer
from skerry import games
from tests.server.rig import Room, refusal


def create(site, **request):
    return site.http.post("/api/games", json={"game": "islet", "options": {"players": 2}} | request)


def test_each_person_gets_a_token_and_nobody_else_does(site):
    reply = create(site, options={"players": 4}, seats=["human", "random", "open", "HUMAN"])
    assert reply.status_code == 201
    assert [bool(token) for token in reply.json()["tokens"]] == [True, False, False, True]
    assert reply.json()["invitation"].startswith(f"{site.url}/g/{reply.json()['id']}#invite=")


@pytest.mark.parametrize("name", games.NAMES)
def test_the_api_plays_the_same_game_as_the_library(site, name):
    room = Room(site, **create(site, game=name, seed="7").json())
    twin = skerry.new_game(name, seed=7, players=2)
    for revision in range(1, 31):
        seat, move = twin.to_move, twin.legal_moves()[-1]
        twin.play(move)
        assert room.move(seat, move).json() == {
            "revision": revision,
            "to_move": twin.to_move,
            "legal_moves": twin.legal_moves() if twin.to_move == seat else [],
            "view": twin.view(seat),
            "result": None,
        }
    assert (room.state()["view"], room.state()["legal_moves"]) == (twin.view(None), [])


@pytest.mark.parametrize("name", games.NAMES)
def test_a_game_against_a_bot_ends_in_a_record_that_loads(site, tmp_path, name):
    room = site.room(game=name, seats=["human", "random"], seed=3)
    room.finish()
    (tmp_path / "game.json").write_bytes(room.get("/record").content)
    assert skerry.load(tmp_path / "game.json").result == room.state()["result"] is not None
    assert room.get("/record").json()["seed"] == "3"
    assert refusal(room.move(0, "end")) == (403, "game_over")


def test_a_refused_move_changes_nothing(site):
    room = site.room()
    before = room.state(0)
    assert refusal(room.move(1, "end")) == (403, "not_your_turn")
    assert refusal(room.move(None, "end")) == (403, "not_your_turn")
    assert refusal(room.move(0, "end", revision=5)) == (409, "stale_revision")
    for move in ("fly", "discard sand", "", None, ["end"], "end\0", "x" * 2000):
        assert refusal(room.move(0, move)) == (422, "illegal_move")
    assert room.state(0) == before


def test_of_moves_sent_at_once_one_wins(site):
    room = site.room()
    with ThreadPoolExecutor(8) as threads:
        replies = list(threads.map(lambda _: room.move(0, "end", revision=0), range(8)))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert room.get("/record", 0, 1).json()["moves"] == ["end"]


def test_a_token_opens_only_its_own_game(site):
    reply = site.http.get(f"/api/games/{site.room().id}", headers=bearer(site.room().tokens[0]))
    assert refusal(reply) == (403, "bad_token")


def test_a_running_game_keeps_its_seed_and_its_secrets(site):
    rivals = site.room()
    assert refusal(rivals.get("/record")) == refusal(rivals.get("/record", 0)) == (403, "secret_record")
    for room in (site.room(game="survive"), site.room(options={"players": 1})):
        assert room.get("/record", 0).json().keys() == {"format", "start", "moves"}


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({"game": "chess"}, "game"),
        ({"game": None}, "game"),
        ({"options": {"players": 9}}, "options.players"),
        ({"options": {"seed": 1}}, "options"),
        ({"seats": ["human"]}, "seats"),
        ({"seats": []}, "seats"),
        ({"seats": ["human", "bot.py:Bot"]}, "seats[1]"),
        ({"seats": ["human", "open"], "seed": 0}, "seed"),
        ({"seed": 1.5}, "seed"),
    ],
)
def test_a_bad_request_names_its_field(site, request_, field):
    reply = create(site, **request_)
    assert refusal(reply) == (422, "bad_options")
    assert reply.json()["message"].startswith(f"{field}: ")


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff\x00\xfe", b"[" * 5000, b'{"game": "islet", "manual": true}']
)
def test_a_malformed_body_is_refused(site, body):
    assert refusal(site.http.post("/api/games", content=body)) == (422, "bad_request")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_may_be_in_any_unicode(site, encoding):
    assert (
        site.http.post("/api/games", content=json.dumps({"game": "Islet"}).encode(encoding)).status_code
        == 201
    )


def test_what_is_not_there_is_an_error_like_any_other(site):
    for room_id in ("0" * 20, "nothing", "%00", "'%20OR%201"):
        assert refusal(site.http.get(f"/api/games/{room_id}")) == (404, "no_such_game")
    assert refusal(site.http.get("/api/nothing")) == (404, "not_found")
    assert refusal(site.http.get("/_/page/replays/x/frame?at=x")) == (422, "bad_request")
    assert refusal(site.http.put("/api/games")) == (405, "bad_method")


@pytest.mark.parametrize(
    ("headers", "spanish"),
    [
        ({}, False),
        ({"Accept-Language": "es-MX,es;q=0.9,en;q=0.8"}, True),
        ({"Accept-Language": "fr, en;q=0.2, ES;q=0.5"}, True),
        ({"Accept-Language": "es;q=0"}, False),
        ({"Accept-Language": "es", "Cookie": "language=en"}, False),
        ({"Cookie": "a=b; language=es"}, True),
    ],
)
def test_errors_speak_the_callers_language(site, headers, spanish):
    message = site.http.get("/api/games/nothing", headers=headers).json()["message"]
    assert ("partida" if spanish else "game") in message


def test_the_schema_holds_the_public_routes_alone(site):
    assert site.http.get("/openapi.json").json()["paths"].keys() == {
        "/healthz",
        "/api/games",
        "/api/games/{id}",
        "/api/games/{id}/moves",
        "/api/games/{id}/record",
    }
