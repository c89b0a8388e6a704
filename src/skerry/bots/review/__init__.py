"""The coach's review of a whole game. It knows only what each seat knew.

- `stretches.py` cuts the game at every piece of luck, and `judge.py` puts a figure on each plan.
- `remarks.py` is what is said of a mistake or a good turn, and `contrast.py` finds the reasons.
- `verdict.py` judges a second try.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from time import perf_counter

from skerry import games
from skerry.bots import make_bot
from skerry.bots.allowance import read_allowance
from skerry.bots.review.judge import Judge
from skerry.bots.review.remarks import Remark
from skerry.bots.review.stretches import Stretch, stretches
from skerry.bots.search.budget import budget_of
from skerry.bots.tidying import tidied
from skerry.core.attempt import MOST_MOVES
from skerry.core.contracts.adviser import Scale
from skerry.core.io.fields import Json
from skerry.core.language import _, ngettext
from skerry.core.match import Match

COSTLIEST = 3
"""So many mistakes are told first. The rest are there for the asking."""
_MOST_MISTAKES = 40
_MOST_GOOD_TURNS = 2
_HASTY_BOTS = ("greedy", "novice")
_SEARCH_SHARE = 0.85  # Of the time. The rest is for the remarks.
_LEAST_SECONDS = 0.001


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
    """The change until the seat's next turn that no decision of the seat made: chance, and any rivals."""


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


@dataclass(frozen=True, slots=True)
class _Judged:
    stretch: Stretch
    estimate: float
    """After what was played."""
    best: float
    """After the coach's plan, unless that is worse."""
    plan: tuple[str, ...]
    mistaken: bool

    @property
    def change(self) -> float:
        return self.estimate - self.best


def review(match: Match, seat: int, think: float = 10.0, effort: int | None = None) -> Review:
    """`think` is for the whole game, and `effort` for each stretch."""
    think, effort = read_allowance(think, effort)
    began, judge = perf_counter(), Judge(match.ruleset, match.start)
    cooperative = games.adviser(match.ruleset.name).cooperative
    own = [each for each in stretches(match) if cooperative or each.seat == seat]
    judged = list(_judge_all(match, judge, own, began + _SEARCH_SHARE * think, effort))
    by_turn = [list(group) for _turn, group in groupby(judged, lambda each: each.stretch.before.turn)]
    final = judge.estimate(match.state, seat)
    turns = tuple(map(_turn, by_turn, [*(later[0].best for later in by_turn[1:]), final]))
    choices, luck = sum(turn.choices for turn in turns), sum(turn.luck for turn in turns)
    sound = [group for group in by_turn if not any(each.mistaken for each in group)]
    mistakes = _mistakes(match, judge, judged)
    good_turns = _good_turns(match, judge, sound, float("inf") if effort else began + think)
    return Review(
        judge.scale,
        turns,
        final,
        choices,
        luck,
        headline=_headline(len(sound), len(turns)),
        summary=_summary(judge, choices, luck, rivals=match.state.players > 1 and not cooperative),
        footnote=_(
            "A difference of under {amount} is too close to call, and counts as neither a mistake nor luck.",
            amount=judge.amount_text(judge.scale.noise),
        ),
        mistakes=mistakes,
        good_turns=good_turns,
    )


def _judge_all(
    match: Match, judge: Judge, own: Sequence[Stretch], deadline: float, effort: int | None
) -> Iterator[_Judged]:
    """The time that an easy stretch leaves over goes to those after it."""
    for done, stretch in enumerate(own):
        view = match.ruleset.view(stretch.before, stretch.seat)
        seconds = max((deadline - perf_counter()) / (len(own) - done), _LEAST_SECONDS)
        plan = judge.best_plan(view, budget_of(seconds, effort))
        played, found = judge.estimate(stretch.after, stretch.seat), judge.estimate_after(view, plan)
        lead = judge.lead(found, played)
        yield _Judged(stretch, played, found if lead > 0 else played, plan, lead > judge.scale.noise)


def _turn(judged: Sequence[_Judged], following: float) -> Turn:
    first = judged[0]
    luck = following - first.best - sum(each.change for each in judged)
    choices = sum(each.change for each in judged if each.mistaken)
    return Turn(first.stretch.at, first.stretch.before.turn, first.best, choices, luck)


def _mistakes(match: Match, judge: Judge, judged: Sequence[_Judged]) -> tuple[Remark, ...]:
    """A plan is measured again once it is tidied, since that is the plan which is shown."""
    costly = sorted((each for each in judged if each.mistaken), key=lambda each: -abs(each.change))
    found = []
    for each in filter(_can_be_shown, costly[:_MOST_MISTAKES]):
        view = match.ruleset.view(each.stretch.before, each.stretch.seat)
        found.append(_weighed(judge, each, view, tidied(view, each.plan), good=False))
    return _greatest_first(found)


def _good_turns(
    match: Match, judge: Judge, sound: Sequence[Sequence[_Judged]], deadline: float
) -> tuple[Remark, ...]:
    """Turns with no mistake, where there was one to make: a bot that takes the obvious step does worse."""
    for name in _HASTY_BOTS:
        bot, found = make_bot(name, seed=0, effort=1), list[tuple[float, Remark]]()
        for each in filter(_can_be_shown, (max(turn, key=_length) for turn in sound)):
            if found and perf_counter() > deadline:
                break
            view = match.ruleset.view(each.stretch.before, each.stretch.seat)
            gain, remark = _weighed(judge, each, view, tuple(bot.plan(view)), good=True)
            if gain > judge.scale.noise:
                found.append((gain, remark))
        if found:
            return _greatest_first(found)[:_MOST_GOOD_TURNS]
    return ()


def _length(judged: _Judged) -> int:
    return len(judged.stretch.played)


def _can_be_shown(judged: _Judged) -> bool:
    return _length(judged) <= MOST_MOVES


def _weighed(
    judge: Judge, judged: _Judged, view: Json, other: tuple[str, ...], *, good: bool
) -> tuple[float, Remark]:
    """What was played against another plan, with the lead of whichever should be the better."""
    stretch, estimate = judged.stretch, judge.estimate_after(view, other)
    amount, midway = judge.gap_text(estimate, judged.estimate), not stretch.before.at_turn_start()
    remark = Remark(stretch.at, stretch.before.turn, midway, good, stretch.played, other, amount)
    return judge.lead(estimate, judged.estimate) * (-1 if good else 1), remark


def _greatest_first(found: Sequence[tuple[float, Remark]]) -> tuple[Remark, ...]:
    return tuple(remark for _amount, remark in sorted(found, key=lambda pair: -pair[0]))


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
