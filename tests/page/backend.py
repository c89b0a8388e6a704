"""The page's back end in the test's own event loop, with no server, database, thread or process."""

import asyncio
import json
import pickle
from contextlib import asynccontextmanager

from skerry.core.language import Voice, speaking
from skerry.page.backend import Backend
from skerry.rooms.limits import Limits


class JobsInPlace:
    """What a job is given, and gives back, is pickled as if it had to travel."""

    async def run(self, lane, function, /, *arguments):
        await asyncio.sleep(0)
        function, arguments = pickle.loads(pickle.dumps((function, arguments)))
        return pickle.loads(pickle.dumps(function(*arguments)))


class NoLinks:
    def address(self):
        return {"base": "", "reachable": False}


class Client:
    def __init__(self, backend):
        self.backend = backend

    async def send(self, method, url, body=None, tokens=()):
        content = b"" if body is None else json.dumps(body).encode()
        return await self.backend.dispatch(method, url, NoLinks(), content, tokens)

    async def json(self, *request, **details):
        reply = await self.send(*request, **details)
        assert reply.status in (200, 201), reply.content
        return json.loads(reply.content)

    async def html(self, url):
        reply = await self.send("GET", url)
        assert (reply.status, reply.media_type) == (200, "text/html"), url
        return reply.content.decode()

    @asynccontextmanager
    async def session(self, room_id, tokens):
        socket = QueueSocket()
        serving = asyncio.create_task(self.backend.sessions.serve(room_id, socket, NoLinks()))
        socket.commands.put_nowait({"type": "hello", "tokens": tokens})
        await socket.do("ping")
        yield socket
        socket.commands.put_nowait(None)
        assert await serving is False


class QueueSocket:
    def __init__(self):
        self.commands, self.news, self.latest = asyncio.Queue(), asyncio.Queue(), {}

    async def receive(self):
        if (command := await self.commands.get()) is None:
            raise ConnectionError
        return json.dumps(command)

    async def send(self, text):
        self.news.put_nowait(json.loads(text))

    async def hear(self):
        message = await self.news.get()
        assert message["type"] != "error", message
        self.latest[message["type"]] = message
        return message

    async def do(self, command, **keys):
        self.commands.put_nowait({"type": command, **keys})
        while (message := await self.hear())["type"] != "reply":
            pass
        return message


@asynccontextmanager
async def running(store):
    backend = Backend(store, JobsInPlace(), Limits())
    await backend.rooms.start()
    with speaking(Voice(notation=False)):
        yield Client(backend)
    await backend.rooms.stop()
