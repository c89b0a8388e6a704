"""Plays a game through the page's back end, and prints its result. `test_backend.py` runs it."""

import json
import random

from skerry.rooms.memory_store import MemoryStore
from tests.page.backend import running


async def play(socket):
    chooser = random.Random(1)
    assert (await socket.do("hint"))["hint"]["moves"]
    while not (game := socket.latest["game"])["over"]:
        if not (prompt := game["frames"]["prompt"]):
            await socket.hear()
            continue
        while "moves" not in (choice := chooser.choice(prompt["choices"])):
            prompt = (await socket.do("prompt", taps=[*prompt["taps"], choice["tap"]]))["prompt"]
        await socket.do("play", moves=choice["moves"], revision=game["revision"])
    return game


async def main(game):
    store = MemoryStore()
    async with running(store) as client:
        assert f"/rules/{game}" in await client.html("/")
        await client.html(f"/rules/{game}")
        request = {"game": game, "options": {"players": 2}, "seats": ["human", "greedy"], "seed": 1}
        room = await client.json("POST", "/_/rooms", request)
        tokens = [room["tokens"][0], room["host"]]
        await client.html(f"/g/{room['id']}")
        async with client.session(room["id"], tokens) as socket:
            last = await play(socket)

    async with running(MemoryStore(json.loads(json.dumps(store.documents)))) as client:
        await client.html(f"/g/{room['id']}/replay")
        replay = f"/_/page/replays/{room['id']}"
        assert (await client.json("GET", replay))["steps"] == last["steps"]
        frame = await client.json("GET", f"{replay}/frame?at={last['steps']}&seat=0")
        assert frame["ending"] == last["frames"]["ending"]
        (listed,) = (await client.json("POST", "/_/page/shelf", {"tokens": tokens}))["games"]
        assert await client.json("DELETE", f"/_/rooms/{room['id']}", tokens=tokens) == {"deleted": True}
        print(json.dumps({"listed": listed["score"], "shown": frame["ending"]["score"]}))
