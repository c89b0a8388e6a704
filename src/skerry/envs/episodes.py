"""Episodes from any table, and what an agent sees of them. It needs neither Gymnasium nor PettingZoo."""

import operator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from skerry import games
from skerry.core.contracts.ruleset import Ruleset
from skerry.core.contracts.spaces import Part
from skerry.core.errors import IllegalMove
from skerry.core.io.fields import quoted
from skerry.core.language import _
from skerry.core.native.episode import Encoding, Episode
from skerry.core.native.state import State

Observation = dict[str, NDArray[np.int8]]


def parts_of(game: str) -> tuple[Part, ...]:
    spaces = games.encoding(game)
    return *spaces.parts, Part("spelt", len(spaces.words), {"place": spaces.longest_move})


@cache
def highs_of(game: str) -> NDArray[np.int8]:
    """The most that each number of an observation can be."""
    columns = [np.tile(list(part.columns.values()), part.rows) for part in parts_of(game)]
    return np.concatenate(columns).astype(np.int8)


def new_episode(ruleset: Ruleset[Any], state: State, seed: str, encoding: Encoding | None = None) -> Episode:
    """It plays on in `state` itself."""
    spaces = games.encoding(ruleset.name)
    words, dealer = len(spaces.words), ruleset.dealer(state, seed)
    return Episode(state, dealer, encoding or spaces.encoding(), len(highs_of(ruleset.name)) - words, words)


def observe(episode: Episode, seat: int) -> Observation:
    return {"observation": _copied(episode.observation(seat)), "action_mask": _copied(episode.mask(seat))}


def read_action(action: Any, words: int) -> int:
    try:
        word = operator.index(action)
    except TypeError:
        word = -1
    if not 0 <= word < words:
        message = _("an action is a whole number from 0 to {most}, not {action}")
        raise IllegalMove(message.format(most=words - 1, action=quoted(action)))
    return word


def _copied(cells: Any) -> NDArray[np.int8]:
    return np.frombuffer(bytearray(cells), np.int8)
