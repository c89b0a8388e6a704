"""Searches a puzzle's turn: move by move for all that it can gain, and tap by tap for its solution."""

from collections import deque

from skerry import games
from skerry.core.contracts.puzzle import SOLVER, in_first_turn
from skerry.core.native.search_support import KeyWriter
from skerry.core.native.state import CHANCE, moves_of

MOST_TAPS = 5
PUZZLES = {f"{game}/{puzzle.key}": puzzle for game in games.NAMES for puzzle in games.puzzles(game)}


def after(puzzle, *moves):
    match = games.match_from_position(puzzle.position(), manual=True)
    match.play(*moves)
    return match


def best_gain(puzzle, match):
    """The most that any way of playing on can gain. It fails if anything but `end` leads to chance."""
    ruleset, start = match.ruleset, match.start
    end = ruleset.read_move(start, ["end"])
    best, seen, waiting = 0, set(), [match.state]
    while waiting:
        state = waiting.pop()
        best = max(best, puzzle.gained(start, state))
        if not in_first_turn(start, state):
            assert state.actor() != CHANCE, ruleset.question(state)
            continue
        moves = [move for move in moves_of(state).listed() if move != end]
        if moves and (key := _key_of(ruleset, state)) not in seen:
            seen.add(key)
            for move in moves:
                waiting.append(state.copy())
                waiting[-1].apply(move)
    return best


def _key_of(ruleset, state):
    writer = KeyWriter()
    ruleset.searching.support.write_key(state, writer)
    return writer.written()


def solving_taps(puzzle):
    """The taps that follow the solution, as far as the target."""
    match = after(puzzle)
    model = after(puzzle, *puzzle.solution)
    ahead = [model.ruleset.view(state, SOLVER) for _step, state in model.history()]
    while puzzle.gained(match.start, match.state) < puzzle.target:
        taps, match = _taps_towards(match, ahead)
        ahead = ahead[ahead.index(match.view(SOLVER)) + 1 :]
        yield from taps


def _taps_towards(match, views):
    """The fewest taps that lead to one of those views, and the match then."""
    presenter, view = games.presenter(match.ruleset.name), match.view(SOLVER)
    waiting = deque([()])
    while waiting:
        taps = waiting.popleft()
        for choice in presenter.prompt(view, taps).choices:
            if choice.moves:
                tried = match.copy()
                tried.play(*choice.moves)
                while tried.to_move == SOLVER and (due := presenter.forced(tried.view(SOLVER))):
                    tried.play(due)
                if tried.view(SOLVER) in views:
                    return (*taps, choice.tap), tried
            elif len(taps) < MOST_TAPS:
                waiting.append((*taps, choice.tap))
    raise AssertionError(f"no taps follow the solution after {[step.entry for step in match.steps]}")
