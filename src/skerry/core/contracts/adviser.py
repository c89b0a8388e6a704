"""What the bots and the coach need from a game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from skerry.core.contracts.aspect import Aspect
from skerry.core.contracts.ruleset import S
from skerry.core.facts import Fact
from skerry.core.language import _, all_of, capitalised
from skerry.core.native.strategy import Strategy


def sentence_of(clauses: Sequence[str]) -> str:
    """Such as `Saves 9 points and launches a boat.`, or nothing."""
    return f"{capitalised(all_of(clauses))}." if clauses else ""


@dataclass(frozen=True, slots=True)
class Scale:
    """What a game's estimates measure."""

    label: str
    worst: float
    best: float
    noise: float
    """Two plans nearer than this cannot be told apart. scripts/studies/review_noise.py measures it."""
    chance: bool = False
    """Whether they are chances, to be shown as percentages."""
    worst_name: str = ""
    """A word for the worst figure, if as a number it would mean nothing to a player."""

    def rounded(self, estimate: float) -> float:
        """To what its fine figure shows."""
        return round(estimate, 2 if self.chance else 1)

    def figure(self, estimate: float, *, fine: bool = False) -> str:
        """As a bare number, such as `72`, or `71.6` if it is to be fine."""
        if self.chance:
            return _("{percent}%", percent=round(100 * self.rounded(estimate)))
        if self.worst_name and not fine and round(estimate) == self.worst:
            return self.worst_name
        whole, tenths = divmod(round(10 * self.rounded(estimate)), 10)
        return _("{whole}.{tenths}", whole=whole, tenths=tenths) if fine else str(round(estimate))


class Nudge(NamedTuple):
    """What matters in a plan, without its moves."""

    text: str
    place: str = ""
    """Where to look, as the notation names it."""


class StepWords(NamedTuple):
    text: str
    """What to do, as an order. Without notation, it speaks of what `Presenter.plan` marks."""
    cost: str
    """What that spends, earns and loses. It may be empty."""
    reveals: bool
    """Whether it turns something over, after which the same turn goes on."""


@dataclass(frozen=True, kw_only=True)
class Adviser(Generic[S]):
    """Each game's `advice` module has one, as `ADVISER`. Texts are in the current voice."""

    strategy: Callable[[S], Strategy]
    """A new strategy, fit for this state's options."""
    plain_strategy: Callable[[S], Strategy] | None = None
    """A simpler one for the easy bots, where `strategy` would make them too hard to beat."""
    cooperative: bool = False
    """Whether the seats win and lose together, so that a review covers them all."""
    sees_luck: bool = False
    """Whether `strategy` shows with no search what each outcome of chance is worth."""
    scale: Callable[[S], Scale]
    estimate_text: Callable[[S, float], str]
    """An estimate as a sentence, such as `Expect to save about 81 points.`"""
    amount_text: Callable[[S, float], str]
    """The size of a difference between two estimates, such as `4.5 points`."""
    reason: Callable[[S, S, Sequence[Fact]], str]
    """Why a plan is good, from the states before and after it and from what it does."""
    price: Callable[[S, S, Sequence[Fact]], str]
    """All that the same plan loses and spends, and whether it ends the turn. It may be empty."""
    nudge: Callable[[S, S, Sequence[Fact]], Nudge]
    """For the same plan."""
    step_length: Callable[[S, Sequence[int]], int]
    """How many of a plan's moves, from this state on, a player thinks of as one step. At least one."""
    step_words: Callable[[S, S, Sequence[Fact]], StepWords]
    """For one such step, from the states before and after it and from what it does."""
    as_good: Callable[[S, S, int], bool]
    """Whether the first state has all that the second has gained a seat, for no more spent, by any judge."""
    aspects: Callable[[S, Sequence[S]], Iterable[Aspect]]
    """What a review counts, from the state before some plans and the state after each."""
