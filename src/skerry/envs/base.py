"""What both kinds of environment share: the spaces, the game in progress, and looking at it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from skerry import games
from skerry.core.errors import BadOptions, BadPosition, IllegalMove
from skerry.core.game import Game
from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.native.episode import Episode
from skerry.core.native.state import NOBODY, State
from skerry.core.options import read_seed
from skerry.envs.episodes import Observation, highs_of, new_episode, observe, parts_of, read_action
from skerry.envs.rendering import MODES, render

METADATA = {"render_modes": list(MODES), "render_fps": 4}
_SEED_BOUND = 1 << 63


class OptionalNumber(int):
    """One that is None in some results. A vector environment would give a plain int an array of ints."""


class BaseEnv:
    """The part of an environment that is neither Gymnasium's nor PettingZoo's."""

    _position: Json | None = None
    """What the episode began from, unless it was set up."""

    def __init__(self, game: str, options: dict[str, object], render_mode: str | None) -> None:
        self._ruleset = games.ruleset(game)
        self._options = self._ruleset.read_options(Field(options, "options", BadOptions))
        self._spaces = games.encoding(self._ruleset.name)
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
        for name, rows, columns in parts_of(self._ruleset.name):
            end = start + rows * len(columns)
            parts[name] = {
                column: cells[..., start + index : end : len(columns)] for index, column in enumerate(columns)
            }
            start = end
        return parts

    def game(self) -> Game:
        """A copy of the game so far, secrets included: to save it, or to ask a bot about it."""
        played = self._episode.played
        match = Match(self._ruleset, self._opening(self._seed, self._position), self._seed)
        for move in played:
            match.replay(self._ruleset.write_move(match.state, move))
        return Game(match)

    def __getstate__(self) -> dict[str, Any]:
        """Compiled objects cannot be pickled, so a copy plays the same moves again."""
        started = self._started
        episode = started and (started.played.copy(), started.spelt.copy(), started.turn_moves)
        return vars(self) | {"_ruleset": self._ruleset.name, "_spaces": None, "_started": episode}

    def __setstate__(self, state: dict[str, Any]) -> None:
        game, episode = state["_ruleset"], state["_started"]
        vars(self).update(state, _ruleset=games.ruleset(game), _spaces=games.encoding(game))
        if episode:
            played, spelt, *later = episode  # The first pickles have only these two.
            started = self._begin(self._seed, self._position)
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

    def _new_observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, highs_of(self._ruleset.name), dtype=np.int8),
            action_mask=spaces.Box(0, 1, (self._words,), dtype=np.int8),
        )

    def _next_seed(self, seed: int | None, generator: np.random.Generator) -> str:
        """A seed that is given deals what `skerry.new_game` deals with it."""
        return read_seed(Field(generator.integers(_SEED_BOUND) if seed is None else seed, "seed", BadOptions))

    def _position_in(self, options: Json | None) -> Json | None:
        """Checked, and in a form of our own. Other keys are ignored, as both libraries' checkers expect."""
        if not isinstance(options, Mapping | None):
            Field(options, "options", BadOptions).expected(_("an object"))
        if not options or options.get("position") is None:
            return None
        field = Field(options["position"], "position", BadPosition)
        field.member("game").choice([self._ruleset.name])
        state = self._ruleset.read_position(field)
        if state.players != self._players:
            message = _("the number of seats, {seats}, is not that of the players, {players}")
            field.refuse(message.format(seats=self._players, players=state.players))
        position: Json = self._ruleset.write_position(state)
        episode = new_episode(self._ruleset, self._opening("0", position), "0")
        if episode.actor() == NOBODY:
            field.refuse(_("the game is over"))
        cells = observe(episode, episode.actor())["observation"]
        if np.any((cells < 0) | (cells > highs_of(self._ruleset.name))):
            field.refuse(_("the position does not fit the environment's observations"))
        return position

    def _opening(self, seed: str, position: Json | None) -> State:
        if position is None:
            state: State = self._ruleset.set_up(self._options, seed)
            return state
        return games.match_from_position(position, seed).start.copy()

    def _begin(self, seed: str, position: Json | None) -> Episode:
        episode = new_episode(self._ruleset, self._opening(seed, position), seed)
        self._seed, self._position, self._started = seed, position, episode
        return episode

    def _say(self, action: Any) -> Json:
        """Take an action, and give the info that goes with it."""
        word = read_action(action, self._words)
        episode = self._episode
        if episode.actor() == NOBODY:
            raise IllegalMove(_("the game is over"))
        return {} if episode.say(word) else {"illegal": True}

    def _observe(self, seat: int) -> Observation:
        return observe(self._episode, seat)

    def _ending(self) -> tuple[bool, Json]:
        """Of an episode that has ended: whether its game is over and not just stopped, and the info."""
        state = self._episode.state
        over = state.actor() == NOBODY
        if not over:
            return False, {}
        result = self._ruleset.result(state)
        optional = (key for key in self._spaces.optional_numbers if result.get(key) is not None)
        return True, {"result": result | {key: OptionalNumber(result[key]) for key in optional}}

    def _render(self, seat: int) -> Any:
        return self.render_mode and render(self._ruleset.view(self._episode.state, seat), self.render_mode)
