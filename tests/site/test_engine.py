"""In WebAssembly the engine is compiled, a seed gives the same game, and the bots play the same moves."""

import inspect
import json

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
import hashlib, json, random, skerry
from functools import cache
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
            return json.loads(page.evaluate("source => pyodide.runPython(source)", source))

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
