"""The coach's advice, as a game view shows it. These run as jobs."""

from skerry import games
from skerry.bots import coach
from skerry.core.io.fields import Json


def hint(view: Json) -> Json:
    return drawn(coach.hint(view), view)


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
