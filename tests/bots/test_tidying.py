"""A plan has no pointless step."""

from itertools import combinations

import pytest

from skerry import games
from skerry.bots.plans import steps_of
from skerry.bots.tidying import tidied
from skerry.core.errors import IllegalMove
from tests.bots.plans import plans, undealt
from tests.bots.test_bots import MODES
from tests.games.islet import positions as islet
from tests.games.survive.positions import aboard, position

LAND = dict.fromkeys(["F3", "F4", "F5"], "forest")
AFLOAT = position({"b0": aboard("C2"), "y0": "F5", "r0": "F5"}, tiles=LAND, boats=["C2"], hands=[["wind"]])
RESCUE = "sail C2 C1; rescue b0; end"
ONE_PATCH = islet.position(
    islet.row(*["water-leaves"] * 3, "sand-leaves"), islet.seat(cards={"water": 3, "sand": 1, "leaves": 3})
)
EGG = "walk 2,0 water; lay leaves leaves leaves; secure water; end"


@pytest.mark.parametrize(
    ("start", "plan", "tidy"),
    [
        (AFLOAT, RESCUE, RESCUE),
        (AFLOAT, "walk y0 F4; walk y0 F5; " + RESCUE, RESCUE),
        (AFLOAT, "walk y0 F4; drag r0; sail C2 C1; walk y0 F5; drag r0; rescue b0; end", RESCUE),
        (AFLOAT, "sail C2 D1; sail D1 C1; rescue b0; end", RESCUE),
        (AFLOAT, "play wind; " + RESCUE, RESCUE),
        (ONE_PATCH, "walk 0,0 water; walk 1,0; " + EGG.replace(" water;", ";", 1), EGG),
        (ONE_PATCH, "walk 2,0 water; walk 3,0 sand; " + EGG, EGG),
    ],
)
def test_a_pointless_step_is_taken_out(start, plan, tidy):
    view = games.match_from_position(start, manual=True).view(0)
    assert "; ".join(tidied(view, plan.split("; "))) == tidy


def test_two_parts_of_one_journey_become_one_step():
    start = position(
        {"b0": aboard("C3") | {"value": 6}, "g0": {"at": "K1", "value": 6}}, boats=["C3"], turn=100
    )
    view = games.match_from_position(start, manual=True).view(0)
    plan = tidied(view, ["sail C3 C2", "rescue g0", "sail C2 C1", "rescue b0", "end"])
    assert plan == ("sail C3 C2", "sail C2 C1", "rescue g0", "rescue b0", "end")


def outcome(view, moves):
    """The table after some moves and what it is judged to be worth, if they are one seat's legal plan."""
    match = undealt(view)
    try:
        for move in moves:
            if match.to_move != view["seat"] or match.state.turn != view["turn"]:
                return None
            match.play(move)
    except IllegalMove:
        return None
    after = match.view(view["seat"])
    extra = after.pop("pending", {}).get("extra_used")
    return (after, extra), games.adviser(view["game"]).strategy(match.state).evaluate(
        match.state, view["seat"]
    )


@pytest.mark.parametrize("mode", MODES)
def test_no_step_of_a_tidied_plan_can_be_left_out_for_the_same_table_or_one_as_good(mode):
    shortened = 0
    for view, hinted, reckless in plans(mode):
        tidy = tidied(view, reckless)
        shortened += len(tidy) < len(reckless)
        assert tidy[-1] == reckless[-1]
        for moves in (hinted, tidy):
            table, worth = outcome(view, moves)
            *steps, last = (step.moves for step in steps_of(view, moves))
            for left_out in (*combinations(range(len(steps)), 1), *combinations(range(len(steps)), 2)):
                kept = [move for at, step in enumerate(steps) if at not in left_out for move in step]
                if without := outcome(view, [*kept, *last]):
                    assert without[0] != table, (moves, left_out)
                    assert len(left_out) == 2 or without[1] != worth, (moves, left_out)
    assert shortened
