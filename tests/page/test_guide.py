"""A plan is walked a step at a time, and only a step that still leads to its end is ever offered."""

import asyncio
import pickle

import pytest

from skerry import games
from skerry.bots.following import Plan, Whereabouts
from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Field
from skerry.core.language import Voice, speaking
from skerry.page import coaching
from skerry.page.guide import MOST_MOVES, guidance, guide_through, read_plan, walkable
from skerry.rooms.jobs import Lane
from tests.bots.plans import plans, undealt
from tests.bots.test_bots import MODES
from tests.games.islet import positions as islet
from tests.games.survive.positions import aboard, position

LAND = dict.fromkeys(["F3", "F4", "F5"], "forest")
PARTY = position(
    {"y0": "F5", "r0": "F5", "g0": "F5", "b0": aboard("D2"), "b1": "F3", "b2": "F3"}, tiles=LAND, boats=["D2"]
)
PLAN = ["walk y0 F4", "drag g0", "drag r0", "sail D2 D1", "sail D1 C1", "end"]


class Walk:
    def __init__(self, match, moves):
        self.match, self.since = match, len(match.steps)
        self.plan = walkable(match.view(match.to_move), moves)

    def after(self, *moves):
        self.match.play(*moves)
        with speaking(Voice(notation=False)):
            return guidance(
                read_plan(Field(self.plan, "", IllegalMove)), Whereabouts.of(self.match, self.since)
            )

    def tap_through(self, taps):
        """The moves that these taps play."""
        view = self.match.view(self.match.to_move)
        asked = games.presenter(view["game"]).prompt(view, taps[:-1])
        assert list(asked.taps) == taps[:-1]
        return next(choice.moves for choice in asked.choices if choice.tap == taps[-1])


def walk(moves=PLAN, start=PARTY):
    return Walk(games.match_from_position(start, seed="1"), moves)


def test_a_step_comes_with_its_own_marks_and_taps_and_with_what_is_left():
    told = walk().after()
    assert told["step"]["taps"] == ["hex:F5", "pawn:y0", "hex:F4", "everyone"]
    assert [mark.key for mark in told["step"]["marks"]] == ["goal:0", "way:0"]
    assert len(told["step"]["icons"]) == 3
    assert (told["steps_after"], told["rest"]["moves"]) == (2, tuple(PLAN))


@pytest.mark.parametrize(
    ("played", "step"),
    [
        (PLAN[:3], ("sail D2 D1", "sail D1 C1")),
        (["walk y0 F4"], ("drag g0", "drag r0")),
        (["walk y0 F4", "drag r0"], ("drag g0",)),
        ([*PLAN[:3], "sail D2 C2", "sail C2 C1"], ("end",)),
    ],
)
def test_a_step_may_be_made_in_part_in_another_order_or_by_another_way(played, step):
    assert walk().after(*played)["step"]["moves"] == step


def test_another_move_leaves_the_plan_and_an_undo_returns_to_it():
    walked = walk()
    assert walked.after(*PLAN[:3], "sail D2 E2") == {"status": "astray"}
    walked.match.undo()
    assert walked.after()["steps_after"] == 1
    walked.match.rewind(0)
    assert walked.after()["steps_after"] == 2


def test_a_plan_is_not_offered_on_a_table_where_it_is_only_legal():
    match = games.match_from_position(PARTY, seed="1")
    match.play("walk b1 F4")
    walked = Walk(match, ["sail D2 D1", "end"])
    match.undo()
    assert walked.after() == {"status": "astray"}
    assert walked.after("walk b1 F4")["status"] == "following"


def test_a_plan_ends_with_its_turn_or_with_what_it_turns_over():
    assert walk(["sail D2 D1", "flip y0"]).after("sail D2 D1", "flip y0") == {"status": "revealed"}
    assert walk().after("flip y0") == {"status": "over"}
    solo = walk(["toll bag", "end"], islet.solo())
    assert solo.after("toll bag", "end") == {"status": "over"}


def test_of_two_pawns_that_look_alike_the_plan_moves_the_one_that_a_tap_would():
    moves = walk(["walk b2 F4", "walk b2 F5", "flip b1"]).plan["moves"]
    assert moves == ("walk b1 F4", "walk b1 F5", "flip b2")


def test_a_hint_has_a_nudge_with_a_wide_ring_and_then_its_steps():
    start = position({"b0": {"at": "C1", "value": 6}}, turn=100)
    hint = coaching.hint(games.match_from_position(start).view(0))
    assert "mark-region" in hint["nudge"]["marks"][0].svg
    assert tuple(move for step in hint["steps"] for move in step["moves"]) == hint["moves"]


def tap_to_the_end(view, moves):
    walked = Walk(undealt(view), moves)
    told = walked.after()
    while told["status"] == "following":
        assert told["step"]["taps"], told["step"]["moves"]
        told = walked.after(*walked.tap_through(told["step"]["taps"]))
    assert walked.match.view(view["seat"]) == undealt(view, walked.plan["moves"]).view(view["seat"])


@pytest.mark.parametrize("mode", MODES)
def test_the_taps_that_are_pointed_at_play_any_plan_of_the_coach_to_its_end(mode):
    for view, moves, _reckless in plans(mode)[:15]:
        tap_to_the_end(view, moves)


@pytest.mark.parametrize("game", games.having("puzzles"))
def test_they_play_the_solution_of_every_puzzle_too(game):
    for puzzle in games.puzzles(game):
        tap_to_the_end(games.match_from_position(puzzle.position(), manual=True).view(0), puzzle.solution)


@pytest.mark.parametrize(("moves", "lanes"), [(PLAN, []), (["end"] * MOST_MOVES, [Lane.FILE])])
def test_a_long_plan_is_followed_off_the_event_loop(moves, lanes):
    used = []

    class Jobs:
        async def run(self, lane, function, *arguments):
            used.append(lane)
            return function(*pickle.loads(pickle.dumps(arguments)))

    told = asyncio.run(guide_through(Jobs(), Plan(tuple(moves), "elsewhere"), walk().match, since=0))
    assert (told, used) == ({"status": "astray"}, lanes)
