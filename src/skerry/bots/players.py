"""Our bots. Each works from its seat's view and from nothing else."""

import json
from typing import Any

from skerry import games
from skerry.bots.search.beam import Beam, Line
from skerry.bots.search.budget import budget_of
from skerry.bots.search.planner import Planner
from skerry.core.contracts.adviser import Adviser
from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import BadOptions, IllegalMove
from skerry.core.game import Game, match_of
from skerry.core.io.fields import Json
from skerry.core.language import _
from skerry.core.match import possible_moves
from skerry.core.native.rng import Rng, seeded
from skerry.core.native.state import State
from skerry.core.native.strategy import Strategy


class Bot:
    """A player. Only `choose` is public."""

    def __init__(self, seed: str, think: float, effort: int | None) -> None:
        self._seed = seed
        self._think = think
        self._effort = effort
        self._intended: list[tuple[Json, str]] = []  # The rest of a plan: each view, and the move for it.

    def choose(self, game: Game) -> str:
        """A legal move for the seat that decides, chosen from what that seat may know."""
        view = deciding_view(game)
        if not self._intended or self._intended[0][0] != view:
            self._intended = self._spelt_out(view)
        return self._intended.pop(0)[1]

    def plan(self, view: Json) -> list[str]:
        """At least one move for the view's seat, and none past an outcome or the end of its turn."""
        ruleset, state, moves = self._decide(view)
        return notation_of(ruleset, state, moves)

    def _spelt_out(self, view: Json) -> list[tuple[Json, str]]:
        ruleset, state, moves = self._decide(view)
        steps = []
        for move in moves:
            steps.append((ruleset.view(state, view["seat"]), ruleset.write_move(state, move)))
            state.apply(move)
        return steps

    def _decide(self, view: Json) -> tuple[Ruleset[Any], State, list[int]]:
        ruleset, rng = games.ruleset(view["game"]), self._rng(view)
        state = ruleset.sample_state(view, rng)
        return ruleset, state, self._moves(ruleset, state, rng)

    def _rng(self, view: Json) -> Rng:
        return rng_for(view, self._seed)

    def _moves(self, ruleset: Ruleset[Any], state: State, rng: Rng) -> list[int]:
        raise NotImplementedError


class RandomBot(Bot):
    """Any legal move, each as likely as the next."""

    def __init__(self, seed: str, think: float, effort: int | None) -> None:
        super().__init__(seed, think, effort)
        self._stream = seeded(seed, "random bot")

    def __getstate__(self) -> dict[str, Any]:
        stream = self._stream  # Compiled objects cannot be pickled.
        return vars(self) | {"_stream": (stream.a, stream.b, stream.c, stream.counter)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _stream=Rng(*state["_stream"]))

    def _rng(self, view: Json) -> Rng:
        """One stream for all decisions: were it to depend on the view, a free walk could loop for ever."""
        return self._stream

    def _moves(self, ruleset: Ruleset[Any], state: State, rng: Rng) -> list[int]:
        return [possible_moves(state).any_move(rng)]


class GreedyBot(Bot):
    """Takes the step that looks best, again and again, and never looks past its turn."""

    def _moves(self, ruleset: Ruleset[Any], state: State, rng: Rng) -> list[int]:
        return self._line(self._strategy(games.adviser(ruleset.name), state), state, rng).moves()

    def _strategy(self, adviser: Adviser[Any], state: State) -> Strategy:
        return (adviser.plain_strategy or adviser.strategy)(state)

    def _line(self, strategy: Strategy, state: State, rng: Rng) -> Line:
        never_by_the_clock = budget_of(self._think, self._effort or 1)
        return Beam(strategy, never_by_the_clock, rng, self._noise(strategy)).greedy(state)

    def _noise(self, strategy: Strategy) -> float:
        return 0.0


class NoviceBot(GreedyBot):
    """The greedy bot with poor judgement: an opponent for a first game."""

    def _noise(self, strategy: Strategy) -> float:
        return strategy.sloppiness


class StrongBot(GreedyBot):
    """Searches whole turns, within its time or effort."""

    def _strategy(self, adviser: Adviser[Any], state: State) -> Strategy:
        return adviser.strategy(state)

    def _line(self, strategy: Strategy, state: State, rng: Rng) -> Line:
        return Planner(strategy, budget_of(self._think, self._effort), rng).best_line(state)


def deciding_view(game: Game) -> Json:
    """All that a bot may know of the game that it is asked about."""
    if not isinstance(game, Game):
        raise BadOptions(_("a bot chooses from the Game itself, not from {value}", value=type(game).__name__))
    match = match_of(game)
    if match.to_move is None:
        raise IllegalMove(_("the game is over") if match.over else _("chance is due, so no seat decides"))
    return match.view(match.to_move)


def rng_for(view: Json, seed: str) -> Rng:
    """The same for any two games that look the same from a seat."""
    return seeded(seed, json.dumps(view, sort_keys=True))


def notation_of(ruleset: Ruleset[Any], state: State, moves: list[int]) -> list[str]:
    """The texts of some moves that follow one another from a state."""
    state, texts = state.copy(), []
    for move in moves:
        texts.append(ruleset.write_move(state, move))
        state.apply(move)
    return texts
