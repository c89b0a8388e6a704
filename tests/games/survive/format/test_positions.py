import re

import pytest

import skerry
from tests.games.survive.positions import aboard, position, table


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (position({"b0": "Z9"}), "pawns.b0.at: expected a hex of the board, saved or dead"),
        (position({"b0": {}}), "pawns.b0.at: this is missing"),
        (position({"x0": "F3"}), "pawns: expected a pawn"),
        (position({"b0": aboard("E2")}), "pawns.b0.aboard: there is no boat"),
        (position({f"b{n}": aboard("E2") for n in range(4)}, boats=["E2"]), "only three seats"),
        (
            position({n: {"at": "saved", "value": 6} for n in ("b0", "b1")}),
            "pawns.b1.value: a colour has only 1",
        ),
        (
            position({"b0": {"at": "saved", "value": 7}}),
            "pawns.b0.value: expected a whole number from 1 to 6",
        ),
        (position({}, boats=["E2", "E2"]), "boats[1]: E2 can hold only one boat"),
        (position({}, sharks=["J7"]), "sharks[0]: J7 is a tile"),
        (position({"b0": "E2"}, sharks=["E2"]), "the creature at E2 would already have struck"),
        (position({}, whirlpools=["E2"], dolphins=["D1"]), "D1, which is in a whirlpool's zone"),
        (
            position({}, backs={"beach": {"wind": 1}}),
            "backs.mountain: there are fewer backs (0) than tiles (1)",
        ),
        (position({}, backs={"mountain": {"shark": 5, "wind": 5}}), "there are 10 backs, but the box has 8"),
        (position({}, hands=[["shark"]]), "hands[0][0]: expected dolphin"),
        (position({}, hands=[[], []]), "hands: 2 entries are too many"),
        (position({}, turn=101), "turn: expected a whole number from 1 to 100"),
        (position({}, boats_to_place=7), "boats_to_place: there is no room"),
        (position({}, options={"hunters": "some"}), "options.hunters: expected nearest or all"),
        (position({}, krakens=[]), 'not "krakens"'),
        (table({}, ["end"]).position(), "pending: a game cannot start in the middle of a turn"),
    ],
)
def test_a_senseless_position_is_refused_by_its_field(wrong, message):
    with pytest.raises(skerry.BadPosition, match=re.escape(message)):
        skerry.from_position(wrong)


def test_letter_case_does_not_matter():
    typed = {"Game": "Survive", "TILES": {"j7": "Mountain"}, "pawns": {"Y9": {"At": "j7"}}}
    assert skerry.from_position(typed).position() == table({}).position()


def test_a_house_rule_is_written_only_when_it_is_used():
    assert "actions" not in skerry.new_game("survive", actions=3).position()["options"]
    written = skerry.new_game("survive", actions=4, serpents=1).position()
    assert (written["options"]["actions"], written["serpents"]) == (4, ["G6"])


def test_house_rules_change_how_many_actions_a_turn_has():
    game = table({"b0": "A1"}, ["swim b0 A2"], options={"actions": 1, "extra_actions": 0})
    assert game.legal_moves() == ["end"]
