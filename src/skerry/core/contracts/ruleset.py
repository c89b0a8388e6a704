"""What a game hands to the rest of Skerry: its engine, and the edge where integers become text.

Positions, views and results are JSON of the game's own design, but for these keys, which the rest of
Skerry reads. `tests/conformance/test_contract.py` checks them.

- `game`, in a position and a view: the ruleset's `name`.
- `options`, in both: what `read_options` accepts to start another game like this one.
- `turn`, in both: the state's `turn`, from 1.
- `pending`, in both: there exactly when the state is not `at_turn_start`. Its value is the game's own.
- `seat`, in a view: whose it is, or None for a spectator's.
- `winners`, in a result: the seats that won, in order. It is empty if all lost.

One option must be `players`, a range. A state that is set up with it has that many `players`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from skerry.core.contracts.searching import Searching
from skerry.core.facts import Fact
from skerry.core.io.fields import Field, Json
from skerry.core.native.notation import Notation
from skerry.core.native.rng import Rng
from skerry.core.native.state import Dealer, RawEvent, State
from skerry.core.options import Option, Options

S = TypeVar("S", bound=State)

AnyView: TypeAlias = Any
"""A view or a position, where it crosses between a game and the code that serves every game.

That code holds it as `Json`. A game's own functions take and give the TypedDicts in its `format/view.py`.
"""


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[S]):
    name: str
    """Its folder under `games/`."""
    title: str

    options: tuple[Option, ...]
    read_options: Callable[[Field], Options]
    """All the options, checked one by one and together."""
    set_up: Callable[[Options, str], S]
    """The opening table for checked options and a seed."""
    dealer: Callable[[S, str], Dealer]
    """The dealer of whatever is face down in this state, for a seed."""

    deal_unknown: Callable[[Iterator[S], str], S | None] = lambda states, seed: None
    """Where a position may leave pieces unknown: from the start and each state since, and a seed, the start
    with those pieces dealt so that the same moves can be played. None if all are known."""

    read_position: Callable[[Field], S]
    """A position from outside, checked for sense. One with `pending` is refused."""
    write_position: Callable[[S], AnyView]
    result: Callable[[S], Json]
    """Of a finished game."""

    view: Callable[[S, int | None], AnyView]
    """What a seat, or a spectator, may know: shaped like a position, with `seat` added."""
    sample_state: Callable[[AnyView, Rng], S]
    """A state that would give this view, mid-turn too, with its secrets dealt afresh."""
    has_secrets: Callable[[S], bool]
    """Whether this game's record tells one seat what only another should know.

    If not, every seat has the same view and hears the same facts.
    """

    write_move: Callable[[S, int], str]
    """The notation of a move that is about to be played in this state."""
    read_move: Callable[[S, list[str]], int]
    """The move that some lower-case words mean, legal or not. Raises IllegalMove if they mean none."""
    refusal: Callable[[S, int], str]
    """Why a move that `read_move` gave is not legal, in a game that is not over."""

    fact: Callable[[RawEvent], Fact]
    words: Callable[[Fact], str]
    """A fact as a sentence, in the current voice. Its secrets may be None."""
    question: Callable[[S], str]
    """What the actor has to do now, as a sentence that anybody may hear."""
    verdict: Callable[[S], str]
    """How a finished game came out, and why, in a sentence or two."""
    picture: Callable[[AnyView], str] | None = None
    """A view as an SVG document that stands alone, if the game has art."""
    printed: Callable[[AnyView], str] | None = None
    """A view as plain text, if the game can be shown in the terminal."""
    searching: Searching | None = None
    """With it, the game has `Game.sample`, and its notation is remembered."""

    @cached_property
    def notation(self) -> Notation | None:
        return Notation(self.searching.support, self.write_move) if self.searching else None
