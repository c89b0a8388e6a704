"""A game in a notebook: its picture, its print, a hint, and the language."""

from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

import skerry
from skerry import games


def lettering(game):
    texts = ElementTree.fromstring(game._repr_svg_()).iterfind(".//{*}text")
    return " ".join(text.text or "" for text in texts)


def test_survives_picture_names_every_pawn_and_the_tiles_in_hand():
    pawns = {"b0": {"at": "A1"}} | {f"g{number}": {"at": "A5"} for number in range(10)}
    words = lettering(skerry.from_position({"game": "survive", "pawns": pawns, "hands": [["wind"]]})).split()
    assert {*pawns, "wind"} <= set(words)


@pytest.mark.parametrize("shown", [lettering, str])
def test_islet_shows_the_cards_and_only_the_movers_reserve(shown):
    seats = [
        {"reserve": ["water-leaves"], "free_eggs": 2, "cards": {"clay": 2}},
        {"reserve": ["sand-flowers"], "free_eggs": 2},
    ]
    text = shown(
        skerry.from_position(
            {"game": "islet", "tiles": {"0,0": {"tile": "sand-leaves"}}, "seats": seats, "bag": {}}
        )
    )
    assert "water-leaves" in text
    assert "clay" in text
    assert "sand-flowers" not in text


def test_the_solo_picture_names_the_condition_cards():
    game = skerry.new_game("islet", seed=1, players=1)
    cards = {card for islet in ("day", "night") for card in game.view(0)["conditions"][islet]}
    assert set() < cards <= set(lettering(game).split())


def test_print_shows_the_board_and_what_is_due(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    game = skerry.new_game("survive", seed=1)
    lines = str(game).splitlines()
    assert (lines[0], lines[-1]) == ("Survive, turn 1", "Player 1 has 3 actions left.")
    assert set(game.position()["pawns"]) <= set(str(game).split())
    assert "\x1b" not in str(game)
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize("name", games.NAMES)
def test_a_hint_can_be_played_and_changes_nothing(name):
    game = skerry.new_game(name, seed=1)
    hint = skerry.hint(game, effort=20)
    assert game.moves == []
    assert hint == skerry.hint(game, effort=20)
    assert hint.reason in str(hint)
    for move in hint.moves:
        game.play(move)
    assert game.moves[0] == hint.moves[0]


def test_a_hint_needs_a_game_with_a_decision_to_make():
    game = skerry.new_game("survive", seed=1, manual=True)
    with pytest.raises(skerry.BadOptions, match="not for dict"):
        skerry.hint(game.view(0))
    with pytest.raises(skerry.BadOptions, match="think"):
        skerry.hint(game, think=0)
    game.play("flip b0")
    with pytest.raises(skerry.IllegalMove, match="chance is due"):
        skerry.hint(game)


def test_the_language_reaches_every_thread_and_leaves_the_moves_alone():
    game = skerry.new_game("survive", seed=1)
    try:
        skerry.set_language("ES")
        with ThreadPoolExecutor(1) as pool:
            assert pool.submit(str, game).result().startswith("Survive, turno 1")
        assert "flip b0" in game.legal_moves()
        with pytest.raises(skerry.BadOptions, match="en o es"):
            skerry.set_language("fr")
    finally:
        skerry.set_language("en")
    assert str(game).startswith("Survive, turn 1")
