"""Plays moves to hear the events that the rules emit. The moves must be legal: nothing is checked."""

from typing import TypeVar, cast

from skerry.core.native.state import RawEvent, State

S = TypeVar("S", bound=State)


def play_and_listen(state: State, *moves: int) -> list[RawEvent]:
    raw_events: list[RawEvent] = []
    state.raw_events = raw_events
    for move in moves:
        state.apply(move)
    state.raw_events = None
    return raw_events


def play_on_copy(state: S, *moves: int) -> tuple[S, list[RawEvent]]:
    """The state that some moves would lead to, and their events."""
    after = cast(S, state.copy())
    return after, play_and_listen(after, *moves)
