"""The coach's advice, as a table shows it. These run in a worker process."""

from skerry import games
from skerry.bots import coach
from skerry.core.fields import Json
from skerry.web.page.rendering import fragment

REVIEW_SECONDS = 8.0
GRAPH_WIDTH, GRAPH_HEIGHT = 340, 110


def hint(view: Json) -> Json:
    return _drawn(coach.hint(view), view)


def review(record: Json, seat: int) -> Json:
    """How one seat played a game: a report to show, and the better plan for each of its costliest turns."""
    match = games.match_from_record(record)
    found = coach.review(match, seat, think=REVIEW_SECONDS)
    plans = {
        mistake.at: _drawn(mistake.better, match.rules.view(match.state_at(mistake.at), seat))
        for mistake in found.mistakes
    }
    graph = _graph(found, len(match.steps))
    return {"html": fragment("review.html", review=found, graph=graph), "plans": plans}


def _drawn(advice: coach.Hint, view: Json) -> Json:
    return {
        "moves": advice.moves,
        "reason": advice.reason,
        "estimate": advice.estimate.text,
        "marks": list(games.presenter(view["game"]).plan(view, advice.moves)),
    }


def _graph(found: coach.Review, steps: int) -> Json:
    """The estimate's place on the graph at each turn. Across is the step, as on the replay's slider."""
    worst, best = found.scale.worst, found.scale.best

    def place(at: int, estimate: float) -> tuple[float, float]:
        share = min(max((estimate - worst) / ((best - worst) or 1), 0), 1)
        return round(GRAPH_WIDTH * at / max(steps, 1), 1), round(GRAPH_HEIGHT * (1 - share), 1)

    places = {turn.at: place(turn.at, turn.estimate) for turn in found.turns}
    places[steps] = place(steps, found.final)
    line = " ".join(f"{x},{y}" for x, y in places.values())
    return {"width": GRAPH_WIDTH, "height": GRAPH_HEIGHT, "places": places, "line": line}
