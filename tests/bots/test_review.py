import pytest

import skerry
from skerry.bots import review as coach
from skerry.core.game import match_of
from tests.bots.test_bots import played
from tests.games.survive.positions import position

PAWNS = {"b0": {"at": "D1", "value": 3}, "g0": {"at": "D1", "value": 6}}
LAST_CHANCE = position(PAWNS, backs={"mountain": {"volcano": 1}})


def test_a_review_finds_the_turn_that_threw_the_game_away():
    game = skerry.from_position(LAST_CHANCE, manual=True)
    for move in ["end", "roll 1", "sink J7", "back volcano", "value y9 1"]:
        game.play(move)
    review = coach.review(match_of(game), 0, effort=50)
    mistake = review.mistakes[0]
    assert (mistake.at, mistake.played, review.final) == (0, ("end",), 0)
    assert mistake.cost > 4
    assert "rescue b0" in mistake.better.moves


def test_a_review_puts_decisions_down_to_choices_and_the_die_down_to_luck():
    """Two plans, each with the worst throw and the best. The rescue saves two pawns, worth about 3 each."""
    start = position({"b0": {"at": "D1"}, "g0": {"at": "D1"}}, backs={"mountain": {"volcano": 1}})

    def reviewed(*moves):
        game = skerry.from_position(start | {"options": {"actions": 2, "extra_actions": 0}}, manual=True)
        match_of(game).play(*moves)
        return coach.review(match_of(game), 0, effort=50)

    rescue = ("swim b0 C1", "drag g0", "rescue b0", "drag g0", "end")
    for plan, least, most in [(rescue, 0, 0), (("end",), 3, 6)]:
        unlucky, lucky = reviewed(*plan, "roll 1"), reviewed(*plan, "roll D")
        assert unlucky.choices == lucky.choices
        assert least <= -lucky.choices <= most
        assert -2 < unlucky.luck < 0 < lucky.luck < 2


@pytest.mark.parametrize("mode", ["survive", "islet-2", "islet-solo"])
def test_no_choice_beats_the_best_plan_and_each_mistake_has_a_better_one_that_plays(mode):
    match = match_of(played(mode, "novice"))
    review = coach.review(match, 0, effort=2)
    assert all(turn.choices * (review.scale.best - review.scale.worst) <= 0 for turn in review.turns)
    assert len(review.mistakes) == 3
    for mistake in review.mistakes:
        branch = match.copy()
        branch.state, branch.steps = match.state_at(mistake.at), match.steps[: mistake.at]
        assert branch.play(*mistake.better.moves)
