"""Saved games. The files in records/ were written in format 1, and must load for ever: never edit them."""

import json
import re
from pathlib import Path

import pytest

import skerry
from skerry import BadRecord, IllegalMove, games
from skerry.core import match as match_module
from skerry.core import record as record_module
from skerry.core.game import match_of
from skerry.core.io.fields import Field
from skerry.core.match import MAX_CORRECTIONS, MAX_MOVES

RECORDS = Path(__file__).parent / "records"
RESULTS = {
    "1-survive.json": {"winners": [], "saved": 0, "dead": 112},
    "1-islet.json": {"winners": [0], "heights": [[1, 1], []]},
    "1-islet-solo.json": {"winners": [], "heights": [[2]], "bag": 3, "tier": None},
    "1-islet-deck.json": {"winners": [0], "heights": [[2, 2, 1, 1, 1, 1]], "bag": 26, "tier": 1},
    "1-survive-manual.json": None,
    "1-islet-manual.json": None,
}
START = {"game": "survive", "tiles": {"F3": "beach", "F4": "forest"}, "pawns": {"b0": {"at": "F3"}}}
BARE = {"format": 1, "start": START, "moves": ["flip b0", "value b0 4"]}


@pytest.fixture
def load(tmp_path):
    def load(record, **keywords):
        path = tmp_path / "record.json"
        path.write_text(json.dumps(record))
        return skerry.load(path, **keywords)

    return load


