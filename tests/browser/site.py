"""The static site in the server's place, for `pytest tests/browser --site=FOLDER`."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from json import dumps, loads
from pathlib import Path

import httpx

from skerry.rooms.memory_store import MemoryStore
from skerry.rooms.pacing import Pacer
from skerry.rooms.room import Room
from skerry.server.api import _state
from tests.browser.browsers import Browsers, Tab
from tests.browser.driver import PAINT
from tests.browser.frame_page import FramePage

STARTING_MS = 120_000
FRAME_SCRIPTS = (Path(__file__).with_name("site_frame.js"), *Tab.scripts)
_KEEP_SNAPSHOT = """async () => {
  const snapshot = await document.querySelector("input").files[0].bytes();
  await (await import(new URL("shell/snapshot.js", location))).keepSnapshot(() => snapshot);
}"""


class Site:
    """It answers a test as `serving.Server` does. Each browser has a back end of its own."""

    def __init__(self, folder, url):
        [release] = folder.glob("release-*")
        self.url, self.frame_url = url, f"{url}/{release.name}/frame.html"
        self.shells = []
        """Those that the test has borrowed."""

    def open_shell(self, page):
        """Once Python has started in it."""
        page.goto(f"{self.url}/?/box")
        page.frame_locator("iframe").locator("main").wait_for(timeout=STARTING_MS)
        page.evaluate("backstage.request('GET', '/box')")
        page.evaluate(PAINT)
        return page

    def reply(self, method, path, token=None, *, json=None):
        """From the browser that was borrowed last. There is no API: a game is read from storage."""
        if game := re.fullmatch(r"/api/games/(\w+)(/record)?", path):
            return self._read_game(game[1], [token] if token else [], as_record=bool(game[2]))
        request = [method, path, "" if json is None else dumps(json), token or ""]
        status, text = self.shells[-1].evaluate("request => backstage.request(...request)", request)
        return httpx.Response(status, text=text)

    def request(self, method, path, token=None, **more):
        reply = self.reply(method, path, token, **more)
        assert reply.is_success, reply.text
        return reply.json()

    def _read_game(self, room_id, tokens, *, as_record):
        key = f"room/{room_id}"
        for shell in self.shells:
            if document := shell.evaluate("key => backstage.stored(key)", key):
                with ThreadPoolExecutor() as thread:  # Playwright has this thread's event loop.
                    room = thread.submit(asyncio.run, _load({key: loads(document)}, room_id)).result()
                caller = room.caller(tokens)
                return httpx.Response(200, json=room.record(caller) if as_record else _state(room, caller))
        return httpx.Response(404, text="No browser has stored that game.")


async def _load(documents, room_id):
    store = MemoryStore(documents)
    stored = await store.load(room_id)
    return Room(await stored.replayed(Pacer()), store, lambda _room: None)


class _Shell(Tab):
    """Python takes seconds to start, so the shell and its workers stay, and only the frame is left."""

    scripts = (Path(__file__).with_name("site.js"), *FRAME_SCRIPTS)

    def leave(self):
        self.page.evaluate("backstage.empty()")


class SiteBrowsers(Browsers):
    def __init__(self, chromium, site, snapshot):
        """The first browser leaves its snapshot of Python in that file, and the others start from it."""
        super().__init__(chromium)
        self._site, self._snapshot = site, snapshot

    @contextmanager
    def lend(self, device, problems, **more):
        with super().lend(device, problems, **more) as page:
            self._site.shells.append(page)
            yield FramePage(page, self._site)
            self._site.shells.remove(page)

    def _new_tab(self, settings):
        """The service worker would only copy the site again for each browser. It has tests of its own."""
        shell = _Shell(self._chromium, settings | {"service_workers": "block"})
        if self._snapshot.exists():
            self._give_snapshot(shell.page)
        self._site.open_shell(shell.page)
        if not self._snapshot.exists():
            with shell.page.expect_download() as download:
                shell.page.evaluate("backstage.saveSnapshot()")
            download.value.save_as(self._snapshot)
        shell.leave()
        assert not shell.problems, shell.problems
        return shell

    def _give_snapshot(self, page):
        page.goto(self._site.frame_url.replace("frame.html", "licences.txt"))
        page.set_content("<input type=file>")
        page.set_input_files("input", self._snapshot)
        page.evaluate(_KEEP_SNAPSHOT)
