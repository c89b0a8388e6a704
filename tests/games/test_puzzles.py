"""Every puzzle can be solved on the real engine, cannot be bettered, and is a file of the editor."""

import pytest

from skerry import games
from skerry.core.contracts.puzzle import SOLVER, Grade, in_first_turn
from tests.games.puzzle_solver import PUZZLES, after, best_gain, solving_taps

TRAPS = {
    "survive/dolphin": ("ride J2 I3", "ride I3 J2 r0"),
    "survive/explorer": ("board g0 D10", "drag r0"),
    "survive/shipwright": ("build D1", "pick r1", "pick y0"),
    "survive/wind": ("play wind", "sail J10 K11", "rescue g0", "drag b0"),
    "islet/bouquet": ("place water-flowers -1,0", "place clay-leaves 0,0", "place sand-leaves 1,0"),
    "islet/chain": ("walk 0,0", "lay clay clay clay clay branches branches"),
    "islet/three-eggs": ("walk 1,-1 clay", "lay branches branches branches"),
    "islet/day-and-night": ("toll bag", "walk day:2,-1 water", "lay flowers flowers flowers"),
}
"""How a player who grabs the most, or pays the least, begins each of the harder ones."""

every_puzzle = pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_game_lists_each_of_its_files_once_from_easy_to_hard(game):
    puzzles = games.puzzles(game)
    assert sorted(puzzle.file for puzzle in puzzles) == sorted(puzzles[0].file.parent.glob("*.json"))
    grades = [puzzle.grade for puzzle in puzzles]
    assert grades == sorted(grades, key=list(Grade).index)
    assert set(grades) == set(Grade)


@every_puzzle
def test_the_solution_reaches_the_target_within_the_turn(puzzle):
    match = after(puzzle)
    for move in puzzle.solution:
        assert in_first_turn(match.start, match.state)
        match.play(move)
    assert puzzle.gained(match.start, match.state) == puzzle.target


@every_puzzle
def test_the_solution_can_be_tapped_and_drawn(puzzle):
    match = after(puzzle)
    assert list(solving_taps(puzzle))
    assert games.presenter(match.ruleset.name).plan(match.view(SOLVER), puzzle.solution)


@every_puzzle
def test_nothing_beats_the_target_and_nothing_is_left_to_chance(puzzle):
    assert best_gain(puzzle, after(puzzle)) == puzzle.target


@every_puzzle
def test_doing_nothing_gains_nothing(puzzle):
    match = after(puzzle)
    match.play(*(("end",) if "end" in match.legal_moves() else ("toll bag", "end")))
    assert not in_first_turn(match.start, match.state)
    assert puzzle.gained(match.start, match.state) == 0 < puzzle.target


@pytest.mark.parametrize("name", [name for name, puzzle in PUZZLES.items() if puzzle.grade != Grade.EASY])
def test_the_obvious_try_gains_something_but_falls_short(name):
    puzzle = PUZZLES[name]
    assert 0 < best_gain(puzzle, after(puzzle, *TRAPS[name])) < puzzle.target
