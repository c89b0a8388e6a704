"""A policy of the environments, as a bot."""

from collections.abc import Callable
from typing import Any

from skerry import games
from skerry.bots.players import deciding_view, rng_for
from skerry.core.errors import BadOptions, IllegalMove
from skerry.core.game import Game
from skerry.core.io.fields import Field
from skerry.core.language import _
from skerry.envs.episodes import Observation, new_episode, observe, read_action


class PolicyBot:
    """Only `choose` is public."""

    def __init__(self, policy: Callable[[Observation], Any]) -> None:
        if not callable(policy):
            Field(policy, "policy", BadOptions).expected(_("a function from an observation to an action"))
        self._policy = policy

    def choose(self, game: Game) -> str:
        """Asks the policy for one action after another, until they spell a move."""
        view = deciding_view(game)
        ruleset, words = games.ruleset(view["game"]), games.encoding(view["game"]).words
        state = ruleset.sample_state(view, rng_for(view, "0"))
        episode = new_episode(ruleset, state.copy(), "0")
        while not episode.played:
            word = read_action(self._policy(observe(episode, view["seat"])), len(words))
            if not episode.say(word):
                message = _("the policy chose action {action} ({word}), which its action_mask does not allow")
                raise IllegalMove(message.format(action=word, word=words[word]))
        return ruleset.write_move(state, episode.played[0])
