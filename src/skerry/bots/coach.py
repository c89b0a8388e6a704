"""The coach: a hint for this turn. It knows only what the seat knows."""

from collections.abc import Sequence
from dataclasses import dataclass

from skerry import games
from skerry.bots.allowance import read_allowance
from skerry.bots.plans import story
from skerry.bots.players import deciding_view, notation_of, rng_for
from skerry.bots.search.budget import budget_of
from skerry.bots.search.planner import Planner
from skerry.bots.tidying import tidied
from skerry.core.errors import BadOptions, IllegalMove
from skerry.core.game import Game
from skerry.core.io.fields import Json
from skerry.core.language import _


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    text: str


@dataclass(frozen=True, slots=True)
class Hint:
    moves: tuple[str, ...]
    """The plan, as far as the end of the turn or the next thing to be turned over."""
    reason: str
    price: str
    """What the plan loses and spends, and whether it ends the turn."""
    estimate: Estimate

    def __str__(self) -> str:
        plan = _("Plan: {moves}", moves="; ".join(self.moves))
        return "\n".join(filter(None, [plan, self.reason, self.price, self.estimate.text]))


def hint(view: Json, think: float = 1.0, effort: int | None = None) -> Hint:
    """For the view of the seat that decides."""
    allowance, rng = read_allowance(think, effort), rng_for(view, "coach")
    state = games.ruleset(view["game"]).sample_state(view, rng)
    if state.actor() != view["seat"]:
        raise IllegalMove(_("there is a hint only for the seat that has to decide"))
    strategy = games.adviser(view["game"]).strategy(state)
    line = Planner(strategy, budget_of(*allowance), rng).best_line(state)
    moves = tidied(view, notation_of(games.ruleset(view["game"]), state, line.moves()))
    return explained(view, moves, strategy.estimate(line.state, line.score))


def hint_for(game: Game, think: float, effort: int | None) -> Hint:
    if not isinstance(game, Game):
        raise BadOptions(_("a hint is for the Game itself, not for {value}", value=type(game).__name__))
    return hint(deciding_view(game), think, effort)


def price(view: Json, moves: Sequence[str]) -> str:
    """What a hint would say that these moves cost."""
    return games.adviser(view["game"]).price(*story(view, moves))


def explained(view: Json, moves: tuple[str, ...], estimate: float) -> Hint:
    """Its words come from playing the plan, so they tell what it does and not what the search meant."""
    adviser = games.adviser(view["game"])
    before, after, facts = story(view, moves)
    return Hint(
        moves,
        adviser.reason(before, after, facts),
        adviser.price(before, after, facts),
        Estimate(estimate, adviser.estimate_text(after, estimate)),
    )
