"""A real server in a thread of the test's process, and stand-ins for the browsers that talk to it."""

import asyncio
import json
import random
import threading
from contextlib import ExitStack
from itertools import count

from websockets.sync.client import connect

from scripts.hosting.harness import LOOPBACK, PATIENCE, bearer, client_of, eventually
from skerry.server import run
from skerry.server.limits import ServerLimits
from skerry.server.offered_bots import offered_bots

FROM_AFAR = {"X-Forwarded-For": "192.168.1.50"}
"""Makes a request on loopback count as one from another device."""
ONE_SHORE = {
    "game": "islet",
    "tiles": {"0,0": {"tile": "water-leaves"}, "1,0": {"tile": "water-flowers"}},
    "seats": [
        {"bird": "0,0", "reserve": ["clay-leaves"], "cards": {"clay": 8}, "free_eggs": 10},
        {"reserve": [], "free_eggs": 10},
    ],
    "bag": {"sand-leaves": 9},
}
"""A small table of Islet, with a free walk, and a tile whose reward must be discarded."""


def refusal(reply):
    assert reply.json().keys() == {"error", "message"}
    return reply.status_code, reply.json()["error"]


def co_op(*hands):
    """A small table of Survive, with a boat for `play wind`."""
    return {
        "game": "survive",
        "options": {"players": len(hands)},
        "tiles": {"F3": "beach", "F4": "forest"},
        "pawns": {"b0": {"at": "F3"}},
        "boats": ["E2"],
        "hands": list(hands),
    }


class Site:
    def __init__(self, folder, host=LOOPBACK, allowed=(), bots=(), **limits):
        """It always listens on loopback; `host` is only what the server is told."""
        self.folder, self.host, self.allowed, self.limits = folder, host, allowed, ServerLimits(**limits)
        self.bots = bots

    def start(self):
        offered = offered_bots(self.bots, self.limits.job_seconds)
        self._server = run.configure(self.folder, self.host, self.allowed, self.limits, offered)
        self.backend = self._server.config.app.state.backend
        self._stack = ExitStack()
        listener = self._stack.enter_context(run.listen(LOOPBACK, 0))
        self.port = listener.getsockname()[1]
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.http = self._stack.enter_context(client_of(self.url))
        self._thread = threading.Thread(target=asyncio.run, args=(self._serve(listener),))
        self._thread.start()
        eventually(lambda: self._server.started)
        return self

    async def _serve(self, listener):
        self._loop = asyncio.get_running_loop()
        await self._server.serve([listener])

    def stop(self):
        self.http.close()
        self._server.should_exit = True
        self._thread.join()
        self._stack.close()

    def restart(self):
        self.stop()
        self.start()

    def wait_for(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def room(self, **request):
        """Two people at Islet, unless the request says otherwise."""
        if not request.keys() & {"position", "record"}:
            request = {"game": "islet", "options": {"players": 2}} | request
        reply = self.http.post("/_/rooms", json=request)
        assert reply.status_code == 201, reply.text
        return Room(self, **reply.json())

    def listed(self, *tokens):
        return self.http.post("/_/games", json={"tokens": tokens}).json()["games"]

    def socket(self, room_id, **details):
        address = f"ws://{LOOPBACK}:{self.port}/_/rooms/{room_id}/socket"
        return self._stack.enter_context(connect(address, proxy=None, **{"max_queue": None} | details))


class Room:
    """A game as a program sees it, through the public API."""

    def __init__(self, site, id, tokens, host=None, invitation=None):
        self.site, self.id, self.tokens, self.host, self.invitation = site, id, tokens, host, invitation

    def get(self, path="", *seats):
        return self.site.http.get(
            f"/api/games/{self.id}{path}", headers=bearer(*(self.tokens[n] for n in seats))
        )

    def state(self, *seats):
        return self.get("", *seats).raise_for_status().json()

    def move(self, seat, move, revision=None):
        body = {"move": move, "revision": self.state()["revision"] if revision is None else revision}
        headers = {} if seat is None else bearer(self.tokens[seat])
        return self.site.http.post(f"/api/games/{self.id}/moves", json=body, headers=headers)

    def await_person(self):
        """Until the bots have nothing to do."""
        eventually(lambda: (seat := self.state()["to_move"]) is None or self.tokens[seat])

    def finish(self, seed=0):
        rng = random.Random(seed)
        while self.await_person() or (seat := self.state()["to_move"]) is not None:
            state = self.state(seat)
            move = "end" if "end" in state["legal_moves"] else rng.choice(state["legal_moves"])
            self.move(seat, move, state["revision"]).raise_for_status()

    def browser(self, *tokens, **hello):
        return Browser(self.site.socket(self.id), tokens, **hello).caught_up()

    def hosted(self):
        """The browser that made the room."""
        return self.browser(self.host, *filter(None, self.tokens))

    def guest(self, name="Guest"):
        browser = self.browser()
        reply = browser.do("sit", invitation=self.invitation, name=name)
        self.tokens[reply["seat"]] = reply["token"]
        return browser


class Browser:
    def __init__(self, socket, tokens=(), **hello):
        self.socket, self.heard, self._ids = socket, [], count()
        socket.send(json.dumps({"type": "hello", "tokens": tokens, **hello}))

    def hear(self):
        self.heard.append(json.loads(self.socket.recv(PATIENCE)))
        return self.heard[-1]

    def latest(self, kind):
        return next(message for message in reversed(self.caught_up().heard) if message["type"] == kind)

    @property
    def table(self):
        return self.latest("table")

    @property
    def game(self):
        return self.latest("game")

    def ask(self, command, **keys):
        number = next(self._ids)
        self.socket.send(json.dumps({"type": command, "id": number, **keys}))
        while (message := self.hear())["type"] not in ("reply", "error") or message["id"] != number:
            pass
        return message

    def do(self, command, **keys):
        reply = self.ask(command, **keys)
        assert reply["type"] == "reply", reply
        return reply

    def refused(self, command, **keys):
        return self.ask(command, **keys).get("error")

    def caught_up(self):
        self.do("ping")
        return self

    def play(self, *moves):
        return self.do("play", moves=moves, revision=self.game["revision"])

    def undo(self):
        return self.ask("undo", revision=self.game["revision"])
