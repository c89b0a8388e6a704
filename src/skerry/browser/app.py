"""What static/backend-worker.js calls: the page's requests and sockets, answered with no server.

Long texts go to JavaScript as bytes, and its arrays are read by `to_bytes()`. Pyodide would otherwise copy
them one character or number at a time, with an object for each.
"""

from typing import Any, NoReturn

from skerry.browser.device import exchange_tokens
from skerry.browser.jobs import Send, WorkerJobs
from skerry.browser.store import BrowserStore, Write
from skerry.core.kit.caches import clear_drawing_caches
from skerry.core.language import Voice, _, speaking
from skerry.page.backend import Backend
from skerry.page.handlers import Reply, read_token_list
from skerry.page.rendering import render_for_site
from skerry.rooms.limits import Limits
from skerry.rooms.refusals import Refusal, as_refusal
from skerry.rooms.wire import to_json


class App:
    def __init__(self, write: Write, think: Send) -> None:
        """It has no games until `open`, but answers whatever needs none."""
        render_for_site()
        self._write, self._jobs = write, WorkerJobs(think)
        self._use("{}")

    async def open(self, documents: str) -> None:
        """Take up the stored games, in place of any that another tab may have changed since."""
        await self.close()
        self._use(documents)
        await self._backend.rooms.start()

    async def close(self) -> None:
        await self._backend.rooms.stop()

    async def request(self, method: str, url: str, body: Any, tokens: str, language: str) -> Reply:
        """`tokens` are joined by commas."""
        content = body.to_bytes() if body else b""  # The site's build asks with no JavaScript.
        with speaking(Voice(language, notation=False)):
            if url == "/_/device":
                return await self._exchange_tokens(content)
            return await self._backend.dispatch(method, url, _NoLinks(), content, tokens.split(","))

    async def serve(self, room_id: str, line: Any) -> None:
        """`line.receive()` gives a message, or nothing once it has closed; `line.send(bytes)` sends one."""
        await self._backend.sessions.serve(room_id, _Socket(line), _NoLinks())
        clear_drawing_caches()  # WebAssembly's memory never shrinks, so the next table should reuse it.

    def _use(self, documents: str) -> None:
        self._store = BrowserStore(documents, self._write)
        self._backend = Backend(self._store, self._jobs, Limits())

    async def _exchange_tokens(self, body: bytes) -> Reply:
        try:
            shown = await read_token_list(self._jobs, body)
            return Reply(to_json(await exchange_tokens(self._store, self._backend.rooms, shown)))
        except Exception as error:
            refusal = as_refusal(error)
            return Reply(to_json(refusal.to_json()), status=refusal.status)


class _Socket:
    def __init__(self, line: Any) -> None:
        self._line = line

    async def receive(self) -> str:
        if message := await self._line.receive():
            return str(message)
        raise ConnectionError

    async def send(self, text: str) -> None:
        self._line.send(text.encode())


class _NoLinks:
    def address(self) -> NoReturn:
        raise Refusal(409, "no_server", _("playing from several devices needs a Skerry server"))

    def to_share(self, room_id: str, fragment: str) -> NoReturn:
        self.address()
