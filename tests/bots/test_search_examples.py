"""The searches that are written as users' bots keep to the public API, and play."""

import ast
import runpy
import sys
from pathlib import Path

import pytest

import skerry

ROOT = Path(__file__).parents[2]
EXAMPLE, STUDY = ROOT / "examples/ismcts.py", ROOT / "scripts/studies/searches.py"
SMALL_SEARCHES = {
    "ISMCTS": (EXAMPLE, {"iterations": 20, "horizon": 3}),
    "BeamAlone": (STUDY, {"width": 1}),
    "WithPlayouts": (STUDY, {"width": 2, "worlds": 1}),
    "FlatMonteCarlo": (STUDY, {"rollouts": 1}),
}


@pytest.mark.parametrize("path", [EXAMPLE, STUDY], ids=lambda path: path.name)
def test_only_the_public_api_is_used(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            assert {alias.name for alias in node.names} <= {"skerry", *sys.stdlib_module_names}
        elif isinstance(node, ast.ImportFrom):
            assert node.module in sys.stdlib_module_names
        elif isinstance(node, ast.Attribute):
            assert node.attr == "__init__" or not node.attr.startswith("_")
            assert ast.unparse(node.value) != "skerry" or node.attr in skerry.__all__


@pytest.mark.parametrize("game_name", ["survive", "islet"])
@pytest.mark.parametrize("name", SMALL_SEARCHES)
def test_a_search_plays_legal_moves_and_repeats_itself(name, game_name):
    path, settings = SMALL_SEARCHES[name]
    games = [skerry.new_game(game_name, seed=1) for _ in range(2)]
    for game in games:
        bot = runpy.run_path(str(path))[name](seed=1, **settings)
        for _ in range(5):
            game.play(bot.choose(game))
    assert games[0].moves == games[1].moves


@pytest.mark.parametrize("seed", [900, 902])
def test_the_example_never_walks_to_and_fro_for_ever(seed):
    game = skerry.new_game("islet", seed=seed)
    bots = [runpy.run_path(str(EXAMPLE))["ISMCTS"](seed=seed, iterations=100), skerry.bot("novice", seed=1)]
    for _ in range(400):
        if game.result is None:
            game.play(bots[game.to_move].choose(game))
    assert game.result["heights"][0]


def test_the_example_is_under_a_hundred_lines():
    assert len(EXAMPLE.read_text(encoding="utf-8").splitlines()) < 100
