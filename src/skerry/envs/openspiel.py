"""Importing this registers each game with OpenSpiel, as `skerry_survive` and so on. Its names are private."""

import json
from collections.abc import Callable
from typing import Any

import numpy as np

from skerry import games
from skerry.core.errors import BadOptions, IllegalMove
from skerry.core.extras import require
from skerry.core.game import Game
from skerry.core.io.fields import Field, Json, quoted
from skerry.core.language import _
from skerry.core.match import MAX_MOVES
from skerry.core.native.search_state import parts_of
from skerry.core.native.state import CHANCE
from skerry.core.options import NO_DOCUMENT, Document, Options
from skerry.envs.episodes import highs_of
from skerry.envs.openspiel_node import Node

require("openspiel", "pyspiel")
import pyspiel  # noqa: E402

_OUTCOMES = 64
"""No chance in a game has more."""
_DIGITS = 5
"""A game opens with this many moves of chance, which are the digits of the seed that sets it up."""
_SEED_BOUND = 1 << 53


class SpielGame(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel ships no types.
    name = ""

    def __init__(self, params: Json | None = None) -> None:
        self.options = _read_options(self.name, params or {})
        spaces, players = games.encoding(self.name), self.options["players"]
        least, most = spaces.returns(self.options)
        zero_sum = players == 2 and least == -most
        info = pyspiel.GameInfo(
            num_distinct_actions=len(spaces.words),
            max_chance_outcomes=_OUTCOMES,
            num_players=players,
            min_utility=float(least),
            max_utility=float(most),
            utility_sum=0.0 if zero_sum else None,
            max_game_length=MAX_MOVES * spaces.longest_move,
        )
        super().__init__(_game_type(self.name, zero_sum=zero_sum), info, params or {})

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return _DIGITS + MAX_MOVES

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> "_Observer":
        Field(params or {}, "params", BadOptions).fields((), {})
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if iig_obs_type and (iig_obs_type.private_info != own or not iig_obs_type.public_info):
            raise BadOptions(
                _("an observer sees what one seat does: all that is public, and its own secrets")
            )
        return _Observer(self.name, recalls=bool(iig_obs_type and iig_obs_type.perfect_recall))


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.digits = ""  # Of the seed, as characters: OpenSpiel copies each attribute for every clone.
        self.node: Node | None = None  # Until the seed is whole.

    def current_player(self) -> int:
        player = self.node.player if self.node else CHANCE
        if player is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if player == CHANCE else player

    def is_terminal(self) -> bool:
        return self.node is not None and self.node.player is None

    def returns(self) -> list[float]:
        """All is paid at the end, as OpenSpiel's searches require."""
        return self.node.state.returns() if self.node and self.is_terminal() else [0.0] * self.num_players()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.node is None:
            return [(digit, 1 / _OUTCOMES) for digit in range(_OUTCOMES)]
        return [(index, odds) for index, (_outcome, odds) in enumerate(self.node.outcomes)]

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "SpielState":
        twin: SpielState = self.clone()
        twin.node = self.node and self.node.resampled(player_id, int(probability_sampler() * _SEED_BOUND))
        return twin

    def __str__(self) -> str:
        if self.node is None:
            return f"deal {[*map(ord, self.digits)]}"
        table, family = parts_of(self.node.state)
        position = games.ruleset(family.game).write_position(table)
        return json.dumps(position | {"spelt": self.node.spelt}, sort_keys=True)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.node.choices) if self.node else []

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise IllegalMove(_("the game is over"))
        chance = self.node is None or self.node.player == CHANCE
        if action not in (dict(self.chance_outcomes()) if chance else self._legal_actions(0)):
            message = _("{action} is not among this state's {listing}")
            raise IllegalMove(message.format(action=quoted(action), listing="legal_actions()"))
        if self.node:
            self.node = self.node.after(action)
            return
        self.digits += chr(action)
        if len(self.digits) == _DIGITS:
            game, seed = self.get_game(), int.from_bytes(self.digits.encode())
            self.node = Node.first(Game(games.new_match(game.name, game.options, seed)).sample(seed))

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return games.encoding(self.get_game().name).words[action]
        if self.node and 0 <= action < len(self.node.outcomes):
            return self.node.state.text(self.node.outcomes[action][0])
        return f"chance {action}"


class _Observer:
    def __init__(self, game: str, *, recalls: bool) -> None:
        self._recalls = recalls
        self.tensor = np.zeros(0 if recalls else len(highs_of(game)), np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = state.node.observation(player) if state.node and not self._recalls else 0

    def string_from(self, state: SpielState, player: int) -> str:
        node = state.node
        if node is None:
            return f"seat {player}, dealing {len(state.digits)}"
        if self._recalls:
            return f"seat {player}, past {node.memories[player].hex()}, spelt {[*node.spelt_by(player)]}"
        return json.dumps(node.view(player) | {"spelt": node.spelt_by(player)}, sort_keys=True)


def _read_options(game: str, params: Json) -> Options:
    """A document, such as a deck, is given by its file's name."""
    ruleset = games.ruleset(game)
    documents = {
        option.name: option.from_text(params.get(option.name, NO_DOCUMENT))
        for option in ruleset.options
        if isinstance(option.values, Document)
    }
    return ruleset.read_options(Field(params | documents, "options", BadOptions))


def _game_type(game: str, *, zero_sum: bool) -> Any:
    ruleset, kinds = games.ruleset(game), pyspiel.GameType
    players = next(option.values for option in ruleset.options if option.name == "players")
    assert isinstance(players, range)
    return kinds(
        short_name=f"skerry_{game}",
        long_name=f"Skerry's {ruleset.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players[-1],
        min_num_players=players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            option.name: NO_DOCUMENT if option.default is None else option.default
            for option in ruleset.options
        },
    )


def _register(game: str) -> None:
    """The class is kept in this module, where pickles look for it."""
    kind = globals()[f"_{game}"] = type(f"_{game}", (SpielGame,), {"name": game, "__module__": __name__})
    pyspiel.register_game(_game_type(game, zero_sum=False), kind)


for _game in games.having("encoding"):
    _register(_game)
