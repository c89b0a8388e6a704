"""A game with only a ruleset can be played from Python, and is refused whatever needs another part."""

import pickle

import pytest

import skerry
from skerry import cli, envs, games, lab
from tests import toy


@pytest.fixture(autouse=True)
def _with_the_toy_game():
    with toy.installed():
        yield


def test_the_random_bot_plays_it_to_the_end_and_the_game_is_kept(tmp_path):
    game, bot = skerry.new_game(toy.NAME, seed=1, players=3), skerry.bot("random", seed=1)
    while game.result is None:
        game.play(bot.choose(game))
    game.save(tmp_path / "game.json")
    assert "take" in game.moves
    assert skerry.load(tmp_path / "game.json").moves == pickle.loads(pickle.dumps(game)).moves == game.moves


def test_a_notebook_shows_it_without_a_picture():
    assert skerry.new_game(toy.NAME)._repr_svg_() is None


def test_only_the_games_that_have_a_part_are_listed_for_it():
    assert games.having("ruleset") == ["survive", "islet", "pebbles"]
    assert games.having("page") == ["survive", "islet"]
    assert not games.has("chess", "ruleset")


@pytest.mark.parametrize(
    ("ask", "refusal"),
    [
        (lambda: skerry.bot("greedy").choose(skerry.new_game(toy.NAME)), "no bot but random"),
        (lambda: lab.simulate(toy.NAME, bots="random", games=2), "nothing for the lab to measure"),
        (lambda: envs.gym_env(toy.NAME), "no learning environment"),
        (lambda: envs.aec_env(toy.NAME), "no learning environment"),
        (lambda: games.artist(toy.NAME), "no pictures"),
    ],
)
def test_what_needs_a_missing_part_is_refused(ask, refusal):
    with pytest.raises(skerry.BadOptions, match=f"^Pebbles has .*{refusal}"):
        ask()


@pytest.mark.parametrize("words", ["play pebbles --seats random,random", "replay game.json"])
def test_the_terminal_refuses_it_before_anything_is_shown(words, tmp_path, monkeypatch, capsys):
    skerry.new_game(toy.NAME).save(tmp_path / "game.json")
    monkeypatch.chdir(tmp_path)
    assert cli.main(words.split()) != 0
    assert capsys.readouterr() == ("", "Error: Pebbles cannot be shown in the terminal\n")
