"""A wrong file is named in plain words, and a damaged one of the right kind says where the damage is."""

import json
import re
from pathlib import Path

import pytest

import skerry
from skerry.core.errors import BadOptions, BadRecord

POSITION = skerry.new_game("survive", seed=1).position()
RECORD = {"format": 1, "start": POSITION, "moves": []}
DECK = next((Path(__file__).parents[3] / "examples").glob("*.toml")).read_text("utf-8")


def refusal_of(tmp_path, content):
    path = tmp_path / "file"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with pytest.raises(BadRecord) as refusal:
        skerry.load(path)
    return str(refusal.value).removeprefix(f"{path}: ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (json.dumps(POSITION), "this is a Survive position: open it in the page's position editor"),
        (json.dumps(POSITION)[:200], "this is a Survive position"),
        (json.dumps({"GAME": "Islet"}), "this is an Islet position"),
        (DECK, "this is a deck: play with it"),
        ("[[Cartas]]\r\ndía = {}", "this is a deck"),
        ('{"kind": "skerry-player-data", "format": 2, "data": {}}', "this is a copy of a player's data"),
    ],
    ids=["position", "half a position", "capitals", "deck", "Spanish deck", "data"],
)
def test_another_of_our_files_is_named_with_where_it_opens(tmp_path, text, words, encoding):
    assert refusal_of(tmp_path, text.encode(encoding)).startswith(words)


@pytest.mark.parametrize(
    "content",
    [
        "Dear diary",
        "[1, 2]",
        "{}",
        "null",
        "{ some: script }",
        '{"name": "app", "scripts": {"start": "node"}}',
        '{"game": "chess", "turn": 3}',
        '{"game": "islet", "games": 10, "moves": 900, "wins": [4, 6]}',
        '[project]\nname = "app"',
        "seed,decisions\n1,end\n",
        "<!doctype html>",
        b"\x89PNG\r\n\x1a\n\x81\x8d",
        '{"a":' * 100_000,
    ],
    ids=lambda content: ascii(content[:20]),
)
def test_any_other_file_is_not_a_saved_game(tmp_path, content):
    assert refusal_of(tmp_path, content) == "this is not a saved game"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{\n"format": 1,\n"se', "the file is damaged or cut short, at line 3, column 1"),
        ('{"moves": [],\n "start": {},,}', "the file is damaged or cut short, at line 2, column 1"),
        (json.dumps(RECORD | {"moves": ["fly"]}), 'move 1, "fly"'),
        (json.dumps({"start": POSITION, "moves": []}), "this saved game cannot be opened (format: this is"),
        (f"// Sunday\n{json.dumps(RECORD)}", "the file is damaged or cut short, at line 1, column 1"),
        ("", "the file is empty"),
    ],
    ids=["cut", "comma", "move", "key", "comment", "empty"],
)
def test_a_damaged_saved_game_says_where(tmp_path, text, words):
    assert refusal_of(tmp_path, text).startswith(words)


def test_a_saved_game_is_no_deck(tmp_path):
    skerry.new_game("survive").save(tmp_path / "game.json")
    with pytest.raises(BadOptions, match=re.escape("this is a saved game of Survive: open it with skerry")):
        skerry.new_game("islet", players=1, deck=tmp_path / "game.json")
