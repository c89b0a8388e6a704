"""What a search needs to be told about a game."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.rng import Rng
from skerry.core.native.state import Moves, SeatIndex, State

STOP: Final = -1
"""Ends each tactic in a list of them. No move is negative."""


class Strategy:
    """A game's know-how. It may keep scratch space, so each search has one of its own."""

    def __init__(self, margin: float, friction: float, sloppiness: float) -> None:
        """All three are in the units of `evaluate`."""
        self.margin = margin  # An unfinished plan this far behind the best finished one is given up.
        self.friction = friction  # What a move must gain to be worth making at all.
        self.sloppiness = sloppiness  # How far the novice misjudges a table.

    def list_tactics(self, state: State, out: Moves) -> None:
        """Replace the content of `out` with what is worth trying: at least one tactic.

        A tactic is one or more of the actor's moves, each legal after the last, and then STOP.
        """
        raise NotImplementedError

    def shortlist_length(self, state: State) -> i64:
        """Unless it is 0, a search tries only the first tactic, and so many of the best of the rest."""
        return 0

    def tactic_key(self, state: State, tactics: Moves, start: i64) -> i64:
        """For the shortlist: tactics with the same key are taken to gain the same, in whatever state."""
        raise NotImplementedError

    def evaluate(self, state: State, seat: SeatIndex) -> float:
        """How good any state is for a seat, in mid-turn and when the game is over too."""
        raise NotImplementedError

    def estimate(self, state: State, score: float) -> float:
        """What a score from this state means to a player: points, a chance of winning, a tier."""
        return score

    def expected_returns(self, state: State) -> list[float]:
        """The total reward that each seat can expect in the environments. The game is not over."""
        return [self.estimate(state, self.evaluate(state, seat)) for seat in range(state.players)]

    def fingerprint(self, state: State, score: float) -> i64:
        """Within one search, states with the same fingerprint are taken for the same."""
        return int(score * 1e7)

    def lookahead(self, state: State) -> i64:
        """For how many turns, this one included, the best plans from here are played out. May be 0."""
        return 0

    def redeal(self, state: State, seat: SeatIndex, rng: Rng) -> None:
        """Deal afresh, in place, whatever the seat does not know."""
