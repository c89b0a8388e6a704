"""Measures the site in Chromium, beside the server in the same run. Leave the machine idle.

python -m scripts.site.figures [--site build/site] [--tools build/site-tools]
"""

import argparse
import gzip
import shutil
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

import skerry
from scripts.hosting.harness import ServerProcess
from scripts.site.host import Host

ROUNDS = 3
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "reduced_motion": "reduce"}
IN_THE_PAGE = Path(__file__).with_name("figures.js").read_text("utf-8")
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
game, bot = skerry.new_game(NAME, seed=7), skerry.bot("strong", seed=1, effort=1000)
began = time.perf_counter()
while len(game.moves) < 60:
    game.play(bot.choose(game))
outcome = [time.perf_counter() - began, game.moves]
"""


class Visitor:
    """One browser at the site, whose pages are in a frame, or at the server."""

    def __init__(self, chromium, url, *, framed):
        self.context, self.url, self.framed = chromium.new_context(**PHONE), url, framed
        self.context.set_default_timeout(300_000)
        self.context.add_init_script("""if (location.host) localStorage["skerry.pace"] = '"instant"'""")
        self.page = self.context.new_page()

    def find(self, selector):
        return (self.page.frame_locator("iframe") if self.framed else self.page).locator(selector)

    def call(self, name, argument=None):
        """A function of figures.js, in the page."""
        return self.find("html").evaluate(
            f"(_, given) => {{ {IN_THE_PAGE}; return {name}(given) }}", argument
        )

    def first_table(self):
        """In a new tab."""
        self.page.close()
        self.page = self.context.new_page()
        began = time.perf_counter()
        self.page.goto(self.url)
        self.start_game()
        return time.perf_counter() - began

    def next_table(self):
        began = time.perf_counter()
        self.find(".bar a").first.dispatch_event("click")
        self.start_game()
        return time.perf_counter() - began

    def start_game(self):
        self.find("main.home").wait_for()
        self.call("loaded")
        self.find("#start-survive [data-level]").first.dispatch_event("click")
        self.find(".game-view[data-state=asking]").wait_for()

    def settle(self):
        """Until the second worker has started, and the site is kept."""
        if self.framed:
            self.page.locator("html[data-offline]").wait_for(state="attached")
        self.call("hint")


def renderers():
    return [
        child for child in psutil.Process().children(True) if "--type=renderer" in " ".join(child.cmdline())
    ]


@contextmanager
def four_times_slower():
    """DevTools slows only a page's own thread, so its whole process is stopped 6 ms in every 8."""
    done, processes = threading.Event(), renderers()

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


def kilobytes(contents):
    return sum(len(gzip.compress(content)) for content in contents) / 1000


def page_weight(visitor, path):
    """Without the engine, which loads behind it."""
    page, replies = visitor.context.new_page(), []
    page.route("**/*-worker.js", lambda route: route.abort())
    page.on("response", replies.append)
    page.goto(visitor.url + ("?" + path if visitor.framed else path[1:]), wait_until="networkidle")
    weight = kilobytes(reply.body() for reply in replies if reply.status == 200)
    page.close()
    return weight


def measure(chromium, url, *, framed):
    figures = {}
    for name, path in (("The home page, kB", "/"), ("Survive's rules, kB", "/rules/survive")):
        visitor = Visitor(chromium, url, framed=framed)
        figures[name] = page_weight(visitor, path)
        visitor.context.close()
    visitor = Visitor(chromium, url, framed=framed)
    figures["First table of a first visit, s"] = visitor.first_table()
    visitor.settle()
    figures["First table of a return visit, s"] = median(visitor.first_table() for _ in range(ROUNDS))
    visitor.settle()
    figures["Home, and another table, s"] = median(visitor.next_table() for _ in range(2 * ROUNDS + 1))
    figures["A tap's reply, ms"] = median(visitor.call("replies"))
    for _ in range(10):
        visitor.call("watchBots")
        visitor.find("dialog.ending").wait_for()
        used = max(process.memory_full_info().pss for process in renderers()) / 1e6
        figures["The tab's memory through ten games, MB"] = max(
            figures.get("The tab's memory through ten games, MB", 0), used
        )
    with four_times_slower():
        figures["Four times slower: a tap's reply, ms"] = median(visitor.call("replies"))
        figures["Four times slower: a review, s"] = visitor.call("review")
    visitor.context.close()
    return figures


def bare_pyodide(chromium, tools):
    with Host(next(path for path in tools.glob("cache/pyodide-*") if path.is_dir())) as host:
        context, times = chromium.new_context(), []
        for _ in range(ROUNDS + 1):
            page = context.new_page()
            page.goto(host.url)
            times.append(page.evaluate(BARE_PYODIDE))
            page.close()
        context.close()
    return median(times[1:])


def compare_strong(chromium, host):
    page = chromium.new_page()
    page.goto(f"{host.url}manifest.json")
    start = "async (url) => void (window.pyodide = await (await import(url)).startPython())"
    page.evaluate(start, f"./{next(host.folder.glob('release-*')).name}/shell/python.js")
    for name in ("survive", "islet"):
        source, ratios = STRONG.replace("NAME", repr(name)), []
        for _ in range(ROUNDS + 1):
            exec(source, native := {})
            seconds, moves = page.evaluate("source => pyodide.runPython(source).toJs()", f"{source}outcome")
            if moves != native["outcome"][1]:
                raise SystemExit(f"In {name}, strong plays other moves in WebAssembly.")
            ratios.append(seconds / native["outcome"][0])
        print(f"strong in {name}: {median(ratios[1:]):.2f} times the native time, and the same moves")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("build/site"))
    parser.add_argument("--tools", type=Path, default=Path("build/site-tools"))
    given = parser.parse_args()
    size = kilobytes(file.read_bytes() for file in given.site.rglob("*") if file.is_file())
    print(f"Skerry {skerry.__version__}. The whole site, compressed: {size / 1000:.1f} MB")
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder) as server,
        Host(given.site) as host,
        sync_playwright() as playwright,
    ):
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        site, served = (
            measure(chromium, host.url, framed=True),
            measure(chromium, f"{server.url}/", framed=False),
        )
        print(f"{'':44}{'Site':>8}{'Server':>8}{'Ratio':>7}")
        for name in site:
            print(f"{name:44}{site[name]:8.2f}{served[name]:8.2f}{site[name] / served[name]:7.2f}")
        print(f"A bare Pyodide's start: {bare_pyodide(chromium, given.tools):.2f} s")
        compare_strong(chromium, host)


if __name__ == "__main__":
    main()
