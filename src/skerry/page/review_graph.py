"""Lays out a review's graph: the estimate at each turn, over bars for what luck and mistakes did to it."""

from collections.abc import Callable, Iterable
from math import ceil, copysign, dist
from operator import attrgetter

from skerry.bots.review import COSTLIEST, Review, Turn
from skerry.bots.review.axis import ticks
from skerry.core.io.fields import Json

WIDTH, HEIGHT, BAR_HEIGHT = 300, 96, 18
BADGE_WIDTH = 16
_TURNS_NAMED = 7


def graph(review: Review, steps: int) -> Json:
    """Up is better. Across is the step, as on the replay's slider."""
    scale, turns = review.scale, review.turns
    marks = ticks(scale, [*(turn.estimate for turn in turns), review.final])
    greatest = max((abs(change) for turn in turns for change in (turn.luck, turn.choices)), default=0)
    bar_scale = -copysign(BAR_HEIGHT, scale.best - scale.worst) / (greatest or 1)

    def place(at: int, estimate: float) -> tuple[float, float]:
        share = (estimate - marks[0]) / (marks[-1] - marks[0])
        return round(WIDTH * at / max(steps, 1), 1), round(HEIGHT * (1 - share), 1)

    places = {turn.turn: place(turn.at, turn.estimate) for turn in turns}
    badged = (*review.mistakes[:COSTLIEST], *review.good_turns)

    def bars(change: Callable[[Turn], float]) -> str:
        return "".join(f"M{places[turn.turn][0]} 0v{change(turn) * bar_scale:.1f}" for turn in turns)

    return {
        "width": WIDTH,
        "height": HEIGHT,
        "bar": BAR_HEIGHT,
        "places": places,
        "badges": dict(
            zip((remark.at for remark in badged), _apart(places[each.turn] for each in badged), strict=True)
        ),
        "line": " ".join(f"{x},{y}" for x, y in [*places.values(), place(steps, review.final)]),
        "levels": [(place(0, mark)[1], scale.figure(mark)) for mark in marks],
        "named_turns": _spaced(places),
        "greatest": scale.figure(greatest, fine=True),
        "luck": bars(attrgetter("luck")),
        "choices": bars(attrgetter("choices")),
        "steps": steps,
    }


def _spaced(places: dict[int, tuple[float, float]]) -> list[int]:
    """Some of the turns, with room for the number of each."""
    named: list[int] = []
    for turn in list(places)[:: ceil(len(places) / _TURNS_NAMED)]:
        if not named or places[turn][0] - places[named[-1]][0] > WIDTH / _TURNS_NAMED / 2:
            named.append(turn)
    return named


def _apart(points: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    """A badge that would hide an earlier one moves towards the middle of the graph's height."""
    placed: list[tuple[float, float]] = []
    for x, wanted in points:
        y = wanted
        while any(dist((x, y), other) < BADGE_WIDTH for other in placed):
            y += 1 if wanted < HEIGHT / 2 else -1
        placed.append((x, round(y, 1)))
    return placed
