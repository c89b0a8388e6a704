"""Cuts a game into the pieces that can be judged with no luck in them."""

from collections.abc import Iterator
from dataclasses import dataclass

from skerry.core.io.fields import Json
from skerry.core.match import Match
from skerry.core.native.state import State


@dataclass(frozen=True, slots=True)
class Stretch:
    """Decisions of one seat in a row, with nothing rolled, drawn or turned over between them."""

    at: int
    """How many steps of the match come before it."""
    seat: int
    played: tuple[str, ...]
    before: State
    after: State


def view_at(match: Match, at: int) -> Json:
    """That of the seat which decides after so many steps."""
    state = match.state_at(at)
    view: Json = match.ruleset.view(state, state.actor())
    return view


def stretches(match: Match) -> Iterator[Stretch]:
    """One that the game has not yet played to its end is left out."""
    before, played = match.start, list[str]()
    for count, (step, state) in enumerate(match.history(), 1):
        if step.actor >= 0:
            played.append(str(step.entry))
            if state.actor() == step.actor and state.turn == before.turn:
                continue
            yield Stretch(count - len(played), step.actor, tuple(played), before, state.copy())
        before, played = state.copy(), []
