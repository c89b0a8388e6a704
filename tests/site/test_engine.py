"""In WebAssembly the engine is compiled, seeds and bots give the same games, and a left table is freed."""

import asyncio
import inspect
import json
from types import SimpleNamespace

import pytest

from scripts.site.host import Host
from skerry import games
from tests.bots import test_pins as pins
from tests.conformance import digests
from tests.conformance.trials import module_of

START = """async (release) => {
  const { startPython } = await import(`./${release}/shell/python.js`);
  window.pyodide = await startPython();
  return !pyodide._api.config._makeSnapshot;
}"""
SHARED = f"""
import asyncio, hashlib, json, random, skerry
from functools import cache
from types import SimpleNamespace
from skerry.core.native.rng import seeded
MODES = {pins.MODES!r}
"""


@pytest.fixture(scope="module")
def evaluate(chromium, site_folder):
    """Gives an expression's value in the site's own Python, where some test functions are defined.

    That Python has started from a snapshot, as on any visit but the first.
    """
    with Host(site_folder) as host:
        page = chromium.new_page()
        for from_snapshot in (False, True):
            page.goto(f"{host.url}manifest.json")
            assert page.evaluate(START, next(site_folder.glob("release-*")).name) == from_snapshot

        def run(expression, *functions):
            source = "\n".join([SHARED, *map(inspect.getsource, functions), f"json.dumps({expression})"])
            return json.loads(page.evaluate("source => pyodide.runPythonAsync(source)", source))

        yield run
        page.close()


def test_the_engine_is_compiled(evaluate):
    assert evaluate("skerry.core.native.state.__file__").endswith(".so")


@pytest.mark.parametrize("name", games.NAMES)
def test_a_seed_gives_the_pinned_game(evaluate, name):
    for seed, options, pinned in module_of(name).DIGESTS:
        assert evaluate(f"digest({name!r}, {seed!r}, {options!r})", digests.digest) == pinned


@pytest.mark.parametrize("mode", pins.MODES)
def test_the_bots_play_as_pinned(evaluate, mode):
    pinned = json.loads(pins.PINS.read_text())
    functions = (pins.digest, pins.new_game, pins.moments, pins.some_turns, pins.whole_game)
    for play, name in [*(("some_turns", name) for name in pins.BOTS), ("whole_game", "strong")]:
        assert evaluate(f"{play}({mode!r}, {name!r})", *functions) == pinned[f"{play} {mode} {name}"]


async def drawings_kept_at_a_table_and_after():
    from pyodide.ffi import to_js

    from skerry.browser.app import App
    from skerry.games.survive.art.pieces import pieces

    async def store(_changed):
        return ""

    app, messages, drawn = App(store, None), asyncio.Queue(), asyncio.Event()
    await app.open("{}")
    request = to_js(b'{"game": "survive", "seats": ["human"]}')
    room = json.loads((await app.request("POST", "/_/rooms", request, "", "en")).content)
    line = SimpleNamespace(receive=messages.get, send=lambda message: b"frames" in message and drawn.set())
    serving = asyncio.create_task(app.serve(room["id"], line))
    messages.put_nowait('{"type": "hello"}')
    await asyncio.wait_for(drawn.wait(), 30)
    at_the_table = pieces.cache_info().currsize
    messages.put_nowait("")
    await serving
    await app.close()
    return at_the_table, pieces.cache_info().currsize


def test_a_table_that_is_left_frees_its_drawings(evaluate):
    at_the_table, after = evaluate(
        "await drawings_kept_at_a_table_and_after()", drawings_kept_at_a_table_and_after
    )
    assert at_the_table > after == 0
