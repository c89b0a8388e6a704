"""What a review says of one stretch: a mistake, or a good turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from skerry.bots.review.contrast import Contrast, Plan
from skerry.core.io.fields import Json
from skerry.core.language import _

PLAYED, OTHER = 0, 1
"""The plans of a remark's contrast."""


@dataclass(frozen=True, slots=True)
class Remark:
    at: int
    """How many steps of the match come before it."""
    turn: int
    midway: bool
    """Whether it begins after something of its turn was rolled, drawn or turned over."""
    good: bool
    played: tuple[str, ...]
    other: tuple[str, ...]
    """The coach's plan, or for a good turn the hasty plan that it beat."""
    amount: str
    """How far apart their estimates are."""

    @property
    def title(self) -> str:
        if self.midway:
            return _("Turn {number}, midway", number=self.turn)
        return _("Turn {number}", number=self.turn)

    @property
    def upshot(self) -> str:
        if self.good:
            return _("It gained {amount} on a hasty plan.", amount=self.amount)
        return _("It cost {amount}.", amount=self.amount)

    @property
    def task(self) -> str:
        """For another try at a mistake."""
        return f"{self.upshot} {_('Can you do better?')}"


def played_plan(moves: Sequence[str]) -> Plan:
    return Plan(_("You played"), _("what you played"), moves)


def coachs_plan(moves: Sequence[str]) -> Plan:
    return Plan(_("The coach's plan"), _("the coach's plan"), moves)


def contrast_of(view: Json, played: Sequence[str], other: Sequence[str], *, good: bool) -> Contrast:
    hasty = Plan(_("A hasty plan"), _("the hasty plan"), other)
    return Contrast(view, [played_plan(played), hasty if good else coachs_plan(other)])


def ranking(*, good: bool) -> tuple[int, int]:
    """The better of a remark's plans, and the worse."""
    return (PLAYED, OTHER) if good else (OTHER, PLAYED)
