"""How plans from one table differ, in things that a player can count. It says nothing that is not there."""

from collections.abc import Sequence
from typing import NamedTuple

from skerry import games
from skerry.bots.review.judge import attempt_from
from skerry.core.contracts.aspect import Aspect
from skerry.core.io.fields import Json
from skerry.core.language import _, all_of, capitalised

_MOST_REASONS = 3
_MINOR = 0.2  # A difference of less than this share of the greatest is left to the table.
_MAJOR = 0.6  # What the worse plan has in its favour is told from this share on.


class Plan(NamedTuple):
    heading: str
    """Over its column."""
    name: str
    """As the subject of a sentence, such as `the coach's plan`."""
    moves: Sequence[str]


class Difference(NamedTuple):
    aspect: Aspect
    plan: int
    """The one that has more of it."""
    excess: int

    @property
    def weight(self) -> float:
        return abs(self.aspect.worth) * self.excess


class Contrast:
    """Some plans from the view of the seat that decides. They go by their index."""

    def __init__(self, view: Json, plans: Sequence[Plan]) -> None:
        matches = [attempt_from(view).play(*plan.moves).match for plan in plans]
        counted = games.adviser(view["game"]).aspects(matches[0].start, [match.state for match in matches])
        self.plans = plans
        self.aspects = [aspect for aspect in counted if len(set(aspect.shown)) > 1]
        """Those in which the plans differ."""

    def reasons(self, better: int, worse: int) -> list[Difference]:
        """What the better plan has more of that is good, and the worse one that is bad. Greatest first."""
        gains, faults = self._excesses(better, worse, good=True), self._excesses(worse, better, good=False)
        found = sorted([*gains, *faults], key=lambda each: -each.weight)
        return [each for each in found[:_MOST_REASONS] if each.weight >= _MINOR * found[0].weight]

    def sentences(self, better: int, worse: int) -> dict[str, str]:
        """Whichever there is to tell of: the better plan's `gains`, the other's `faults`, and a `caveat`."""
        reasons, name = self.reasons(better, worse), self.plans[better].name
        if not reasons:
            caveat = _("No simple count favours {plan}: the difference is in where things stand.", plan=name)
            return {"caveat": caveat}
        told = {
            kind: capitalised(_("{plan} {does}.", plan=self.plans[plan].name, does=_clauses(own)))
            for kind, plan in (("gains", better), ("faults", worse))
            if (own := [each for each in reasons if each.plan == plan])
        }
        costs = self._excesses(better, worse, good=False)
        merits = self._excesses(worse, better, good=True)
        if merits and merits[0].weight >= _MAJOR * reasons[0].weight:
            told["caveat"] = _(
                "It is true that {plan} {does}.", plan=self.plans[worse].name, does=_clauses(merits[:1])
            )
        elif costs and costs[0].weight >= _MINOR * reasons[0].weight:
            told["caveat"] = _("In exchange, {plan} {does}.", plan=name, does=_clauses(costs[:1]))
        return told

    def why(self, better: int, worse: int) -> str:
        return " ".join(self.sentences(better, worse).values())

    def _excesses(self, plan: int, other: int, *, good: bool) -> list[Difference]:
        found = [
            Difference(aspect, plan, excess)
            for aspect in self.aspects
            if aspect.worth
            and (aspect.worth > 0) == good
            and (excess := aspect.amounts[plan] - aspect.amounts[other]) > 0
        ]
        return sorted(found, key=lambda each: -each.weight)


def _clauses(differences: Sequence[Difference]) -> str:
    return all_of([each.aspect.more(each.excess) for each in differences])
