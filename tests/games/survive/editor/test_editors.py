"""Setting up beside a real board of Survive, and its editor."""

import re
from itertools import pairwise

import pytest

import skerry
from skerry.core.errors import BadPosition, IllegalMove
from skerry.games.survive.art.geometry import neighbours
from skerry.games.survive.companion.setup import SITES
from tests.games.editor_taps import EditorPage
from tests.games.survive.positions import aboard, position


def planted(table):
    return {pawn["at"]: (table["tiles"][pawn["at"]], name[0]) for name, pawn in table["pawns"].items()}


def test_a_dealt_island_is_laid_in_a_spiral_from_a_beach():
    sheet, order = EditorPage("survive", "deal"), []
    while not sheet.page["ready"]:
        order += [key[7:] for key, *_rest in sheet.page["prompt"]["marks"] if key.startswith("number:")]
        sheet.tap("next")
    assert sorted(order) == sorted(SITES)
    assert sheet.draft["tiles"][order[0]] == "beach"
    rim = [hex for hex in SITES if any(other not in (*SITES, "G6") for other in neighbours(hex))]
    assert set(order[: len(rim)]) == set(rim)
    assert all(after in neighbours(before) for before, after in pairwise(order[: len(rim)]))


def test_an_island_is_copied_with_one_tap_a_hex():
    real = skerry.new_game("survive", seed=5).position()
    sheet = EditorPage("survive", "copy")
    for hex in SITES:
        assert not sheet.page["ready"]
        sheet.tap("{}:{}".format(*planted(real)[hex]))
    assert sheet.page["ready"]
    copied = skerry.from_position(sheet.draft, manual=True).position()
    assert planted(copied) == planted(real)
    assert copied | {"pawns": {}} == real | {"pawns": {}}


def test_a_slip_in_copying_is_mended_where_it_is():
    sheet = EditorPage("survive", "copy").tap("beach:b", "forest:r", "forest:y")
    sheet.tap(f"hex:{SITES[1]}", "mountain:g", "beach:r")
    wanted = [("beach", "b"), ("mountain", "g"), ("forest", "y"), ("beach", "r")]
    assert planted(sheet.draft) == dict(zip(SITES, wanted, strict=False))


def test_copying_offers_only_what_the_box_still_holds():
    sheet = EditorPage("survive", "copy").tap(*["mountain:b"] * 8, "beach:b", "beach:b")
    assert not [key for key in sheet.buttons("hand") if re.search("mountain|:b", key)]


def test_a_boat_is_moved_with_its_crew():
    sheet = EditorPage("survive", "editor", position({"b0": aboard("C3"), "r0": "C3"}, boats=["C3"]))
    sheet.tap("hex:C3", "hold:boats:C3", "hex:C4")
    assert sheet.draft["boats"] == ["C4"]
    assert [sheet.draft["pawns"][name]["at"] for name in ("b0", "r0")] == ["C4", "C3"]
    assert sheet.draft["pawns"]["b0"]["aboard"]


def test_a_pawn_is_given_a_value_saved_and_brought_back():
    sheet = EditorPage("survive", "editor", position({"b0": "C3"})).tap("hex:C3", "value:6", "safe:NW")
    assert sheet.draft["pawns"]["b0"] == {"at": "saved", "aboard": False, "value": 6}
    assert sheet.tap("hold:pawn:b0", "hex:J7").draft["pawns"]["b0"]["at"] == "J7"


def test_the_eraser_takes_a_pawn_then_a_figure_then_a_tile():
    sheet = EditorPage("survive", "editor", position({"b0": "J7"}, sharks=["J7"])).tap("hold:eraser")
    left = [
        (len(sheet.tap("hex:J7").draft["pawns"]), sheet.draft["sharks"], sheet.draft["tiles"])
        for _ in range(4)
    ]
    land = {"J7": "mountain"}
    assert left == [(1, ["J7"], land), (0, ["J7"], land), (0, [], land), (0, [], {})]


def test_a_fault_is_told_and_marked_without_ids():
    sheet = EditorPage("survive", "editor", position({"b0": "C3"})).tap("hold:shark", "hex:J7")
    assert sheet.text("status") == "The shark: J7 is a tile, not sea"
    assert "ring:J7" in [mark.key for mark in sheet.page["prompt"]["marks"]]
    sheet = EditorPage("survive", "editor", position({"b0": {"at": "C3", "value": 6}, "b1": "C4"}))
    assert sheet.tap("hex:C4", "value:6").text("status") == "The blue sailor: a colour has only 1 of value 6"


def test_an_eleventh_pawn_of_a_colour_is_refused():
    sheet = EditorPage("survive", "editor").tap("hold:r", *["hex:C4"] * 10)
    with pytest.raises(IllegalMove, match="all ten pawns"):
        sheet.tap("hex:C4")


def test_a_used_up_terrain_or_colour_says_why_it_is_grey():
    sheet = EditorPage("survive", "copy").tap(*["mountain:b"] * 7)
    assert sheet.text("status") == ""
    sheet.tap("mountain:b", "beach:b", "beach:b")
    assert sheet.text("status").startswith("Grey means that the box has no more")
    assert sheet.why_not("mountain:r").startswith("a mountain is on 8 hexes already")
    assert sheet.why_not("forest:b").startswith("a blue sailor is on 10 hexes already")


def test_a_table_whose_last_pawn_is_saved_starts_no_game_but_may_end_one():
    table = position({}) | {"pawns": {"b0": {"at": "saved"}}}
    with pytest.raises(BadPosition, match="no pawn is left on the board"):
        EditorPage("survive", "editor", table).session.position_to_play()
    assert EditorPage("survive", "editor", table, correcting=True).session.position_to_play()[
        "pawns"
    ].keys() == {"b0"}
