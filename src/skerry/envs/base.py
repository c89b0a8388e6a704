"""What both kinds of environment share: the spaces, the game in progress, and looking at it."""

import operator
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from skerry import games
from skerry.core.contracts.spaces import Part
from skerry.core.errors import BadOptions, IllegalMove
from skerry.core.game import Game
from skerry.core.io.fields import Field, Json, quoted
from skerry.core.language import _
from skerry.core.native.episode import Episode
from skerry.core.native.state import NOBODY
from skerry.core.options import read_seed
from skerry.envs.rendering import MODES, render

Observation = dict[str, NDArray[np.int8]]

METADATA = {"render_modes": list(MODES), "render_fps": 4}
_SEED_BOUND = 1 << 63


class OptionalNumber(int):
    """One that is None in some results. A vector environment would give a plain int an array of ints."""


class BaseEnv:
    """The part of an environment that is neither Gymnasium's nor PettingZoo's."""

    def __init__(self, game: str, options: dict[str, object], render_mode: str | None) -> None:
        self._rules = games.ruleset(game)
        self._options = self._rules.read_options(Field(options, "options", BadOptions))
        self._spaces = games.encoding(self._rules.name)
        self._players: int = self._options["players"]
        self._size = sum(part.rows * len(part.columns) for part in self._spaces.parts)
        self._words = len(self._spaces.words)
        self._seed = ""
        self._started: Episode | None = None
        if render_mode is not None:
            render_mode = MODES[Field(render_mode, "render_mode", BadOptions).choice(MODES)]
        self.render_mode = render_mode

    @property
    def action_names(self) -> tuple[str, ...]:
        """The word that each action says."""
        return self._spaces.words

    def unpack(self, observation: Observation | NDArray[np.int8]) -> dict[str, dict[str, NDArray[np.int8]]]:
        """An observation's parts, each as its columns by name. A batch of observations works too."""
        cells: Any = observation.get("observation") if isinstance(observation, Mapping) else observation
        if getattr(cells, "shape", ())[-1:] != (self._size + self._words,):
            message = _("give unpack an observation of this game, or its array of {size} numbers")
            raise BadOptions(message.format(size=self._size + self._words))
        parts, start = {}, 0
        for name, rows, columns in self._parts():
            end = start + rows * len(columns)
            parts[name] = {
                column: cells[..., start + index : end : len(columns)] for index, column in enumerate(columns)
            }
            start = end
        return parts

    def game(self) -> Game:
        """A copy of the game so far, secrets included: to save it, or to ask a bot about it."""
        match = games.new_match(self._rules.name, self._options, self._seed or None)
        for move in self._episode.played:
            match.replay(self._rules.write_move(match.state, move))
        return Game(match)

    def __getstate__(self) -> dict[str, Any]:
        """Compiled objects cannot be pickled, so a copy plays the same moves again."""
        started = self._started
        episode = started and (started.played.copy(), started.spelt.copy(), started.turn_moves)
        return vars(self) | {"_rules": self._rules.name, "_spaces": None, "_started": episode}

    def __setstate__(self, state: dict[str, Any]) -> None:
        game, episode = state["_rules"], state["_started"]
        vars(self).update(state, _rules=games.ruleset(game), _spaces=games.encoding(game))
        if episode:
            played, spelt, *later = episode  # The first pickles have only these two.
            started = self._begin(self._seed)
            while len(started.played) < len(played):
                started.play(played[len(started.played)])
            for word in spelt:
                started.say(word)
            if later:
                started.turn_moves = later[0]

    @property
    def _episode(self) -> Episode:
        if self._started is None:
            raise IllegalMove(_("call reset() first"))
        return self._started

    def _parts(self) -> tuple[Part, ...]:
        return *self._spaces.parts, Part("spelt", self._words, {"place": self._spaces.longest_move})

    def _new_observation_space(self) -> spaces.Space[Any]:
        highs = np.concatenate([np.tile(list(part.columns.values()), part.rows) for part in self._parts()])
        return spaces.Dict(
            observation=spaces.Box(0, highs.astype(np.int8), dtype=np.int8),
            action_mask=spaces.Box(0, 1, (self._words,), dtype=np.int8),
        )

    def _next_seed(self, seed: int | None, generator: np.random.Generator) -> str:
        """A seed that is given deals what `skerry.new_game` deals with it."""
        return read_seed(Field(generator.integers(_SEED_BOUND) if seed is None else seed, "seed", BadOptions))

    def _begin(self, seed: str) -> Episode:
        state = self._rules.set_up(self._options, seed)
        dealer, encoding = self._rules.dealer(state, seed), self._spaces.encoding()
        self._seed, self._started = seed, Episode(state, dealer, encoding, self._size, self._words)
        return self._started

    def _say(self, action: Any) -> Json:
        """Take an action, and give the info that goes with it."""
        try:
            word = operator.index(action)
        except TypeError:
            word = -1
        if not 0 <= word < self._words:
            message = _("an action is a whole number from 0 to {most}, not {action}")
            raise IllegalMove(message.format(most=self._words - 1, action=quoted(action)))
        episode = self._episode
        if episode.actor() == NOBODY:
            raise IllegalMove(_("the game is over"))
        return {} if episode.say(word) else {"illegal": True}

    def _observe(self, seat: int) -> Observation:
        episode = self._episode
        return {"observation": _copied(episode.observation(seat)), "action_mask": _copied(episode.mask(seat))}

    def _ending(self) -> tuple[bool, Json]:
        """Of an episode that has ended: whether its game is over and not just stopped, and the info."""
        state = self._episode.state
        over = state.actor() == NOBODY
        if not over:
            return False, {}
        result = self._rules.result(state)
        optional = (key for key in self._spaces.optional_numbers if result.get(key) is not None)
        return True, {"result": result | {key: OptionalNumber(result[key]) for key in optional}}

    def _render(self, seat: int) -> Any:
        return self.render_mode and render(self._rules.view(self._episode.state, seat), self.render_mode)


def _copied(cells: Any) -> NDArray[np.int8]:
    return np.frombuffer(bytearray(cells), np.int8)
