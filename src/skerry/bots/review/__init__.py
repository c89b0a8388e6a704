"""The coach's review of a whole game. It knows only what each seat knew.

- `stretches.py` cuts the game at every piece of luck, and `luck.py` measures that.
- `findings.py` looks for mistakes and good turns. `judge.py` puts a figure on each plan, by `playouts.py`.
- `remarks.py` is what is said of a mistake or a good turn, and `contrast.py` finds the reasons.
- `verdict.py` judges a second try.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf
from operator import attrgetter
from time import perf_counter

from skerry import games
from skerry.bots.allowance import read_allowance
from skerry.bots.review.findings import Glance, check, glance_at, good_turns, suspects_among, to_show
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
# The shares of the time by which each part is done. The good turns get the rest, even if those are late.
_SEARCHED, _SAMPLED, _CHECKED = 0.35, 0.55, 0.9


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
    """What chance and any rivals changed it by, until the seat's next turn."""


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
    costly = [each for each in checked if each.lead > judge.scale.noise]
    changes = {each.remark.at: judge.lead(0, each.lead) for each in costly}
    unchecked = {each.at for each in suspects[len(checked) :]}
    # A game that was put right may have two turns of one number.
    by_turn = [list(group) for _turn, group in groupby(glances, attrgetter("turn"))]
    luck_after = dict(zip((each.at for each in glances), lucks, strict=True))
    turns = tuple(_turn(group, changes, luck_after) for group in by_turn)
    sound = [
        group for group in by_turn if not any(each.at in changes or each.at in unchecked for each in group)
    ]
    last_call = max(deadline(1), perf_counter() + (1 - _CHECKED) * think)
    choices, luck = sum(changes.values()), sum(lucks)
    return Review(
        judge.scale,
        turns,
        final,
        choices,
        luck,
        headline=_headline(len(sound), len(turns)),
        summary=_summary(judge, choices, luck, rivals=rivals, hurried=bool(unchecked)),
        footnote=_footnote(judge, len(unchecked)),
        mistakes=to_show(costly)[:_MOST_MISTAKES],
        good_turns=to_show(good_turns(judge, sound, last_call)),
    )


def _turn(glances: Sequence[Glance], changes: Mapping[int, float], lucks: Mapping[int, float]) -> Turn:
    first, starts = glances[0], [each.at for each in glances]
    choices, luck = (sum(amounts.get(at, 0) for at in starts) for amounts in (changes, lucks))
    return Turn(first.at, first.turn, first.best, choices, luck)


def _footnote(judge: Judge, unchecked: int) -> str:
    noise = _(
        "A difference of under {amount} is too close to call, and counts as neither a mistake nor luck.",
        amount=judge.amount_text(judge.scale.noise),
    )
    rest = _("Such differences, and the estimate's own errors, explain the rest of the graph's course.")
    haste = ngettext(
        "There was no time to check {n} more plan, so a mistake may be missing.",
        "There was no time to check {n} more plans, so mistakes may be missing.",
        unchecked,
    )
    return f"{noise} {rest} {haste}" if unchecked else f"{noise} {rest}"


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


def _summary(judge: Judge, choices: float, luck: float, *, rivals: bool, hurried: bool) -> str:
    if hurried:
        cost = _("Your mistakes cost at least {amount}.", amount=judge.amount_text(choices))
    else:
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
