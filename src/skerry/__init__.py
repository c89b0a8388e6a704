"""Skerry: play, learn and study Survive and Islet.

The names in `__all__` are the public interface (docs/api.md). The subpackages are private.
"""

import copyreg as _copyreg
import os as _os
import pathlib as _pathlib
import typing as _typing

from skerry import bots as _bots
from skerry import games as _games
from skerry.bots import coach as _coach
from skerry.core import language as _language
from skerry.core import pickling as _pickling
from skerry.core import version as _version
from skerry.core.errors import BadOptions, BadPosition, BadRecord, IllegalMove, SkerryError
from skerry.core.game import Event, Game
from skerry.core.io import fields as _fields
from skerry.core.native.search_state import State
from skerry.core.native.state import CHANCE

__all__ = [
    "CHANCE",
    "BadOptions",
    "BadPosition",
    "BadRecord",
    "Event",
    "Game",
    "IllegalMove",
    "SkerryError",
    "State",
    "bot",
    "from_position",
    "hint",
    "load",
    "new_game",
    "set_language",
]
__version__ = _version.VERSION


def new_game(game: str, *, seed: int | str | None = None, manual: bool = False, **options: object) -> Game:
    """Set up `"survive"` or `"islet"`. The same seed always gives the same table and the same luck."""
    return Game(_games.new_match(game, options, seed, manual=manual))


def from_position(
    position: dict[str, _typing.Any], *, seed: int | str | None = None, manual: bool = False
) -> Game:
    """Start from a given table. In a manual game, chance waits for the caller."""
    return Game(_games.match_from_position(position, seed, manual=manual))


def load(path: str | _os.PathLike[str], *, manual: bool = False) -> Game:
    """Open a saved game, checking every move. It is manual if it was saved so, or if `manual` is true."""
    match = _games.match_from_file(_pathlib.Path(path), manual=manual)
    try:
        match.resume()
    except IllegalMove as refusal:  # The outcomes that are due would pass the length limit.
        raise BadRecord(f"{path}: {refusal}") from None
    return Game(match)


def bot(
    name: str, *, seed: int | str | None = None, think: float | None = None, effort: int | None = None
) -> _bots.Bot:
    """A player whose `choose(game)` gives a legal move: `"random"`, `"novice"`, `"greedy"` or `"strong"`.

    The strong one takes up to `think` seconds a decision. Given `effort` instead, it does a fixed
    amount of search, and so plays the same on any machine.
    """
    return _bots.make_bot(name, seed, think, effort)


def hint(game: Game, *, think: float = 1.0, effort: int | None = None) -> _coach.Hint:
    """Advice for the seat that decides, from what it may know: a plan's `moves`, and its `reason`.

    It takes up to `think` seconds. Given `effort` instead, it is the same on any machine.
    """
    return _coach.hint_for(game, think, effort)


def set_language(language: str) -> None:
    """Word events, hints, errors and pictures in `"en"` or `"es"`. Moves and positions stay as they are."""
    known = list(_language.LANGUAGES)
    _language.set_usual_language(known[_fields.Field(language, "language", BadOptions).choice(known)])


def _unpickle_game(state: dict[str, _typing.Any]) -> Game:
    """Pickles name this function, so it stays here."""
    return _pickling.game_of(state, _games.ruleset(state["start"]["game"]))


def _unpickle_state(view: dict[str, _typing.Any], layout: list[list[int]]) -> State:
    """Pickles name this function too."""
    return _pickling.unpacked_state(view, layout, _games.ruleset(view["game"]))


_copyreg.pickle(State, lambda state: (_unpickle_state, _pickling.packed_state(state, _games.ruleset)))
_copyreg.pickle(Game, lambda game: (_unpickle_game, (_pickling.state_of(game),)))
