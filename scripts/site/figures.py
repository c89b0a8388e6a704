"""Measures the site in Chromium, beside the server in the same run. Leave the machine idle.

python -m scripts.site.figures [PART ...] [--site build/site] [--tools build/site-tools]
"""

import argparse
import gzip
import shutil
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

import skerry
from scripts.hosting.harness import ServerProcess
from scripts.site.host import Host
from scripts.site.memory import SMALL_HEAP, START_BOTS, START_PLAYER, peak_in_ten_games
from skerry import games

ROUNDS = 3
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "reduced_motion": "reduce"}
BOT_ALONE = {"game": "survive", "seats": ["greedy"]}
BARE_PYODIDE = """() => new Promise((resolve) => {
  const source = `const began = performance.now();
    await (await import("${new URL("pyodide.mjs", location)}")).loadPyodide();
    postMessage(performance.now() - began);`;
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(script, { type: "module" });
  worker.onmessage = ({ data }) => resolve(data / 1000);
})"""
STRONG = """
import time, skerry
game, bot = skerry.new_game(NAME, seed=7), skerry.bot("strong", seed=1, effort=400)
began = time.perf_counter()
while len(game.moves) < 60:
    game.play(bot.choose(game))
outcome = [time.perf_counter() - began, game.moves]
"""


class Visitor:
    """A browser at the site, whose pages are in a frame, or at the server."""

    def __init__(self, playwright, url, *, framed):
        self.url, self.framed, self.page = url, framed, None
        self.browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )

    @cached_property
    def context(self):
        context = self.browser.new_context(**PHONE)
        context.set_default_timeout(120_000)
        context.add_init_script(path=Path(__file__).with_name("figures.js"))
        return context

    def find(self, selector):
        return (self.page.frame_locator("iframe") if self.framed else self.page).locator(selector)

    def call(self, name, argument=None):
        """A function of figures.js, in the page."""
        return self.find("html").evaluate(f"(_, given) => figures.{name}(given)", argument)

    def first_table(self):
        """The seconds from opening a new tab."""
        if self.page:
            self.page.close()
        self.page = self.context.new_page()
        return self._table_after(lambda: self.page.goto(self.url))

    def next_table(self):
        return self._table_after(lambda: self.call("goHome"))

    def _table_after(self, act):
        with self.page.expect_console_message(lambda line: line.text.startswith("table")) as logged:
            act()
        return float(logged.value.text.split()[1])

    def settled(self):
        """At a table, once the bots' worker has started and the site is kept."""
        if not self.page:
            self.first_table()
        if self.framed:
            self.page.locator("html[data-offline]").wait_for(state="attached")
        self.call("hint")
        return self

    def watch(self, opening):
        self.call("watch", opening)
        self.find("dialog.ending").wait_for()

    def renderers(self):
        found = self.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        return [psutil.Process(process["id"]) for process in found if process["type"] == "renderer"]


