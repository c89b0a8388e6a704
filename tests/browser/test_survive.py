"""Survive in the browser: every verb by clicks, whole games on each device, and the tutorial."""

import pytest

from tests.browser.scenes import last_turn, play_out
from tests.games.survive.page.tapping import land, position

VERBS = {
    *("boat", "walk", "board", "swim", "rescue", "drag", "sail", "ride"),
    *("flip", "build", "pick", "play", "sink", "squid", "end"),
}


def moves(screen):
    return screen.server.request("GET", f"/api/games/{screen.id}/record", screen.tokens()[0])["moves"]


def tap(screen, *choices):
    """Each choice is the names of its taps, in a string."""
    for name in " ".join(choices).split():
        screen.tap(name)


def test_a_game_is_won_by_clicks_with_every_verb(open_game):
    """Both beaches hide a whale, and those saved in the first turn outweigh all the others."""
    start = position(
        {"E3": "y0=6 g0=6", "B3": "b0=6", "F5": "r0=5 r1=1 b1=1 g1", "H7": "y1=1 y2=1"},
        options={"actions": 9},
        tiles=land(beach="J4 J7", forest="D3 E3 F5", mountain="H6 H7"),
        backs={"beach": {"whale": 2}, "forest": {"wind": 3}, "mountain": {"volcano": 1, "shark": 1}},
        boats_to_place=1,
        dolphins=["B3"],
        hands=[["wind"]],
    )
    screen = open_game(position=start, seed=1)
    tap(screen, "hex:D2", "hex:E3 pawn:y0 hex:D2 pawn:g0")
    tap(screen, "tile:wind play", "hex:D2 safe:NW")
    tap(screen, "hex:B3 dolphin pawn:b0 safe:NW")
    tap(screen, "hex:F5 build pawn:r1", "hex:F5 pawn:g1 flip")
    tap(screen, "hex:F5 pawn:b1 jump go")
    tap(screen, "hex:H7 hex:H6 go", "hex:F5 pawn:b1 hex:F2")
    play_out(screen)

    assert {move.split()[0] for move in moves(screen)} >= VERBS
    assert screen.state()["result"]["winners"] == [0]
    assert "You escaped!" in screen.text("dialog.ending")


@pytest.mark.parametrize(("device", "players"), [("touch", 1), ("mouse", 3), ("keyboard", 3)])
def test_a_late_game_is_played_to_a_win(open_game, device, players):
    start = position(
        {"F4": "y0 r0=6 g0=5", "D3": "b0 b1", "G5": "g1", "saved": "y1=6", "dead": "r1"},
        options={"players": players},
        turn=12,
        tiles=land(forest="D3 F4 F5", mountain="F6 G5"),
        boats=["F3"],
        serpents=["B1", "G6"],
        hands=[["wind"]],
    )
    screen = open_game(device, position=start, seed=2)
    tap(screen, "hex:F4 pawn:y0 hex:F3 everyone", "tile:wind play", "hex:F3 safe:NW")
    assert screen.view()["pawns"]["r0"]["at"] == "saved"
    play_out(screen)

    assert screen.state()["result"]["winners"] == list(range(players))
    assert screen.page.locator("dialog.ending .survive-pile > svg").count() == len(start["pawns"])


def test_a_game_is_lost_on_a_phone_in_spanish(open_game):
    screen = open_game("touch", **last_turn("survive"), browser={"locale": "es"})
    play_out(screen)
    assert "Se los tragó el mar" in screen.text("dialog.ending")


def test_the_starting_boats_are_placed_in_one_tap(open_game):
    screen = open_game("touch", game="survive", options={"boats": 8}, seed=1)
    screen.tap("spread")
    assert len(screen.view()["boats"]) == 8


def test_a_pawn_is_dragged_to_where_it_goes_and_taken_back(open_game):
    screen = open_game(position=position({"F6": "r0"}, tiles=land(forest="F4 F5 F6")), seed=1)
    screen.drag("hex:F6", "hex:F4")
    assert screen.view()["pawns"]["r0"]["at"] == "F4"
    screen.answered(lambda: screen.do("undo"))
    assert screen.view()["pawns"]["r0"]["at"] == "F6"


def test_a_tap_on_another_pawn_can_choose_it_or_go_to_it(open_game):
    start = position({"F6": "r0", "F5": "b0"}, tiles=land(forest="F5 F6"))
    screen = open_game("touch", position=start, seed=1)
    tap(screen, "hex:F6 hex:F5 instead", "hex:F6 hex:F6")
    assert moves(screen) == ["walk b0 F6"]


def test_a_deadly_move_waits_for_a_yes(open_game):
    screen = open_game("touch", position=position({"F6": "r0", "A1": "b0"}, sharks=["F5"]), seed=1)
    screen.tap("hex:F6")
    screen.answered(lambda: screen.touch("hex:F5"), ["warning"])
    assert "The shark will kill a red specialist." in screen.text("dialog[open]")
    assert screen.state()["view"]["pawns"]["r0"]["at"] == "F6"


def test_a_crowded_hex_is_picked_from_without_scrolling_on_a_phone(open_game):
    start = position({"F5": "b0 b1=2 g0 g1=4 r0 r1=3 y0 y1=5"}, tiles=land(beach="F4 F5"))
    screen = open_game("touch", position=start, seed=1)
    screen.tap("hex:F5")
    dock = screen.page.locator(".dock").bounding_box()
    buttons = [button.bounding_box() for button in screen.page.locator(".choices .choice").all()]
    assert len(buttons) == len(start["pawns"])
    assert all(dock["y"] < rect["y"] < dock["y"] + dock["height"] - rect["height"] for rect in buttons)


def test_the_tutorial_ends_in_a_win(open_tutorial):
    tutorial = open_tutorial("survive", "first", "touch")
    tutorial.finish()
    assert "you win!" in tutorial.page.locator(".survive-ending").text_content()
