"""The coach's review of a whole game. It knows only what each seat knew."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from skerry import games
from skerry.bots.allowance import read_allowance
from skerry.bots.coach import Hint, explained
from skerry.bots.players import deciding_view, notation_of, rng_for
from skerry.bots.search.beam import Line
from skerry.bots.search.budget import budget_of
from skerry.bots.search.planner import Planner
from skerry.core.contracts.adviser import Scale
from skerry.core.errors import BadOptions, IllegalMove
from skerry.core.game import Game
from skerry.core.io.fields import Json
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.native.state import State
from skerry.core.native.strategy import Strategy
from skerry.core.preview import play_on_copy

MISTAKES_SHOWN = 3
_NOTICEABLE = 0.003  # Of the whole scale: a smaller loss is no mistake.


@dataclass(frozen=True, slots=True)
class Turn:
    at: int
    """How many steps of the match come before it."""
    turn: int
    estimate: float
    """As it begins, with the best plan."""
    choices: float
    """What its decisions changed the estimate by, against the best plans."""
    luck: float
    """The rest of the change until the seat's next turn: chance, and any rivals."""


@dataclass(frozen=True, slots=True)
class Mistake:
    at: int
    turn: int
    cost: float
    cost_text: str
    played: tuple[str, ...]
    better: Hint


@dataclass(frozen=True, slots=True)
class Review:
    scale: Scale
    turns: tuple[Turn, ...]
    final: float
    choices: float
    luck: float
    summary: str
    mistakes: tuple[Mistake, ...]


@dataclass(frozen=True, slots=True)
class _Stretch:
    """Decisions of one seat in a row, with nothing turned over between them."""

    at: int
    seat: int
    played: tuple[str, ...]
    before: State
    after: State


@dataclass(frozen=True, slots=True)
class _Verdict:
    stretch: _Stretch
    best: float
    change: float
    """From the best plan's estimate to that of the plan played: never for the better."""
    better: Hint


def review(match: Match, seat: int, think: float = 10.0, effort: int | None = None) -> Review:
    """`think` is for the whole game, and `effort` for each stretch of decisions."""
    think, effort = read_allowance(think, effort)
    adviser = games.adviser(match.ruleset.name)
    strategy, scale = adviser.strategy(match.start), adviser.scale(match.start)
    stretches = [each for each in _stretches(match) if adviser.cooperative or each.seat == seat]
    verdicts = [_judged(match, strategy, each, think / len(stretches), effort) for each in stretches]
    by_turn = [list(group) for _turn, group in groupby(verdicts, lambda each: each.stretch.before.turn)]
    final = _estimate(match, strategy, match.state, seat)
    turns = []
    for group, following in zip(by_turn, [*(later[0].best for later in by_turn[1:]), final], strict=False):
        first, choices = group[0], _change(group)
        luck = following - first.best - choices
        turns.append(Turn(first.stretch.at, first.stretch.before.turn, first.best, choices, luck))
    choices, luck = sum(turn.choices for turn in turns), sum(turn.luck for turn in turns)
    costly = [group for group in by_turn if abs(_change(group)) > _NOTICEABLE * abs(scale.best - scale.worst)]
    costly.sort(key=lambda group: -abs(_change(group)))
    mistakes = tuple(_mistake(match, group) for group in costly[:MISTAKES_SHOWN])
    return Review(scale, tuple(turns), final, choices, luck, _summary(match, scale, choices, luck), mistakes)


def _stretches(match: Match) -> Iterator[_Stretch]:
    before, played = match.start, list[str]()
    for count, (step, state) in enumerate(match.history(), 1):
        if step.actor >= 0:
            played.append(str(step.entry))
            if state.actor() == step.actor and state.turn == before.turn:
                continue
            yield _Stretch(count - len(played), step.actor, tuple(played), before, state.copy())
        before, played = state.copy(), []


def _as_known(match: Match, state: State, seat: int) -> State:
    view = match.ruleset.view(state, seat)
    known: State = match.ruleset.sample_state(view, rng_for(view, "coach"))
    return known


def _estimate(match: Match, strategy: Strategy, state: State, seat: int) -> float:
    known = _as_known(match, state, seat)
    return strategy.estimate(known, strategy.evaluate(known, seat))


def _judged(
    match: Match, strategy: Strategy, stretch: _Stretch, think: float, effort: int | None
) -> _Verdict:
    """Both plans are judged where they end, so that the same yardstick measures them."""
    state, scale = (
        _as_known(match, stretch.before, stretch.seat),
        games.adviser(match.ruleset.name).scale(match.start),
    )
    line = Planner(strategy, budget_of(think, effort), rng_for({}, "coach")).best_looking_line(state)
    found = _estimate(match, strategy, line.state, stretch.seat)
    played = _estimate(match, strategy, stretch.after, stretch.seat)
    best = max(found, played) if scale.best > scale.worst else min(found, played)
    return _Verdict(stretch, best, played - best, explained(match.ruleset.name, state, line, found))


def _change(verdicts: list[_Verdict]) -> float:
    return sum(verdict.change for verdict in verdicts)


def _mistake(match: Match, turn: list[_Verdict]) -> Mistake:
    worst, cost = max(turn, key=lambda verdict: abs(verdict.change)), abs(_change(turn))
    text = games.adviser(match.ruleset.name).amount_text(match.start, cost)
    return Mistake(
        worst.stretch.at, worst.stretch.before.turn, cost, text, worst.stretch.played, worst.better
    )


def _summary(match: Match, scale: Scale, choices: float, luck: float) -> str:
    adviser = games.adviser(match.ruleset.name)
    amounts = {
        name: adviser.amount_text(match.start, abs(n)) for name, n in (("choices", choices), ("luck", luck))
    }
    lucky = luck * (scale.best - scale.worst) >= 0
    if match.state.players > 1 and not adviser.cooperative:
        if lucky:
            return _(
                "Over all turns, your choices cost {choices}. Luck and your rivals gave you {luck}.",
                **amounts,
            )
        return _(
            "Over all turns, your choices cost {choices}. Luck and your rivals cost you {luck}.", **amounts
        )
    if lucky:
        return _("Over all turns, your choices cost {choices}. Luck gave you {luck}.", **amounts)
    return _("Over all turns, your choices cost {choices}. Luck cost you {luck}.", **amounts)
