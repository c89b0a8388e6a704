"""The coach's review, as the page shows it. It runs as a job."""

from collections.abc import Callable
from math import copysign
from operator import attrgetter

from skerry import games
from skerry.bots import review as coach
from skerry.core.io.fields import Json
from skerry.page.coaching import drawn
from skerry.page.rendering import fragment

REVIEW_SECONDS = 5.0
GRAPH_WIDTH, GRAPH_HEIGHT, BAR_HEIGHT = 340, 90, 22


def review(record: Json, seat: int) -> Json:
    """How one seat played a game: a report to show, and the better plan for each of its costliest turns."""
    match = games.match_from_record(record)
    found = coach.review(match, seat, think=REVIEW_SECONDS)
    plans = {}
    for mistake in found.mistakes:
        state = match.state_at(mistake.at)
        plans[mistake.at] = drawn(mistake.better, match.ruleset.view(state, state.actor()))
    graph = _graph(found, len(match.steps))
    return {"html": fragment("review.html", review=found, graph=graph), "plans": plans}


def _graph(found: coach.Review, steps: int) -> Json:
    """The estimate at each turn, over bars for what luck and choices did to it. Up is better.

    Across is the step, as on the replay's slider.
    """
    worst, span = found.scale.worst, found.scale.best - found.scale.worst
    changes = [abs(change) for turn in found.turns for change in (turn.luck, turn.choices)]
    bar_scale = -copysign(BAR_HEIGHT, span) / (max(changes, default=0) or 1)

    def place(at: int, estimate: float) -> tuple[float, float]:
        share = min(max((estimate - worst) / (span or 1), 0), 1)
        return round(GRAPH_WIDTH * at / max(steps, 1), 1), round(GRAPH_HEIGHT * (1 - share), 1)

    places = {turn.turn: place(turn.at, turn.estimate) for turn in found.turns}

    def bars(change: Callable[[coach.Turn], float]) -> str:
        return "".join(f"M{places[turn.turn][0]} 0v{change(turn) * bar_scale:.1f}" for turn in found.turns)

    return {
        "width": GRAPH_WIDTH,
        "height": GRAPH_HEIGHT,
        "bar": BAR_HEIGHT,
        "places": places,
        "line": " ".join(f"{x},{y}" for x, y in [*places.values(), place(steps, found.final)]),
        "luck": bars(attrgetter("luck")),
        "choices": bars(attrgetter("choices")),
    }
