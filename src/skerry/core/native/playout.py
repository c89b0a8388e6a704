"""Whole games of uniformly random decisions."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.rng import Rng
from skerry.core.native.state import CHANCE, NOBODY, Dealer, Moves, State

MAX_TURN_MOVES: Final = 500
"""Free walks can repeat for ever, so runners stop a game whose turn passes this many moves."""


def play_at_random(state: State, dealer: Dealer, rng: Rng, moves: Moves, played: list[int] | None) -> i64:
    """Play until the game ends or a turn overruns, and count the moves, outcomes included.

    `moves` is scratch space. The moves are added to `played`, if it is a list.
    """
    count: i64 = 0
    turn, turn_began = state.turn, count
    actor = state.actor()
    while actor != NOBODY and count - turn_began <= MAX_TURN_MOVES:
        state.list_moves(moves)
        move = dealer.outcome(state, moves) if actor == CHANCE else moves.any_move(rng)
        state.apply(move)
        if played is not None:
            played.append(move)
        count += 1
        if state.turn != turn:
            turn, turn_began = state.turn, count
        actor = state.actor()
    return count
