"""The site's back end and a server's behind one face, for tests of what moves between them."""

import asyncio
import json
import random
from contextlib import contextmanager
from unittest.mock import patch

from scripts.hosting.harness import bearer
from skerry import games
from skerry.core.record import write_record
from skerry.page import rendering
from skerry.rooms.memory_store import MemoryStore
from tests.page.backend import running


class Refused(Exception):
    pass


class Place:
    def post(self, url, body):
        return self.send("POST", url, body)

    def start(self, **request):
        """A new room's id, and all its tokens."""
        room = self.post("/_/rooms", request)
        return room["id"], [room["host"], *filter(None, room["tokens"])]

    def listed(self, tokens):
        return self.post("/_/games", {"tokens": tokens})["games"]

    def shelf(self, tokens):
        return self.post("/_/page/shelf", {"tokens": tokens})["html"]

    def record(self, room_id, tokens=()):
        return self.send("GET", f"/_/page/replays/{room_id}/record", tokens=tokens)

    def last_frame(self, room_id):
        steps = self.send("GET", f"/_/page/replays/{room_id}")["steps"]
        return self.send("GET", f"/_/page/replays/{room_id}/frame?at={steps}&seat=0")

    def play(self, room_id, tokens, choice=0):
        async def one_move(rooms):
            room = await rooms.find(room_id)
            await room.play(room.caller(tokens), room.revision, [room.match.legal_moves()[choice]])

        self.inside(one_move)

    def give_up(self, room_id, tokens):
        async def first_seat(rooms):
            room = await rooms.find(room_id)
            await room.give_up(room.caller(tokens), [0])

        self.inside(first_seat)

    def send(self, method, url, body=None, tokens=()):
        status, content = self._exchange(method, url, body, tokens)
        if status >= 400:
            raise Refused(json.loads(content)["message"])
        return json.loads(content)


class Standalone(Place):
    """It starts afresh from its documents at each request, so only what is stored counts."""

    def __init__(self):
        self.store = MemoryStore()

    def inside(self, work):
        return self._run(lambda client: work(client.backend.rooms))

    def _exchange(self, method, url, body, tokens):
        reply = self._run(lambda client: client.send(method, url, body, tokens))
        return reply.status, reply.content

    def _run(self, work):
        async def run():
            async with running(self.store) as client:
                return await work(client)

        with _without_a_server():
            return asyncio.run(run())


class Served(Place):
    def __init__(self, site):
        self.site = site

    def inside(self, work):
        return self.site.wait_for(work(self.site.backend.rooms))

    def _exchange(self, method, url, body, tokens):
        reply = self.site.http.request(method, url, json=body, headers=bearer(*tokens))
        return reply.status_code, reply.content


@contextmanager
def _without_a_server():
    with patch.dict(rendering._templates.globals, standalone=True):
        yield


def finished_record(game, players):
    played, chooser = games.new_match(game, {"players": players}, 3), random.Random(3)
    played.deal()
    while not played.over:
        played.play(chooser.choice(played.legal_moves()))
    return write_record(played)
