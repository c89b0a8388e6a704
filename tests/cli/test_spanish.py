"""The terminal takes and shows moves in Spanish, and stores them in the one notation."""

import json
import random
import re
from pathlib import Path

import pytest

import skerry
from skerry import games
from skerry.core.language import Voice, speaking

SURVIVE, ISLET = (
    "play survive --seed 1 --lang es --save g.json",
    "play islet --seed 7 --lang es --save g.json",
)


def saved():
    return json.loads(Path("g.json").read_bytes())["moves"]


@pytest.mark.parametrize(
    "typed", [["voltear b3"], ["VOLTEAR B3"], ["flip b3"], ["voltear", "b3"], ["flip", "b3"]]
)
def test_a_move_is_taken_in_either_language(run, typed):
    out = run(SURVIVE, *typed).out
    assert saved()[0] == "flip b3"
    assert "voltear ... (40)" in out
    assert "walk" not in out


def test_cards_and_tiles_are_spanish_in_every_list_and_in_the_replay(run):
    out = run(
        ISLET, "colocar arena-ramas -1,0", "deshacer", "colocar arena-ramas -1,0", "jugadas", "ayuda"
    ).out
    assert saved() == ["place sand-branches -1,0"]
    told = run("replay g.json --lang es").out
    assert "1. colocar arena-ramas -1,0" in told
    assert not re.findall(r"\b(?:place|end|sand|water|clay|leaves|branches|flowers)\b", out + told)


def test_a_refusal_quotes_the_spanish_notation(run):
    out = run(SURVIVE, "bailar", "navegar E2 D2 C2").out
    assert "arrastrar" in out.partition("> bailar")[2]
    assert '"navegar ORIGEN DESTINO"' in out


def test_accents_may_be_left_out(run):
    start = next(move for move in skerry.new_game("islet", seed=7, players=1).legal_moves() if "day:" in move)
    out = run(f"{ISLET} -o players=1", start.replace("start day", "empezar dia")).out
    assert saved() == [start]
    assert "día:" in out
    assert "day:" not in out


@pytest.mark.parametrize(("name", "players"), [("survive", 1), ("islet", 1), ("islet", 2)])
def test_every_word_of_a_game_has_a_translation_of_its_own(name, players):
    with speaking(Voice("es")):
        words, dialect = games.terminal(name).words(), games.terminal(name).dialect()
    assert all(dialect.read(local) == word != local for word, local in words.items() if word.islower())
    game, rng = skerry.new_game(name, seed=2, players=players), random.Random(2)
    while game.result is None and len(game.moves) < 300:
        game.play(rng.choice(game.legal_moves()))
    assert set(re.findall(r"[a-z]{2,}(?:-[a-z]+)?", " ".join(game.moves))) <= words.keys()
