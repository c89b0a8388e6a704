"""One seat, for Gymnasium."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from skerry.core.errors import BadOptions, BadPosition
from skerry.core.io.fields import Field, Json
from skerry.core.language import _
from skerry.core.native.episode import Episode
from skerry.core.native.rng import seeded
from skerry.core.native.state import NOBODY
from skerry.envs.base import METADATA, BaseEnv
from skerry.envs.episodes import Observation
from skerry.envs.opponents import Opponents
from skerry.envs.registration import ENTRY_POINT, gym_id

_MOST_DEALS = 100
"""Of games that end before this seat's first turn, for one `reset`."""


class GymEnv(BaseEnv, gymnasium.Env[Observation, np.int64]):
    metadata = METADATA

    def __init__(
        self,
        game: str,
        options: dict[str, object],
        seat: int,
        opponents: object,
        effort: int | None,
        render_mode: str | None,
    ) -> None:
        super().__init__(game, options, render_mode)
        self._seat = Field(seat, "seat", BadOptions).whole(0, self._players - 1)
        self._opponents = Opponents(opponents, self._other_seats(), effort)
        self._earned = 0
        self.observation_space = self._new_observation_space()
        self.action_space = gymnasium.spaces.Discrete(self._words)
        arguments = {"seat": seat, "opponents": opponents, "effort": effort, "render_mode": render_mode}
        keywords = {"game": game, **arguments, **options}
        self.spec = EnvSpec(gym_id(self._ruleset.name), ENTRY_POINT, kwargs=keywords)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        position = self._position_in(options)
        for _deal in range(_MOST_DEALS):
            episode = self._begin(self._next_seed(seed, self.np_random), position)
            self._earned, seed = episode.earned(self._seat), None
            self._opponents.sit_down(self._seed)
            if self._let_others_play(episode) != NOBODY:
                return self._observe(self._seat), {}
        message = _("{count} games in a row ended, or were stopped, before seat {seat} had a turn")
        raise (BadOptions if position is None else BadPosition)(
            message.format(count=_MOST_DEALS, seat=self._seat)
        )

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Json]:
        info, episode = self._say(action), self._episode
        ended = self._let_others_play(episode) == NOBODY
        before, self._earned = self._earned, episode.earned(self._seat)
        observation, reward = self._observe(self._seat), float(self._earned - before)
        if not ended:
            return observation, reward, False, False, info
        over, ending = self._ending()
        return observation, reward, over, not over, info | ending

    def action_masks(self) -> NDArray[np.bool_]:
        """The observation's mask, under the name that Stable-Baselines3 looks for."""
        return np.array(self._episode.mask(self._seat), np.bool_)

    def render(self) -> Any:
        return self._render(self._seat)

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if isinstance(state["_opponents"], str):  # As the first pickles hold them.
            self._opponents = Opponents(state["_opponents"], self._other_seats(), state["_effort"])

    def _other_seats(self) -> list[int]:
        return [seat for seat in range(self._players) if seat != self._seat]

    def _let_others_play(self, episode: Episode) -> int:
        """Gives who acts then: this seat, or nobody."""
        actor = episode.actor()
        if actor in (self._seat, NOBODY):
            return actor
        rng = seeded(self._seed, f"opponents after {len(episode.played)}")
        while actor not in (self._seat, NOBODY):
            self._opponents.play(self._ruleset, episode, rng)
            actor = episode.actor()
        return actor
