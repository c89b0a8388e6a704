import pytest

import skerry
from skerry.bots import coach
from tests.bots.test_bots import at_a_turns_start, with_another_secret
from tests.games.survive.positions import position

PAWNS = {"b0": {"at": "D1", "value": 3}, "g0": {"at": "D1", "value": 6}}
LAST_CHANCE = position(PAWNS, backs={"mountain": {"volcano": 1}})


def test_a_hint_gives_the_plan_what_it_does_and_what_to_expect():
    game = skerry.from_position(LAST_CHANCE | {"options": {"actions": 2, "extra_actions": 0}})
    hint = coach.hint(game.view(0), effort=50)
    assert hint.moves == ("swim b0 C1", "drag g0", "rescue b0", "drag g0", "end")
    assert hint.reason == "Saves 9 points."
    assert hint.estimate.value == pytest.approx(9, abs=1.5)


def test_a_hint_knows_nothing_of_a_rivals_reserve():
    game = at_a_turns_start(45)
    views = [each.view(game.to_move) for each in (game, with_another_secret(game))]
    assert coach.hint(views[0], effort=50) == coach.hint(views[1], effort=50)


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(skerry.IllegalMove, match="only for the seat that has to decide"):
        coach.hint(skerry.new_game("islet").view(1))