@pytest.mark.parametrize("path", sorted(RECORDS.iterdir()), ids=lambda path: path.name)
def test_a_stored_game_still_loads_and_is_written_back_the_same(path, tmp_path):
    game = skerry.load(path)
    assert game.result == RESULTS[path.name]
    game.save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_bytes()) == json.loads(path.read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_game_saved_again_on_windows_is_the_same_game(tmp_path, encoding):
    clean, path = RECORDS / "1-islet.json", tmp_path / "windows.json"
    path.write_text(clean.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert skerry.load(path).position() == skerry.load(clean).position()
    assert match_of(skerry.load(path)).names == ("Begoña", "")


@pytest.mark.parametrize(
    "record",
    [
        BARE,
        BARE | {"comment": {"by": "another program"}},
        BARE | {"seed": None, "names": None, "manual": None},
        BARE | {"seed": 7},
        {"Format": 1, "START": START, "Moves": [" FLIP  B0", "Value b0 4"]},
    ],
)
def test_three_keys_make_a_record_and_its_outcomes_stand_whatever_the_seed(load, record):
    game = load(record)
    assert game.moves == BARE["moves"]
    assert game.position()["pawns"]["b0"]["value"] == 4


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "a newer Skerry saved this game, in format 2"),
        ({"format": 2, "start": "changed beyond recognition"}, "a newer Skerry"),
        ({"format": "1"}, 'format: expected 1, not "1"'),
        ({"format": True}, "format: expected 1, not true"),
        ({"start": None}, "start: expected an object"),
        ({"start": START | {"pawns": {"b0": {"at": "Z9"}}}}, "start.pawns.b0.at"),
        ({"moves": "end"}, "moves: expected a list"),
        ({"moves": ["flip b0", "value b0 9"]}, 'move 2, "value b0 9"'),
        ({"moves": ["flip b0", "end"]}, 'move 2, "end"'),
        ({"moves": [7]}, "move 1, 7"),
        ({"moves": ["nonsense"] * (MAX_MOVES + 1)}, "the limit is 50000"),
        ({"moves": [{"set": START}]}, "only a manual game"),
        ({"manual": True, "moves": [{"put": START}]}, 'move 1: expected set, not "put"'),
        (
            {"manual": True, "moves": ["flip b0", {"set": START}]},
            "move 2.set: the table can be put right only",
        ),
        ({"manual": True, "moves": [{"set": START | {"game": "islet"}}]}, "move 1.set.game"),
        ({"manual": True, "moves": [{"set": START | {"options": {"players": 2}}}]}, "number of players"),
        ({"manual": "yes"}, "manual: expected true or false"),
        ({"seed": "lucky"}, "seed: expected a whole number"),
        ({"names": ["\x1b[2J"]}, "names[0]: expected one line of text"),
        ({"names": ["Ana", "Luis"]}, "names: 2 entries are too many"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_file_and_the_field_or_move(load, change, message):
    with pytest.raises(BadRecord, match=r"record\.json: .*" + re.escape(message)):
        load(BARE | change)


@pytest.mark.parametrize("name", ["Ana\u00a0María", "Luis \U0001f468\u200d\U0001f3a8", "\U0001fae9"])
def test_a_name_may_hold_whatever_a_phone_types(load, name):
    assert load(BARE | {"names": [name]}).play("end")[0].text.startswith(name)


@pytest.mark.parametrize("name", ["a\nb", "a\u2028b", "\u202eanA", "\x9b2J", "\ud800"], ids=ascii)
def test_a_name_holds_no_control_character(load, name):
    with pytest.raises(BadRecord, match="one line of text"):
        load(BARE | {"names": [name]})


@pytest.mark.parametrize("key", BARE)
def test_a_missing_key_is_named(load, key):
    with pytest.raises(BadRecord, match=f"{key}: this is missing"):
        load({name: value for name, value in BARE.items() if name != key})


def test_an_outcome_that_is_due_is_dealt_on_loading_unless_the_game_is_manual(load):
    waiting = BARE | {"moves": ["flip b0"]}
    assert len(load(waiting).moves) == 2
    assert load(waiting, manual=True).moves == load(waiting | {"manual": True}).moves == ["flip b0"]


def test_a_game_whose_outcomes_came_from_elsewhere_keeps_its_luck_when_saved(load, tmp_path):
    game = load(BARE)
    game.save(tmp_path / "again.json")
    again = skerry.load(tmp_path / "again.json")
    while game.result is None:
        move = game.legal_moves()[0] if "end" not in game.legal_moves() else "end"
        assert again.play(move) == game.play(move)


def test_putting_the_table_right_is_a_move_that_can_be_undone(load):
    moved = START | {"pawns": {"b0": {"at": "F4"}}}
    game = load(BARE | {"manual": True, "moves": [{"set": moved}]})
    assert game.position() == skerry.from_position(moved).position()
    game.undo()
    assert game.position() == skerry.from_position(START).position()


def test_play_refuses_at_the_length_where_load_would(tmp_path, monkeypatch):
    for module in (match_module, record_module):
        monkeypatch.setattr(module, "MAX_MOVES", 2)
    game = skerry.from_position(START, seed=1)
    game.play("walk b0 F4")
    with pytest.raises(IllegalMove, match="longer than 2 moves"):
        game.play("flip b0")  # Its outcome would be the third.
    game.play("walk b0 F3")
    with pytest.raises(IllegalMove, match="longer than 2 moves"):
        game.play("walk b0 F4")
    game.save(tmp_path / "full.json")
    assert skerry.load(tmp_path / "full.json").moves == ["walk b0 F4", "walk b0 F3"]


def test_no_correction_can_be_made_that_could_not_be_loaded(load):
    position = Field(START, "", skerry.BadPosition)
    with pytest.raises(skerry.BadPosition, match="only a manual game"):
        games.match_from_position(START).put_right(position)

    full = BARE | {"manual": True, "moves": [{"set": START}] * MAX_CORRECTIONS}
    with pytest.raises(skerry.BadPosition, match="more than 200 times"):
        match_of(load(full)).put_right(position)
    with pytest.raises(BadRecord, match="more than 200 times"):
        load(full | {"moves": [*full["moves"], {"set": START}]})


def test_a_record_is_for_people_to_read(tmp_path):
    game = skerry.from_position(START, seed=2**100)
    game.play("walk b0 F4")
    game.save(str(tmp_path / "game.json"))
    lines = (tmp_path / "game.json").read_text(encoding="utf-8").splitlines()
    assert {f'  "seed": "{2**100}",', '    "game": "survive",', '    "walk b0 F4"'} <= set(lines)
