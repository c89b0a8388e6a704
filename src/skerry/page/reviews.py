"""The coach's review, as the page shows it. These run as jobs."""

from collections.abc import Sequence

from skerry import games
from skerry.bots import coach
from skerry.bots import review as reviewing
from skerry.bots.review import verdict as verdicts
from skerry.bots.review.contrast import Contrast
from skerry.bots.review.judge import Judge, attempt_from
from skerry.bots.review.remarks import contrast_of, ranking
from skerry.bots.review.stretches import view_at
from skerry.core.contracts.artist import Sprite
from skerry.core.io.fields import Json
from skerry.page import coaching
from skerry.page.plan_steps import drawn_steps
from skerry.page.rendering import fragment
from skerry.page.review_graph import graph

REVIEW_SECONDS = 8.0
"""A slow device takes them all, and a little more for what every review must do."""


def review(record: Json, seat: int) -> Json:
    """How one seat played a game: a summary to show, and the two plans of each turn that it names."""
    match = games.match_from_record(record)
    found = reviewing.review(match, seat, think=REVIEW_SECONDS)
    drawing = graph(found, len(match.steps)) if found.turns else None
    plans, judge = {}, Judge(match.ruleset, match.start)
    for mistake in found.mistakes[: reviewing.COSTLIEST]:
        view = view_at(match, mistake.at)
        better = coach.explained(view, mistake.other, judge.estimate_after(view, mistake.other))
        plans[mistake.at] = coaching.drawn(better, view)
    return {
        "html": fragment("review.html", review=found, graph=drawing, costliest=reviewing.COSTLIEST),
        "plans": plans,
        "remarks": [
            {
                key: getattr(remark, key)
                for key in ("at", "good", "played", "other", "title", "upshot", "task")
            }
            for remark in (*found.mistakes, *found.good_turns)
        ],
    }


def comparison(view: Json, played: Sequence[str], other: Sequence[str], good: bool) -> Json:
    """Two plans from a view: why one is better, and each step by step."""
    contrast, ranked = contrast_of(view, played, other, good=good), ranking(good=good)
    steps = [drawn_steps(view, plan.moves) for plan in contrast.plans]
    return {
        "html": fragment("parts/comparison.html", contrast=contrast, steps=steps, ranked=ranked),
        "why": contrast.why(*ranked),
        "plans": [
            {
                "steps": [{key: step[key] for key in ("moves", "text", "marks")} for step in own],
                "marks": _marks(view, contrast, plan, ranked),
            }
            for plan, own in enumerate(steps)
        ],
    }


def verdict(view: Json, played: Sequence[str], tried: Sequence[str], other: Sequence[str]) -> Json:
    found = verdicts.verdict(view, played, tried, other)
    return {
        "html": fragment("parts/verdict.html", verdict=found),
        "outcome": found.outcome.value,
        "solved": found.outcome.solved,
    }


def _marks(view: Json, contrast: Contrast, plan: int, ranked: tuple[int, int]) -> list[Sprite]:
    """Where a plan ends, the places that the reasons speak of and the other plan does not share."""
    places = {
        place
        for reason in contrast.reasons(*ranked)
        if reason.plan == plan and reason.aspect.places
        for place in {*reason.aspect.places[plan]} - {*reason.aspect.places[1 - plan]}
    }
    after = attempt_from(view).play(*contrast.plans[plan].moves).view
    kind = "mark-good" if plan == ranked[0] else "mark-danger"
    return [games.presenter(view["game"]).ring(after, place, kind) for place in sorted(places)]
