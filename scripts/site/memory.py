"""The memory of a tab through ten games, for figures.py.

It speaks to Chromium itself. Playwright has the debugger keep a copy of every reply, Pyodide's files too,
which adds some 45 MB that no player's tab holds.
"""

import json
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
from websockets.sync.client import connect

PATIENCE_SECONDS = 300
FLAGS = ["--headless", "--disable-gpu", "--disable-background-networking", "--remote-debugging-port=0"]
if os.geteuid() == 0:  # Chromium has no sandbox for root.
    FLAGS.append("--no-sandbox")
SMALL_HEAP = "--js-flags=--max-old-space-size=512"
"""The larger the heap that Chromium allows, the more garbage it lets gather."""
PAGE = "(frames[0] ?? window).document"
START_BOTS = """{{
  localStorage["skerry.pace"] = '"{pace}"';
  const form = {page}.querySelector("#start-{game} form");
  for (const seat of form.querySelectorAll("[name=kind]")) seat.value = "greedy";
  form.requestSubmit();
}}"""
START_PLAYER = """{{
  localStorage["skerry.pace"] = '"{pace}"';
  {page}.querySelector("#start-{game} [data-level]").click();
}}"""
HASTY_PLAYER = """setInterval(() => {
  const find = (selector) => document.querySelector(selector);
  const asked = (name) => find(`.game-view[data-state=asking] [data-do=${name}]`);
  (find("dialog.warning [data-do=yes]") ?? asked("follow") ?? asked("hint"))?.click();
}, 700)"""
"""Whenever a page wants a move, it asks for a hint and lets the coach play it at once."""


class Tab:
    def __init__(self, socket):
        self.peak = 0
        """In MB: the proportional set size of the process that holds the page and its workers."""
        self._socket, self._numbers = socket, count()
        target = self._ask("Target.createTarget", url="about:blank")
        self._session = self._ask("Target.attachToTarget", flatten=True, **target)

    def send(self, method, **params):
        return self._ask(method, self._session, **params)

    def run(self, script):
        return self.send("Runtime.evaluate", expression=script).get("result", {}).get("value")

    def wait_for(self, selector):
        """It reads the memory about ten times a second meanwhile."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.run(f"!!{PAGE}.querySelector({selector!r})"):
            if time.monotonic() > deadline:
                raise SystemExit(f"The page never showed {selector}.")
            time.sleep(0.1)
            self._read_memory()

    def _read_memory(self):
        for process in self._ask("SystemInfo.getProcessInfo")["processInfo"]:
            if process["type"] == "renderer":
                with suppress(psutil.NoSuchProcess):
                    self.peak = max(self.peak, psutil.Process(process["id"]).memory_full_info().pss / 1e6)

    def _ask(self, method, session=(), **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params, **dict(session)}))
        while (reply := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != number:
            pass
        return reply.get("result", {})


@contextmanager
def new_tab(flags):
    """In a browser that has never seen Skerry."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = ["chromium", *FLAGS, *flags, f"--user-data-dir={profile}"]
        browser = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        address = Path(profile, "DevToolsActivePort")
        try:
            while browser.poll() is None and not (address.exists() and address.read_text()):
                time.sleep(0.1)
            port, path = address.read_text().split()
            with connect(f"ws://127.0.0.1:{port}{path}", proxy=None) as socket:
                yield Tab(socket)
        finally:
            browser.terminate()
            browser.wait()


def peak_in_ten_games(url, start, pace, *flags):
    """Five of each game, each begun from the home page as soon as the last has ended."""
    with new_tab(flags) as tab:
        tab.send(
            "Emulation.setDeviceMetricsOverride", width=390, height=780, deviceScaleFactor=1, mobile=True
        )
        tab.send("Page.enable")
        tab.send("Page.addScriptToEvaluateOnNewDocument", source=HASTY_PLAYER)
        tab.send("Page.navigate", url=url)
        for game in ("islet", "survive") * 5:
            tab.wait_for(".setup .seat[hidden]")  # The home page's script has run.
            tab.run(start.format(page=PAGE, game=game, pace=pace))
            tab.wait_for("dialog.ending")
            tab.run(f"{PAGE}.querySelector('.bar a').click()")
        return tab.peak
