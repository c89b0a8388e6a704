"""A plan's steps, as a game view shows them."""

from collections.abc import Sequence

from skerry import games
from skerry.bots.plans import PlanStep, steps_of
from skerry.core.io.fields import Json


def drawn_steps(view: Json, moves: Sequence[str]) -> list[Json]:
    """Any legal moves from this view."""
    return [drawn_step(step) for step in steps_of(view, moves)]


def drawn_step(step: PlanStep) -> Json:
    presenter = games.presenter(step.view["game"])
    props = presenter.props(step.view, step.moves)
    return {
        "moves": step.moves,
        "text": step.text,
        "cost": step.cost,
        "reveals": step.reveals,
        "marks": list(presenter.plan(step.view, step.moves)),
        "icons": list(props.icons),
        "held": list(props.held),
    }
