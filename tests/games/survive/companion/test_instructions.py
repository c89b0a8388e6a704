"""What Survive's companion tells the real table, and what it asks of it."""

import random
import re
from collections import Counter

import pytest

from skerry import games
from skerry.core.contracts.companion import THROW, Entered
from tests.games.editor_taps import on_the_page
from tests.games.survive.positions import aboard, position

REFEREE = games.companion("survive").referee
FIGURES = {
    "boats": "boat",
    "sharks": "shark",
    "whales": "whale",
    "squids": "squid",
    "whirlpools": "whirlpool",
}
WORTH = [1, 1, 1, 2, 2, 3, 3, 4, 5, 6]


def enter(match, *moves):
    entries = [Entered(step.entry, match.facts(step, 0)) for step in match.play(*moves)]
    with on_the_page():
        return REFEREE.instructions(match.view(0), entries)


def asked(match, taps=()):
    with on_the_page():
        return REFEREE.prompt(match.view(0), taps)


def answer(match, choose):
    """Tap until there is something to enter. Gives the questions, and the moves."""
    questions, taps = [], ()
    while True:
        prompt = asked(match, taps)
        questions.append(prompt.question)
        choice = choose([each for each in prompt.choices if each.tap != THROW])
        if choice.moves:
            return questions, choice.moves
        taps = (*prompt.taps, choice.tap)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"sinking": "random", "hunters": "all", "players": 3, "boats": 4},
        {"squid": "blind", "boats": 8, "build_cost": 2},
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_all_that_the_island_does_in_a_game_is_ordered_and_no_id_is_spoken(seed, options):
    match, rng, said = games.new_match("survive", options, seed, manual=True), random.Random(seed), []
    while not match.over:
        before, chance = match.view(0), match.to_move is None
        questions, moves = answer(match, rng.choice) if chance else ([], [rng.choice(match.legal_moves())])
        instructions = enter(match, *moves)
        after, chores = (
            match.view(0),
            " ".join(instruction.text for instruction in instructions if instruction.chore),
        )
        dead = [sum(pawn["at"] == "dead" for pawn in view["pawns"].values()) for view in (before, after)]
        assert ("to the dead" in chores) == (dead[1] > dead[0])
        for key, name in FIGURES.items() if chance else ():
            assert f"Put a {name} " in chores or len(after[key]) <= len(before[key])
            assert f"Take the {name} " in chores or len(after[key]) >= len(before[key])
        said += [*questions, *(f"{instruction.text} {instruction.why}" for instruction in instructions)]
    assert not re.findall(r"\b(?:[bgry]\d|[A-M]\d+)\b", " ".join(said))


def test_a_hunt_is_ordered_step_by_step_with_its_reasons():
    table = position({"b0": aboard("C5")}, boats=["C5"], whales=["C4"], tiles={"F3": "beach", "F5": "beach"})
    match = games.match_from_position(table, manual=True)
    enter(match, "end", "roll 1", "sink F3", "back wind")
    instructions = enter(match, next(move for move in match.chances() if move.endswith("whale")))
    assert [(instruction.text, instruction.why) for instruction in instructions if instruction.chore] == [
        ("Move the whale 1 hex, along the arrow.", "It heads for the nearest boat."),
        (
            "Take the boat off the marked hex.",
            "A whale destroys the boat in its hex. Any crew stay there, swimming.",
        ),
    ]


def at_the_count(saved):
    """All forty pawns are face down: those are saved, and the rest are dead or about to be."""
    pawns = {f"{colour}{number}": "dead" for colour in "bgry" for number in range(10)}
    table = position(pawns | dict.fromkeys(saved, "saved"), turn=100)
    match = games.match_from_position(table, manual=True)
    while not any(move.startswith("value") for move in match.chances()):
        match.play("end" if "end" in match.legal_moves() else [*match.legal_moves(), *match.chances()][0])
    return match


def test_the_count_asks_only_for_the_saved():
    match, values, questions = at_the_count(["b3", "b7", "r0"]), iter([6, 1, 4]), []

    def choose(choices):
        wanted = f"outcome:{next(values)}"
        return next(choice for choice in choices if choice.tap == wanted)

    while not match.over:
        more, moves = answer(match, choose)
        questions += more
        match.play(*moves)
    assert [question.split(",")[0] for question in questions] == ["Blue sailor"] * 2 + ["Red specialist"]
    pawns = match.view(0)["pawns"]
    assert sorted(pawn["value"] for pawn in pawns.values() if pawn["at"] == "saved") == [1, 4, 6]
    assert Counter(pawn["value"] for pawn in pawns.values()) == Counter(WORTH * 4)


def test_a_value_is_offered_only_while_one_is_left_and_can_be_taken_back():
    match = at_the_count(["b3", "b7", "b8"])
    after_a_six = asked(match, ["outcome:6"])
    assert "outcome:6" not in [choice.tap for choice in after_a_six.choices]
    assert asked(match, [*after_a_six.taps, "take-back"]) == asked(match)


def test_with_nobody_saved_nothing_is_asked():
    match = at_the_count([])
    (only,) = asked(match).choices
    match.play(*only.moves)
    assert match.over