class Bench:
    """Each part is a method, which prints its figures as it gets them."""

    PARTS = ("size", "start", "taps", "strong", "memory", "slow")

    def __init__(self, playwright, host, server, tools):
        self.host, self.tools = host, tools
        self.site = Visitor(playwright, host.url, framed=True)
        self.both = (self.site, Visitor(playwright, f"{server.url}/", framed=False))

    def size(self):
        files = (file for file in self.host.folder.rglob("*") if file.is_file())
        show("The whole site, compressed, MB", kilobytes(file.read_bytes() for file in files) / 1000)
        for name, path in (("The home page", "/"), ("Survive's rules", "/rules/survive")):
            show(f"{name}, compressed, kB", *(page_weight(visitor, path) for visitor in self.both))

    def start(self):
        show("A bare Pyodide's start, s", bare_pyodide(self.site.browser, self.tools))
        show("First table of a first visit, s", *(visitor.first_table() for visitor in self.both))
        self._settle()
        show("First table of a return visit, s", *self._in_turn(Visitor.first_table, ROUNDS))
        self._settle()
        show("Home, and another table, s", *self._in_turn(Visitor.next_table, 2 * ROUNDS + 1))

    def taps(self):
        self._settle()
        for game in games.NAMES:
            rounds = [[visitor.call("replies", game) for visitor in self.both] for _ in range(ROUNDS)]
            for kind, name in (("prompt", "a tap that picks"), ("play", "a tap that moves")):
                times = ([ms for run in runs for ms in run[kind]] for runs in zip(*rounds, strict=True))
                show(f"Reply to {name} in {game}, ms", *map(median, times))

    def strong(self):
        page = self.site.context.new_page()
        page.goto(f"{self.host.url}manifest.json")
        start = "async (url) => void (window.pyodide = await (await import(url)).startPython())"
        page.evaluate(start, f"./{next(self.host.folder.glob('release-*')).name}/shell/python.js")
        for game in games.NAMES:
            source, rounds = STRONG.replace("NAME", repr(game)), []
            for _ in range(ROUNDS + 1):
                exec(source, native := {})
                seconds, moves = page.evaluate("code => pyodide.runPython(code).toJs()", f"{source}outcome")
                if moves != native["outcome"][1]:
                    raise SystemExit(f"In {game}, strong plays other moves in WebAssembly.")
                rounds.append((seconds, native["outcome"][0]))
            show(f"strong's same 60 moves in {game}, s", *map(median, zip(*rounds[1:], strict=True)))
        page.close()

    def memory(self):
        for name, *how in (
            ("Peak memory in a player's ten games, MB", START_PLAYER, "instant"),
            ("Peak memory in ten games of bots, MB", START_BOTS, "steady"),
            ("The same at the instant pace, MB", START_BOTS, "instant"),
            ("Instant, with a heap of 512 MB, MB", START_BOTS, "instant", SMALL_HEAP),
        ):
            show(name, *(peak_in_ten_games(visitor.url, *how) for visitor in self.both))

    def slow(self):
        site = self.site.settled()
        site.watch(BOT_ALONE)
        with four_times_slower(site.renderers()):
            moves = site.call("replies", "survive")["play"]
            show("Four times slower: reply to a move, ms", median(moves))
            show("Four times slower: the slowest reply, ms", max(moves))
            show("Four times slower: a whole review, s", site.call("review"))

    def _settle(self):
        for visitor in self.both:
            visitor.settled()

    def _in_turn(self, measure, rounds):
        """So that a change in the machine's pace falls on both."""
        return map(median, zip(*([*map(measure, self.both)] for _ in range(rounds)), strict=True))


def show(name, site, server=None):
    beside = "" if server is None else f"{server:8.2f}{site / server:7.2f}"
    print(f"{name:46}{site:8.2f}{beside}", flush=True)


def kilobytes(contents):
    return sum(len(gzip.compress(content)) for content in contents) / 1000


def page_weight(visitor, path):
    """Without the engine, which loads behind it."""
    page, replies = visitor.browser.new_page(**PHONE), []
    page.route("**/*-worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.on("response", replies.append)
    page.goto(visitor.url + ("?" + path if visitor.framed else path[1:]))
    frame = page.frames[-1]
    frame.locator("main").wait_for()
    frame.wait_for_function("() => document.readyState === 'complete'")
    weight = kilobytes(reply.body() for reply in replies if reply.ok and "-worker.js" not in reply.url)
    page.close()
    return weight


def bare_pyodide(browser, tools):
    """As it comes from npm, with its files in the browser's cache."""
    with Host(next(path for path in tools.glob("cache/pyodide-*") if path.is_dir())) as host:
        context, times = browser.new_context(), []
        for _ in range(ROUNDS + 1):
            page = context.new_page()
            page.goto(host.url)
            times.append(page.evaluate(BARE_PYODIDE))
            page.close()
        context.close()
    return median(times[1:])


@contextmanager
def four_times_slower(processes):
    """DevTools slows only a page's own thread, so its whole process is stopped 6 ms in every 8."""
    done = threading.Event()

    def throttle():
        while not done.is_set():
            for act, seconds in ((psutil.Process.suspend, 0.006), (psutil.Process.resume, 0.002)):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        act(process)
                time.sleep(seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(Bench.PARTS)}; all by default")
    parser.add_argument("--site", type=Path, default=Path("build/site"))
    parser.add_argument("--tools", type=Path, default=Path("build/site-tools"))
    given = parser.parse_args()
    if unknown := set(given.parts) - set(Bench.PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    print(f"{f'Skerry {skerry.__version__}':46}{'Site':>8}{'Server':>8}{'Ratio':>7}", flush=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder) as server,
        Host(given.site) as host,
        sync_playwright() as playwright,
    ):
        bench = Bench(playwright, host, server, given.tools)
        for part in Bench.PARTS:
            if part in (given.parts or Bench.PARTS):
                getattr(bench, part)()


if __name__ == "__main__":
    main()
