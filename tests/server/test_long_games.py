"""Very long games and large requests, which must hold nobody up. `scripts.hosting.stalls` times them."""

import asyncio
import gc
import json
import socket

import pytest

import skerry
from scripts.hosting.harness import LOOPBACK, PATIENCE, eventually
from scripts.hosting.stalls import FILES, SMALL_BODIES, TOKEN_LISTS, unknown_keys
from skerry.core.match import MAX_MOVES
from skerry.rooms.limits import MAX_FILE_BYTES, MAX_TOKEN_LIST_BYTES
from tests.server.rig import ONE_SHORE, refusal

WALKS = ["walk 1,0", "walk 0,0"]


def walked(steps):
    return {"format": 1, "start": ONE_SHORE, "moves": WALKS * (steps // 2)}


def test_a_game_at_the_limit_can_be_exported_and_so_not_taken_back(site, tmp_path):
    room = site.room(record=walked(MAX_MOVES - 2))
    assert refusal(room.get("/record", 0)) == (403, "secret_record")
    player = room.browser(room.tokens[0])
    player.play(*WALKS)
    assert refusal(room.move(0, "end")) == (422, "illegal_move")
    assert "as long as" in player.undo()["message"]
    (tmp_path / "game.json").write_bytes(room.get("/record", 1).content)
    assert "seed" not in json.loads((tmp_path / "game.json").read_text())
    assert skerry.load(tmp_path / "game.json").view(0) == room.state(0)["view"]


@pytest.mark.parametrize("steps", [10, 8])
def test_a_bot_at_the_limit_stops_and_says_why(own_site, monkeypatch, steps):
    plans = []

    async def plan(*_arguments):
        plans.append([*WALKS, "end"])
        return plans[-1]

    for module in ("core.match", "rooms.room", "rooms.bot_seats"):
        monkeypatch.setattr(f"skerry.{module}.MAX_MOVES", 10)
    site = own_site()
    monkeypatch.setattr(site.backend.jobs, "run", plan)
    room = site.room(record=walked(steps), seats=["random", "human"])
    host = room.hosted()
    assert "as long as a game can be" in eventually(lambda: host.table["stalled"])
    eventually(lambda: not site.backend.rooms._thinking)
    assert (len(plans), room.get("/record").status_code) == (steps < 10, 200)


def test_a_long_record_with_corrections_is_stored_whole(own_site):
    site, record = own_site(), walked(2_000) | {"manual": True}
    record["moves"].insert(0, {"set": ONE_SHORE})
    room = site.room(record=record, manual=True)
    before = room.get("/record", 0, 1).content
    site.restart()
    assert room.get("/record", 0, 1).content == before
    host = room.hosted()
    host.undo()
    assert host.game["steps"] == 2_000


def test_long_games_that_nobody_uses_leave_memory_sooner(own_site):
    site = own_site(idle_steps=250)
    for _ in range(4):
        site.room(record=walked(100))
    eventually(lambda: gc.collect() >= 0 and site.backend.rooms.in_memory == 2)


def test_a_replay_stages_one_step_and_shows_a_leap_afresh(site):
    frame = f"/_/page/replays/{site.room(record=walked(20)).id}/frame?at=20"
    beats = [len(site.http.get(f"{frame}&since={since}").json()["beats"]) for since in (19, 18)]
    assert beats == [1, 0]


@pytest.mark.parametrize(
    ("paths", "limit"), [(SMALL_BODIES, 64_000), (TOKEN_LISTS, MAX_TOKEN_LIST_BYTES), (FILES, MAX_FILE_BYTES)]
)
def test_each_route_has_its_own_limit_and_reads_a_large_body_elsewhere(site, monkeypatch, paths, limit):
    room = site.room()
    for path in (path.format(id=room.id) for path in paths):
        assert refusal(site.http.post(path, content=b" " * (limit + 1))) == (413, "too_large"), path
        assert site.http.post(path, content=b" " * limit).status_code == 422, path
    if limit > 64_000:
        monkeypatch.setattr("skerry.core.io.files._too_deep", None)  # In this process, parsing would fail.
        assert {site.http.post(path, content=unknown_keys(100_000)).status_code for path in paths} <= {
            200,
            422,
        }


def test_a_review_is_cancelled_when_its_client_leaves(site, monkeypatch):
    events = []

    async def think(*_arguments):
        events.append("began")
        try:
            await asyncio.Event().wait()
        finally:
            events.append("stopped")

    monkeypatch.setattr(site.backend.jobs, "run", think)
    room = site.room(game="survive")
    with socket.create_connection((LOOPBACK, site.port), PATIENCE) as line:
        head = f"POST /_/page/replays/{room.id}/review?seat=0 HTTP/1.1\r\nHost: localhost\r\n"
        line.sendall(f"{head}Authorization: Bearer {room.tokens[0]}\r\n\r\n".encode())
        eventually(lambda: events)
    eventually(lambda: events == ["began", "stopped"])
