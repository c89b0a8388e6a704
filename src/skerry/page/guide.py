"""Leads a player through a plan, a step at a time. The browser holds the plan, and asks after each move."""

from collections.abc import Sequence

from skerry import games
from skerry.bots.following import Plan, Whereabouts
from skerry.bots.plans import PlanStep, Trial, cut, steps_of
from skerry.core.io.fields import Field, Json
from skerry.core.match import MAX_MOVE_LENGTH, Match
from skerry.page.plan_steps import drawn_step, drawn_steps
from skerry.rooms.jobs import Jobs, run_if_large

MOST_MOVES = 200
_SHORT_PLAN = 16
_GOAL_LENGTH = 64


def walkable(view: Json, moves: Sequence[str]) -> Json:
    """A plan, as the browser holds it."""
    if as_tapped := games.presenter(view["game"]).as_tapped:
        moves = as_tapped(view, list(cut(Trial.at(view).following(moves))))
    plan = Plan.of(view, moves)
    return {"moves": plan.moves, "goal": plan.goal, "steps": drawn_steps(view, plan.moves)}


def read_plan(message: Field) -> Plan:
    moves = tuple(move.text(MAX_MOVE_LENGTH) for move in message.member("moves").items(MOST_MOVES))
    return Plan(moves, message.member("goal").text(_GOAL_LENGTH) if moves else "")


async def guide_through(jobs: Jobs, plan: Plan, match: Match, since: int) -> Json:
    """The work grows with the square of a plan's length, so a long one is followed in a job."""
    return await run_if_large(
        jobs, len(plan.moves) > _SHORT_PLAN, guidance, plan, Whereabouts.of(match, since)
    )


def guidance(plan: Plan, whereabouts: Whereabouts) -> Json:
    """Where the seat that decides is in a plan, and what it should do next."""
    if not (plan.moves and (view := whereabouts.view)):
        return {"status": "over"}
    status, rest = plan.progress(whereabouts)
    if not rest:
        return {"status": status}
    presenter = games.presenter(view["game"])
    step, *later = steps_of(view, rest)
    asked = {"taps": _taps(plan, rest, step), "warning": presenter.warning(view, step.moves)}
    return {
        "status": status,
        "step": drawn_step(step) | asked,
        "steps_after": len(later),
        "rest": {"moves": rest, "warning": presenter.warning(view, rest)},
    }


def _taps(plan: Plan, rest: Sequence[str], step: PlanStep) -> list[str]:
    """Those that make the step, or as much of it as one choice can."""
    routes = (_route(plan, step.view, rest[:n], rest[n:]) for n in range(len(step.moves), 0, -1))
    return next(filter(None, routes), [])


def _route(plan: Plan, view: Json, moves: Sequence[str], later: Sequence[str]) -> list[str]:
    """Its last choice may go another way than these moves, if the rest of the plan comes to the same."""
    presenter, trial, taps = games.presenter(view["game"]), Trial.at(view), list[str]()
    choices = presenter.prompt(view, taps).choices
    for tap in presenter.step_taps(view, moves):
        choice = next((choice for choice in choices if choice.tap == tap), None)
        if choice and not choice.moves:
            taps.append(tap)
            choices = presenter.prompt(view, taps).choices
        elif choice and plan.is_completed_by(trial, [*choice.moves, *later]):
            return [*taps, tap]
    return []
