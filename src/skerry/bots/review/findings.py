"""Finds a review's mistakes and good turns. A glance at every plan picks out those that get a closer look."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from time import perf_counter

from skerry.bots import make_bot
from skerry.bots.review.judge import Judge
from skerry.bots.review.remarks import Remark
from skerry.bots.review.stretches import Stretch
from skerry.bots.search.budget import budget_of
from skerry.bots.tidying import tidied
from skerry.core.attempt import MOST_MOVES
from skerry.core.io.fields import Json
from skerry.core.match import Match

_LEAST_SECONDS = 0.001
_FEWEST_CHECKS = 3  # Of mistakes, however little time there is.
_MOST_GOOD_TURNS = 2
_HASTY_BOTS = ("greedy", "novice")


@dataclass(frozen=True, slots=True)
class Glance:
    stretch: Stretch
    view: Json
    """Its seat's, before it."""
    plan: tuple[str, ...]
    """The coach's."""
    played: float
    """The estimate after what was played."""
    best: float
    """After the coach's plan, unless that is worse."""

    @property
    def at(self) -> int:
        return self.stretch.at

    @property
    def turn(self) -> int:
        return self.stretch.before.turn


@dataclass(frozen=True, slots=True)
class Finding:
    lead: float
    """In outlook, of whichever of the remark's plans should be the better."""
    remark: Remark


def glance_at(
    match: Match, judge: Judge, stretches: Sequence[Stretch], deadline: float, effort: int | None
) -> Iterator[Glance]:
    """The time that an easy stretch leaves over goes to those after it."""
    for done, stretch in enumerate(stretches):
        view = match.ruleset.view(stretch.before, stretch.seat)
        seconds = max((deadline - perf_counter()) / (len(stretches) - done), _LEAST_SECONDS)
        plan = judge.best_plan(view, budget_of(seconds, effort))
        played, found = judge.estimate(stretch.after, stretch.seat), judge.estimate_after(view, plan)
        yield Glance(stretch, view, plan, played, found if judge.lead(found, played) > 0 else played)


def suspects_among(judge: Judge, glances: Iterable[Glance]) -> list[Glance]:
    """Those that look like mistakes, the costliest first."""
    found = [each for each in glances if judge.lead(each.best, each.played) > judge.scale.noise]
    return sorted(found, key=lambda each: judge.lead(each.played, each.best))


def check(judge: Judge, suspects: Sequence[Glance], deadline: float) -> list[Finding]:
    """From the first, as many as there is time for. The coach's plan is measured as it is shown, tidied."""
    findings: list[Finding] = []
    for each in suspects:
        if len(findings) >= _FEWEST_CHECKS and perf_counter() > deadline:
            break
        findings.append(_weighed(judge, each, tidied(each.view, each.plan), good=False))
    return findings


def good_turns(judge: Judge, sound: Sequence[Sequence[Glance]], deadline: float) -> list[Finding]:
    """Turns with no mistake, where there was one to make: a bot that takes the obvious step does worse."""
    longest = [each for turn in sound if _length(each := max(turn, key=_length)) <= MOST_MOVES]
    for name in _HASTY_BOTS:
        bot, found = make_bot(name, seed=0, effort=1), list[Finding]()
        hasty = [(each, tuple(bot.plan(each.view))) for each in longest if perf_counter() < deadline]
        gains = [judge.lead(each.played, judge.estimate_after(each.view, plan)) for each, plan in hasty]
        for gain, (each, plan) in sorted(zip(gains, hasty, strict=True), key=lambda pair: -pair[0]):
            if gain <= judge.scale.noise or len(found) == _MOST_GOOD_TURNS:
                break
            if (finding := _weighed(judge, each, plan, good=True)).lead > judge.scale.noise:
                found.append(finding)
            if perf_counter() > deadline:
                return found
        if found:
            return found
    return []


def to_show(findings: Iterable[Finding]) -> tuple[Remark, ...]:
    """The greatest first, without any that is too long to go through."""
    ranked = sorted(findings, key=lambda each: -each.lead)
    return tuple(each.remark for each in ranked if len(each.remark.played) <= MOST_MOVES)


def _length(glance: Glance) -> int:
    return len(glance.stretch.played)


def _weighed(judge: Judge, glance: Glance, other: tuple[str, ...], *, good: bool) -> Finding:
    stretch = glance.stretch
    played, others = (judge.outlook(glance.view, plan) for plan in (stretch.played, other))
    amount, midway = judge.gap_text(others, played), not stretch.before.at_turn_start()
    remark = Remark(stretch.at, glance.turn, midway, good, stretch.played, other, amount)
    return Finding(judge.lead(played, others) if good else judge.lead(others, played), remark)
