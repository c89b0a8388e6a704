"""A plan in steps, and the nudge that comes before it."""

import re

import pytest

from skerry import games
from skerry.bots.plans import nudge_for, steps_of
from skerry.core.language import Voice, speaking
from tests.bots.plans import plans, undealt
from tests.bots.test_bots import MODES
from tests.games.islet import positions as islet
from tests.games.survive.positions import aboard, position

PAGE = Voice(notation=False)
NOTATION = re.compile(r"\b[bgry]\d\b|\b[A-M]\d+\b|-?\d+,-?\d+")
LAND = dict.fromkeys(["F3", "F4", "F5"], "forest")


def view_of(start):
    return games.match_from_position(start, manual=True).view(0)


def told(start, moves, voice=PAGE):
    with speaking(voice):
        return [(step.text, step.cost) for step in steps_of(view_of(start), moves.split("; "))]


def test_a_step_says_who_leads_who_comes_along_and_what_it_costs():
    start = position({"y0": {"at": "F5", "value": 2}, "r0": "F5"}, tiles=LAND, boats=["F2"], hands=[["wind"]])
    moves = (
        "walk y0 F4; drag r0; walk y0 F3; drag r0; board y0 F2; play wind; sail F2 E2; sail E2 D2; flip r0"
    )
    assert told(start, moves) == [
        (
            "Walk the yellow porter (worth\xa02) to the marked tile. Bring the red specialist along.",
            "2 actions.",
        ),
        ("Put the yellow porter (worth\xa02) aboard the marked boat.", "1 action."),
        ("Play the tile “Wind”.", "Free."),
        ("Sail the boat to the marked hex.", "Free."),
        ("Turn over the red specialist.", "1 extra action: power +1."),
    ]
    assert told(start, moves, Voice())[0][0] == "Walk y0 to F3. Bring r0 along."
    assert told(start, moves, Voice("es", notation=False))[1] == (
        "Sube al porteador amarillo (vale\xa02) al barco marcado.",
        "1 acción.",
    )


def test_a_journey_is_cut_where_its_company_changes():
    start = position({"y0": "F5", "r0": "F5"}, tiles=LAND)
    steps = steps_of(view_of(start), ["walk y0 F4", "drag r0", "walk y0 F3", "end"])
    assert [step.moves for step in steps] == [("walk y0 F4", "drag r0"), ("walk y0 F3",), ("end",)]


def test_a_step_names_its_victims():
    start = position({"b0": aboard("F2")}, boats=["F2"], serpents=["E2"])
    assert told(start, "sail F2 E2")[0][1].startswith("1 action. The sea serpent will kill a blue sailor.")


def test_a_step_of_islet_says_what_is_paid_and_what_is_earned():
    start = islet.position(None, islet.seat(reserve=["clay-leaves"], cards={"water": 1, "leaves": 3}))
    assert told(start, "walk 0,0 water; lay leaves leaves leaves; secure clay; end") == [
        (
            "Walk your bird to the marked tile, and lay an egg there.",
            "Pay 1 water card to get there, and 3 leaves cards for the egg.",
        ),
        ("Secure a clay card.", ""),
        ("End the turn.", ""),
    ]
    assert told(start, "place clay-leaves 1,0", Voice()) == [
        ("Put your clay-leaves tile in the sea, at 1,0.", "It earns 1 clay card.")
    ]


def test_a_nudge_names_the_weightiest_thing_that_its_plan_does():
    view = view_of(position({"y0": "F5", "b0": "C1"}, tiles=LAND))
    assert nudge_for(view, ["walk y0 F4", "rescue b0", "end"]) == (
        "Somebody can reach safety. Look around C1.",
        "C1",
    )


@pytest.mark.parametrize("mode", MODES)
def test_any_plan_falls_into_steps_that_each_have_words(mode):
    for view, *both in plans(mode):
        for moves in both:
            with speaking(PAGE):
                steps, nudge = steps_of(view, moves), nudge_for(view, moves)
            assert tuple(move for step in steps for move in step.moves) == moves
            assert not any(step.reveals for step in steps[:-1])
            for text in (nudge.text, *(step.text for step in steps)):
                assert re.fullmatch(r"[A-Z].+[.?]", text)
                assert not NOTATION.search(text)
            done = len(moves) - len(steps[-1].moves)
            assert steps[-1].view == undealt(view, moves[:done]).view(view["seat"])


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode.startswith("survive")])
def test_in_the_terminal_a_step_names_every_pawn_that_it_moves(mode):
    for view, *both in plans(mode):
        for step in (step for moves in both for step in steps_of(view, moves)):
            assert set(re.findall(r"\b[bgry]\d\b", " ".join(step.moves))) <= set(NOTATION.findall(step.text))
