"""Environments for reinforcement learning: Gymnasium's and PettingZoo's.

The names in `__all__` are public (docs/environments.md). The modules of this package are private.
"""

from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from skerry.core.extras import require
from skerry.envs.registration import register as _register

if TYPE_CHECKING:
    from skerry.envs.aec import AecEnv
    from skerry.envs.episodes import Observation
    from skerry.envs.gym import GymEnv
    from skerry.envs.policy import PolicyBot

__all__ = ["aec_env", "gym_env", "policy_bot"]

if find_spec("gymnasium"):
    _register()


def gym_env(
    game: str,
    *,
    seat: int = 0,
    opponents: object = "random",
    effort: int | None = None,
    render_mode: str | None = None,
    **options: object,
) -> "GymEnv":
    """A Gymnasium environment for one seat. `opponents` play any others: a bot, or a list of them."""
    require("rl", "gymnasium")
    from skerry.envs.gym import GymEnv

    return GymEnv(game, options, seat, opponents, effort, render_mode)


def aec_env(game: str, *, render_mode: str | None = None, **options: object) -> "AecEnv":
    """A PettingZoo environment, with an agent in every seat."""
    require("rl", "pettingzoo")
    from skerry.envs.aec import AecEnv

    return AecEnv(game, options, render_mode)


def policy_bot(policy: Callable[["Observation"], Any]) -> "PolicyBot":
    """A bot whose `choose(game)` asks `policy(observation)` for actions, as the environments would."""
    from skerry.envs.policy import PolicyBot

    return PolicyBot(policy)
