"""The coach's advice, as a game view shows it. These run as jobs."""

from skerry import games
from skerry.bots import coach
from skerry.bots.plans import nudge_for
from skerry.core.io.fields import Json
from skerry.page.guide import walkable


def hint(view: Json) -> Json:
    return presented(coach.hint(view), view)


def presented(advice: coach.Hint, view: Json) -> Json:
    plan, (nudge, place) = walkable(view, advice.moves), nudge_for(view, advice.moves)
    region = [games.presenter(view["game"]).region(view, place)] if place else []
    return drawn(advice, view) | plan | {"nudge": {"text": nudge, "marks": region}}


def drawn(advice: coach.Hint, view: Json) -> Json:
    presenter = games.presenter(view["game"])
    return {
        "moves": advice.moves,
        "reason": advice.reason,
        "price": advice.price,
        "warning": presenter.warning(view, advice.moves),
        "estimate": advice.estimate.text,
        "marks": list(presenter.plan(view, advice.moves)),
    }
