"""The coach's review of a whole game. It knows only what each seat knew.

- `stretches.py` cuts the game at every piece of luck, and `luck.py` measures that.
- `findings.py` looks for mistakes and good turns. `judge.py` puts a figure on each plan, by `playouts.py`.
- `remarks.py` is what is said of a mistake or a good turn, and `contrast.py` finds the reasons.
- `verdict.py` judges a second try.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf
from operator import attrgetter
from time import perf_counter

from skerry import games
from skerry.bots.allowance import read_allowance
from skerry.bots.review.findings import Finding, Glance, check, glance_at, good_turns, suspects_among, to_show
from skerry.bots.review.judge import Judge
from skerry.bots.review.luck import exact_luck, luck_and_rivals, sampled_luck
from skerry.bots.review.remarks import Remark
from skerry.bots.review.stretches import stretches
from skerry.core.contracts.adviser import Scale
from skerry.core.language import _, ngettext
from skerry.core.match import Match

COSTLIEST = 3
"""So many mistakes are told first. The rest are there for the asking."""
_MOST_MISTAKES = 40
# The shares of the time by which each part is done. The rest is for the good turns.
_SEARCHED, _SAMPLED, _CHECKED = 0.35, 0.55, 0.93


@dataclass(frozen=True, slots=True)
class Turn:
    at: int
    """How many steps of the match come before it."""
    turn: int
    estimate: float
    """As it begins, with the best plan."""
    choices: float
    """What its mistakes changed the estimate by. Differences within the noise count for nothing."""
    luck: float
    """How much better than expected chance and any rivals left things, until the seat's next turn."""


@dataclass(frozen=True, slots=True)
class Review:
    scale: Scale
    turns: tuple[Turn, ...]
    final: float
    choices: float
    luck: float
    headline: str
    summary: str
    footnote: str
    mistakes: tuple[Remark, ...]
    """The costliest first."""
    good_turns: tuple[Remark, ...]


def review(match: Match, seat: int, think: float = 10.0, effort: int | None = None) -> Review:
    """`think` is for the whole game, and `effort` for each stretch."""
    think, effort = read_allowance(think, effort)
    began, judge = perf_counter(), Judge(match.ruleset, match.start)
    adviser = games.adviser(match.ruleset.name)

    def deadline(share: float) -> float:
        return inf if effort else began + share * think

    own = [each for each in stretches(match) if adviser.cooperative or each.seat == seat]
    glances = list(glance_at(match, judge, own, deadline(_SEARCHED), effort))
    final, rivals = judge.estimate(match.state, seat), match.state.players > 1 and not adviser.cooperative
    if rivals:
        lucks = luck_and_rivals(glances, final)
    elif adviser.sees_luck:
        lucks = exact_luck(match, judge, glances, seat)
    else:
        lucks = sampled_luck(match, judge, glances, seat, deadline(_SAMPLED))
    suspects = suspects_among(judge, glances)
    checked = check(judge, suspects, deadline(_CHECKED))
    mistakes = [each for each in checked if each.lead > judge.scale.noise]
    unchecked = suspects[len(checked) :]
    turns = _turns(judge, glances, lucks, mistakes)
    choices, luck = sum(turn.choices for turn in turns), sum(turn.luck for turn in turns)
    doubtful = {each.remark.turn for each in mistakes} | {each.turn for each in unchecked}
    sound = [each for each in glances if each.turn not in doubtful]
    return Review(
        judge.scale,
        turns,
        final,
        choices,
        luck,
        headline=_headline(sum(not turn.choices for turn in turns), len(turns)),
        summary=_summary(judge, choices, luck, rivals=rivals),
        footnote=_footnote(judge, len(unchecked)),
        mistakes=to_show(mistakes)[:_MOST_MISTAKES],
        good_turns=to_show(good_turns(judge, sound, deadline(1))),
    )


def _turns(
    judge: Judge, glances: Sequence[Glance], lucks: Sequence[float], mistakes: Sequence[Finding]
) -> tuple[Turn, ...]:
    luck, choices = defaultdict[int, float](float), defaultdict[int, float](float)
    for glance, amount in zip(glances, lucks, strict=True):
        luck[glance.turn] += amount
    for mistake in mistakes:
        choices[mistake.remark.turn] += judge.lead(0, mistake.lead)
    firsts = (next(group) for _turn, group in groupby(glances, attrgetter("turn")))
    return tuple(
        Turn(first.stretch.at, first.turn, first.best, choices[first.turn], luck[first.turn])
        for first in firsts
    )


def _footnote(judge: Judge, unchecked: int) -> str:
    noise = _(
        "A difference of under {amount} is too close to call, and counts as neither a mistake nor luck.",
        amount=judge.amount_text(judge.scale.noise),
    )
    totals = _("So the totals need not add up to the change in the graph.")
    haste = ngettext(
        "There was no time to check {n} more plan, which may hide a small mistake.",
        "There was no time to check {n} more plans, which may hide small mistakes.",
        unchecked,
    )
    return f"{noise} {totals} {haste}" if unchecked else f"{noise} {totals}"


def _headline(sound: int, turns: int) -> str:
    if not turns:
        return _("There is no turn to review yet.")
    if sound == turns:
        return _("The coach finds no clear mistake.")
    return ngettext(
        "You played {sound} of {n} turn with no clear mistake.",
        "You played {sound} of {n} turns with no clear mistake.",
        turns,
        sound=sound,
    )


def _summary(judge: Judge, choices: float, luck: float, *, rivals: bool) -> str:
    cost = _("Over all turns, your mistakes cost {amount}.", amount=judge.amount_text(choices))
    amount, lucky = judge.amount_text(luck), judge.lead(luck, 0) >= 0
    if rivals and lucky:
        fortune = _("Luck and your rivals gave you {amount}.", amount=amount)
    elif rivals:
        fortune = _("Luck and your rivals cost you {amount}.", amount=amount)
    elif lucky:
        fortune = _("Luck gave you {amount}.", amount=amount)
    else:
        fortune = _("Luck cost you {amount}.", amount=amount)
    return f"{cost} {fortune}" if choices else fortune
