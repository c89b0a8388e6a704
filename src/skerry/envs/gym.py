"""One seat, for Gymnasium."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from skerry import bots
from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field, Json
from skerry.core.native.episode import Episode
from skerry.core.native.rng import seeded
from skerry.core.native.state import NOBODY
from skerry.envs.base import METADATA, BaseEnv, Observation
from skerry.envs.registration import ENTRY_POINT, gym_id

DEFAULT_EFFORT = 1000
"""The other seats never go by the clock, so that a seed always gives the same episode."""


class GymEnv(BaseEnv, gymnasium.Env[Observation, np.int64]):
    metadata = METADATA

    def __init__(
        self,
        game: str,
        options: dict[str, object],
        seat: int,
        opponents: str,
        effort: int | None,
        render_mode: str | None,
    ) -> None:
        super().__init__(game, options, render_mode)
        self._seat = Field(seat, "seat", BadOptions).whole(0, self._players - 1)
        self._opponents = bots.NAMES[Field(opponents, "opponents", BadOptions).choice(bots.NAMES)]
        self._effort = DEFAULT_EFFORT if effort is None else effort
        bots.make_bot(self._opponents, effort=self._effort)  # It checks the effort.
        self._earned = 0
        self.observation_space = self._new_observation_space()
        self.action_space = gymnasium.spaces.Discrete(self._words)
        arguments = {"seat": seat, "opponents": opponents, "effort": effort, "render_mode": render_mode}
        keywords = {"game": game, **arguments, **options}
        self.spec = EnvSpec(gym_id(self._rules.name), ENTRY_POINT, kwargs=keywords)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        while self._let_others_play(self._begin(self._next_seed(seed, self.np_random))) == NOBODY:
            seed = None  # That game ended before this seat's first turn.
        self._earned = 0
        return self._observe(self._seat), {}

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

    def _let_others_play(self, episode: Episode) -> int:
        """Gives who acts then: this seat, or nobody."""
        actor = episode.actor()
        if actor in (self._seat, NOBODY):
            return actor
        rng = seeded(self._seed, f"opponents after {len(episode.played)}")
        while actor not in (self._seat, NOBODY):
            if self._opponents == "random":
                episode.play_at_random(rng)
            else:
                bot = bots.make_bot(self._opponents, rng.word(), effort=self._effort)
                for move in bot.plan(self._rules.view(episode.state, actor)):
                    episode.play(self._rules.read_move(episode.state, move.lower().split()))
            actor = episode.actor()
        return actor
