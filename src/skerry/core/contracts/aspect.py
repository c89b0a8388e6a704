"""What a review counts, to say how some plans from one table differ."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Aspect:
    """Something that a player can count on the table. Each sequence has an item for each plan."""

    label: str
    amounts: Sequence[int]
    worth: float = 0
    """Roughly what one more is worth, or below 0 what it costs. It only picks what is said first."""
    more: Callable[[int], str] = str
    """What a plan with that many more does, such as `saves 9 points more`. It is needed with a `worth`."""
    texts: Sequence[str] = ()
    """The amounts as they are shown, where the number is not enough."""
    places: Sequence[Sequence[str]] = ()
    """Where on the board the things counted are, by the names that positions use."""

    @property
    def shown(self) -> Sequence[str]:
        return self.texts or [str(amount) for amount in self.amounts]
