"""Every seat, for PettingZoo."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from skerry.core.io.fields import Json
from skerry.core.native.state import NOBODY
from skerry.envs.base import METADATA, BaseEnv
from skerry.envs.episodes import Observation


class AecEnv(BaseEnv, AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    def __init__(self, game: str, options: dict[str, object], render_mode: str | None) -> None:
        super().__init__(game, options, render_mode)
        self.metadata = METADATA | {"name": f"skerry_{self._ruleset.name}_v0", "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self._players)]
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete[np.int64](self._words) for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._generator = np.random.default_rng()
        self.agent_selection = self.possible_agents[0]
        self.terminations = dict.fromkeys(self.possible_agents, False)
        self.truncations = self.terminations.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        episode = self._begin(self._next_seed(seed, self._generator), self._position_in(options))
        if seed is not None:
            self._generator = np.random.default_rng(abs(int(seed)))
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[episode.actor()]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self._earned = [episode.earned(seat) for seat in range(self._players)]
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        return self._observe(self._seats[agent])

    def step(self, action: np.int64 | int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        info = self._say(action)
        self.infos[agent] = info
        self._cumulative_rewards[agent] = 0.0
        self._pay_out()
        actor = self._episode.actor()
        if actor != NOBODY:
            self.agent_selection = self.agents[actor]
            return
        over, ending = self._ending()
        self.terminations = dict.fromkeys(self.agents, over)
        self.truncations = dict.fromkeys(self.agents, not over)
        self.infos = {each: self.infos[each] | ending for each in self.agents}

    def render(self) -> Any:
        """What the agent whose turn it is may see."""
        return self._render(self._seats[self.agent_selection])

    def close(self) -> None:
        """There is nothing to release."""

    def _pay_out(self) -> None:
        episode = self._episode
        for seat, agent in enumerate(self.agents):
            earned = episode.earned(seat)
            self.rewards[agent] = reward = float(earned - self._earned[seat])
            self._cumulative_rewards[agent] += reward
            self._earned[seat] = earned
