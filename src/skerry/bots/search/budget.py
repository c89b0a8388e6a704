"""How much a search may do."""

from time import perf_counter
from typing import Final

from mypy_extensions import i64

STATES_PER_EFFORT: Final = 20
_FEWEST_SECONDS: Final = 0.02  # Even the shortest search gets these, so that it finds a plan worth having.


class Budget:
    """Seconds, or a number of states to look at. Only the second is repeatable."""

    def __init__(self, seconds: float, states: i64) -> None:
        """The one that is not 0 counts."""
        self.seconds = seconds
        self.states = states
        self.looked_at: i64 = 0
        self.began = perf_counter()

    def used(self) -> float:
        """The share of it that is spent, which may pass 1."""
        if self.states:
            return float(self.looked_at) / float(self.states)
        return (perf_counter() - self.began) / self.seconds

    def out_of_time(self) -> bool:
        """Never, where states are counted: a fixed effort always gives a whole plan."""
        return not self.states and perf_counter() - self.began > max(self.seconds, _FEWEST_SECONDS)


def budget_of(think: float, effort: int | None) -> Budget:
    """A fixed effort if there is one, else `think` seconds from now."""
    return Budget(0.0, effort * STATES_PER_EFFORT) if effort else Budget(think, 0)
