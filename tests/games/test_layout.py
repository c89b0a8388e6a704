"""One game teaches where things are in another. import-linter holds the layers: see pyproject.toml."""

from pathlib import Path

import pytest

from skerry import games

FOLDER = Path(games.__file__).parent
FILES = {
    ".": "ruleset measures",
    "rules": "state table moves options pieces deal",
    "format": "ids notation options read write view validate",
    "text": "names events refusals status",
    "foresight": "__init__",
    "strategy": "strategy evaluator tactics",
    "encoding": "actions observation",
    "advice": "aspects costs reasons",
    "art": "board cover geometry labels symbols",
    "page": "cues endings explanations levels marks panels prompts running_score tutorial",
    "editor": "drafts errors side_panels tools",
    "companion": "__init__",
    "terminal": "board guide notes signs",
    "puzzles": "__init__",
    "rulebook": "__init__",
}
"""Each folder, with the modules that it has in every game. A game adds its own beside them."""
OWN_FOLDERS = {"islet": {"custom_deck"}}


@pytest.mark.parametrize("game", games.NAMES)
def test_a_game_has_no_folder_but_the_usual_ones(game):
    found = {path.parent.name for path in (FOLDER / game).glob("*/__init__.py")}
    assert found - FILES.keys() == OWN_FOLDERS.get(game, set())
    assert {path.stem for path in (FOLDER / game).glob("*.py")} <= {"__init__", *FILES["."].split()}


@pytest.mark.parametrize("game", ["survive", "islet"])
def test_a_game_with_every_part_has_the_usual_files(game):
    usual = [f"{folder}/{name}.py" for folder, names in FILES.items() for name in names.split()]
    assert [path for path in usual if not (FOLDER / game / path).is_file()] == []
