"""Options and seeds, from Python and as typed."""

import re

import numpy as np
import pytest

import skerry
from skerry import BadOptions, games
from skerry.core.game import match_of
from skerry.core.options import typed_options


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("chess", {}, 'game: expected survive or islet, not "chess"'),
        (None, {}, "game: expected survive or islet, not null"),
        ("survive", {"players": 7}, "options.players: expected a whole number from 1 to 6, not 7"),
        ("survive", {"players": True}, "options.players: expected a whole number from 1 to 6, not true"),
        ("survive", {"boats": 1.5}, "options.boats: expected a whole number from 0 to 8, not 1.5"),
        ("survive", {"boats": 10**100}, "not a huge number"),
        ("survive", {"hunters": "\x1b[2J"}, 'options.hunters: expected nearest or all, not "?[2J"'),
        ("survive", {"sharks": 2}, 'not "sharks"'),
        ("islet", {"chaining": "no"}, 'options.chaining: expected true or false, not "no"'),
        ("islet", {"players": 2, "Players": 3}, '"Players" is given twice'),
        ("islet", {"players": 2, "easy": True}, "easy"),
    ],
)
def test_a_bad_option_is_named(game, options, message):
    with pytest.raises(BadOptions, match=re.escape(message)):
        skerry.new_game(game, **options)


def test_names_are_read_in_any_letter_case():
    game = skerry.new_game(" Survive", seed=1, Hunters="ALL")
    assert game.position() == skerry.new_game("survive", seed=1, hunters="all").position()


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        (["players=3", "chaining=false"], {"players": 3, "chaining": False}),
        (["PLAYERS = 1", "easy=Sí"], {"players": 1, "easy": True}),
        (["chaining=0"], {"chaining": False}),
    ],
)
def test_typed_options(settings, options):
    assert typed_options(games.ruleset("islet").options, settings) == options


def test_a_typed_option_needs_a_value():
    with pytest.raises(BadOptions, match="NAME=VALUE"):
        typed_options(games.ruleset("islet").options, ["easy"])


@pytest.mark.parametrize("name", games.NAMES)
class TestSeeds:
    def test_a_seed_may_be_text(self, name):
        assert skerry.new_game(name, seed=" 007").position() == skerry.new_game(name, seed=7).position()

    def test_every_bit_and_the_sign_count(self, name):
        seeds = [1, -1, 1 + 2**32, 1 + 2**64, 1 + 2**127]
        assert len({str(skerry.new_game(name, seed=seed).position()) for seed in seeds}) == len(seeds)

    def test_the_default_seed_is_fresh_and_has_128_bits(self, name):
        seeds = {int(match_of(skerry.new_game(name)).seed) for _ in range(40)}
        assert len(seeds) == 40
        assert max(seeds).bit_length() == 128

    @pytest.mark.parametrize("seed", ["seven", "", "1e3", 1.0, True, [1], 10**80, "9" * 81], ids=repr)
    def test_a_bad_seed_is_refused(self, name, seed):
        with pytest.raises(BadOptions, match="seed: expected a whole number"):
            skerry.new_game(name, seed=seed)


def test_numpys_numbers_and_booleans_are_options_too():
    game = skerry.new_game("islet", seed=np.int64(3), players=np.int8(1), easy=np.True_, chaining=np.False_)
    assert (
        game.position() == skerry.new_game("islet", seed=3, players=1, easy=True, chaining=False).position()
    )
    with pytest.raises(BadOptions, match="players: expected a whole number from 1 to 4, not a list"):
        skerry.new_game("islet", players=np.arange(2))
