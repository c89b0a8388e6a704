"""S35 and S36 beyond the rule cases: the dealer, positions, and what players are told."""

from collections import Counter

import pytest

import skerry
from skerry import games
from skerry.core.native.state import moves_of
from skerry.games.survive.companion.outcomes import prompt
from skerry.games.survive.page.explanations import explain
from tests.games.survive.positions import aboard, position, table

CREWS = {
    **{f"b{number}": aboard("C3") for number in range(3)},
    **{f"g{number}": aboard("C8") for number in range(3)},
}
SQUIDS = {
    "options": {"squid": "blind", "hunters": "all"},
    "boats": ["C3", "C8"],
    "squids": ["C3", "C8"],
    "tiles": {"F3": "beach"},
    "backs": {"beach": {"wind": 1}, "mountain": {"shark": 1}},
}
STRIKE = ["end", "roll 1", "sink F3", "back wind", "creature squid"]


def test_a_position_lists_them_only_where_they_differ():
    used = {"flips": "tiles", "squid": "blind", "powers": "none", "build_cost": 12}
    usual = {"flips": "anywhere", "squid": "players", "powers": "bgry", "build_cost": 6}
    plain = skerry.new_game("survive", seed=1).position()
    assert not plain["options"].keys() & used.keys()
    assert skerry.new_game("survive", seed=1, **usual).position() == plain
    assert skerry.new_game("survive", seed=1, **used).position() == plain | {
        "options": plain["options"] | used
    }


@pytest.mark.parametrize("powers", ["", "gb", "bb", "bgx", 3, None])
def test_powers_are_letters_in_order(powers):
    with pytest.raises(skerry.BadOptions, match="powers: expected letters in the order bgry, or none"):
        skerry.new_game("survive", powers=powers)


def test_each_blind_squid_has_a_draw_of_its_own():
    ruleset = games.ruleset("survive")
    struck = ruleset.sample_state(table(CREWS, STRIKE, **SQUIDS).view(0), None)
    drawn = Counter()
    for seed in range(270):
        state = struck.copy()
        dealer, victims = ruleset.dealer(state, str(seed)), []
        for _squid in range(2):
            move = dealer.outcome(state, moves_of(state))
            victims.append(ruleset.write_move(state, move))
            state.apply(move)
        drawn[tuple(victims)] += 1
    assert len(drawn) == 9
    assert all(15 <= times <= 45 for times in drawn.values())


def test_the_companion_asks_whom_a_blind_squid_took():
    game = table(CREWS, STRIKE, **SQUIDS)
    asked = prompt(game.view(0), [])
    assert "without looking" in asked.question
    assert [move for choice in asked.choices for move in choice.moves] == ["pick b0", "pick b1", "pick b2"]
    with pytest.raises(skerry.IllegalMove, match="g0 is not in the boat that the squid has reached"):
        game.play("pick g0")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["swim b0 F1", "swim b0 F2"], "b0 has already swum this turn: in this game its colour has no power"),
        (["walk g0 F5"], "only to an adjacent hex: in this game its colour has no power"),
        (["walk r0 F3"], "red has no power, so nobody can climb back"),
        (["build F4"], "add up to exactly 9"),
    ],
)
def test_a_refusal_names_the_house_rule(moves, reason):
    pawns = {"b0": "F2", "r0": "F2", "g0": "F3", "r1": "F4"}
    tiles = {"F3": "beach", "F4": "forest", "F5": "beach"}
    game = table(pawns, moves[:-1], tiles=tiles, options={"powers": "y", "build_cost": 9})
    with pytest.raises(skerry.IllegalMove, match=reason):
        game.play(moves[-1])


def test_explanations_follow_the_options():
    start = position({"b0": "F2", "r0": "F1"}, squids=["A1"], options={"powers": "b", "squid": "blind"})
    view = skerry.from_position(start).view(0)
    assert "swims as often" in explain(view, "hex:F2")
    assert "no power" in explain(view, "hex:F1")
    assert "still needs a red" in explain(view, "pawn:r0")
    assert "by chance" in explain(view, "hex:A1")
