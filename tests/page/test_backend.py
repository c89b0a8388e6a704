"""The rooms and the page need nothing that a browser lacks."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

import pytest

from skerry import games
from skerry.rooms.limits import MAX_BODY_BYTES
from skerry.rooms.memory_store import MemoryStore
from tests.page.backend import running

ABSENT = (
    *("babel", "fastapi", "loky", "multiprocessing", "numpy", "psutil", "pydantic", "pydantic_core"),
    *("rich", "segno", "sqlite3", "ssl", "starlette", "uvicorn"),
)
AS_IN_A_BROWSER = f"""
import sys, threading
sys.modules.update(dict.fromkeys({ABSENT}))
threading.Thread.start = None

import asyncio
from tests.page.whole_game import main
asyncio.run(main(sys.argv[1]))
"""


@pytest.mark.parametrize("game", games.NAMES)
def test_a_whole_game_is_played_with_no_server_database_process_or_thread(game):
    command = [sys.executable, "-c", AS_IN_A_BROWSER, game]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=240)
    assert (done.returncode, done.stderr) == (0, "")
    scores = json.loads(done.stdout)
    assert scores["listed"] == scores["shown"] != ""


@pytest.mark.parametrize(
    ("method", "url", "body", "status", "code"),
    [
        ("GET", "/_/nothing", None, 404, "not_found"),
        ("GET", "/_/rooms", None, 404, "not_found"),
        ("GET", "/_/page/games/survive/styleXcss", None, 404, "not_found"),
        ("GET", f"/_/page/replays/{'0' * 20}/frame?at=0", None, 404, "no_such_game"),
        ("GET", f"/_/page/replays/{'0' * 20}/frame?at=-1", None, 422, "bad_request"),
        ("GET", f"/_/page/replays/{'0' * 20}/frame", None, 422, "bad_request"),
        ("POST", "/_/rooms", {"game": "chess"}, 422, "bad_options"),
        ("POST", "/_/page/box/survive/editor", " " * MAX_BODY_BYTES, 413, "too_large"),
        ("GET", "/nothing", None, 404, None),
        ("GET", "/rules/chess", None, 404, None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_refusal_is_json_or_at_a_pages_address_a_page(method, url, body, status, code):
    async def ask():
        async with running(MemoryStore()) as client:
            return await client.send(method, url, body)

    reply = asyncio.run(ask())
    assert (reply.status, reply.media_type) == (status, "application/json" if code else "text/html")
    assert json.loads(reply.content)["error"] == code if code else b"nothing at this address" in reply.content
