"""The game that programs hold: the public face of a match."""

from copy import deepcopy
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import BadOptions, BadRecord
from skerry.core.io.fields import Field
from skerry.core.io.files import write_atomically
from skerry.core.language import Voice, _, speaking, voice
from skerry.core.match import Match
from skerry.core.native.search_state import State
from skerry.core.native.state import RawEvent
from skerry.core.record import encode_record, write_record
from skerry.core.searching import sample_of


class _Unworded:
    """Most events are never read, so `Game.play` leaves their fields to be filled from their source."""

    __slots__ = ("_source",)
    _source: tuple[RawEvent, Ruleset[Any], Voice, tuple[str, ...]]
    """What happened, in which game, and the voice and the seats' names at that time."""

    if not TYPE_CHECKING:  # Or any attribute would pass for one of Event's.

        def __getattr__(self, name):
            if name not in ("kind", "text"):
                return object.__getattribute__(self, name)
            raw_event, ruleset, heard_in, names = self._source
            fact = ruleset.fact(raw_event)
            object.__setattr__(self, "kind", fact.kind)
            if name == "text":
                with speaking(replace(heard_in, names=names)):
                    object.__setattr__(self, "text", ruleset.words(fact))
            return getattr(self, name)


@dataclass(frozen=True, slots=True)
class Event(_Unworded):
    """Something that happened in a move."""

    kind: str
    """A short name for what happened, such as `"hunt"`."""
    text: str
    """A sentence that says what happened, and why."""

    def __str__(self) -> str:
        return self.text


class Game:
    """A game of Survive or Islet. Get one from `new_game`, `from_position` or `load`.

    It is not for sharing between threads: give each its own `copy()`.
    """

    def __init__(self, _match: Match, /) -> None:
        self._match = _match

    @property
    def to_move(self) -> int | None:
        """The seat that decides; None while chance is due or the game is over."""
        return self._match.to_move

    @property
    def moves(self) -> list[Any]:
        """Every move so far, outcomes included, as the saved game lists them."""
        entries = (step.entry for step in self._match.steps)
        return [entry if isinstance(entry, str) else deepcopy(entry) for entry in entries]

    @property
    def result(self) -> dict[str, Any] | None:
        """How the game came out; None until it is over."""
        return self._match.result

    def legal_moves(self) -> list[str]:
        """The moves of the seat that decides, in alphabetical order."""
        return self._match.legal_moves()

    def chances(self) -> dict[str, float]:
        """The outcomes that a manual game waits for, each with its probability."""
        return self._match.chances()

    def play(self, move: str) -> list[Event]:
        """Apply a move or an outcome, and return its events and those of the dealer's reply."""
        match, heard_in, events = self._match, voice(), []
        if heard_in.names == match.names:
            steps = match.play(move)
        else:
            with speaking(replace(heard_in, names=match.names)):  # A refusal may name a seat.
                steps = match.play(move)
        for step in steps:
            for raw_event in step.raw_events:
                event = object.__new__(Event)
                object.__setattr__(event, "_source", (raw_event, match.ruleset, heard_in, match.names))
                events.append(event)
        return events

    def undo(self) -> None:
        """Take back the last decision, but never across an outcome or another seat's move.

        In a manual game, take back the last move of any kind.
        """
        self._match.undo()

    def position(self) -> dict[str, Any]:
        """The whole table, secrets included."""
        return dict(self._match.ruleset.write_position(self._match.state))

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What a seat may know; None is a spectator."""
        if seat is not None:
            seat = Field(seat, "seat", BadOptions).whole(0, self._match.state.players - 1)
        return self._match.view(seat)

    def sample(self, seed: int | str | None = None, seat: int | None = None) -> State:
        """A world to search, which a seat (by default, the one on turn) cannot tell from the real one."""
        return sample_of(self._match, seed, seat)

    def copy(self) -> "Game":
        """An independent game with the same past, and the same dealer."""
        return Game(self._match.copy())

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game's record. The file is replaced whole or not at all."""
        write_atomically(Path(path), encode_record(write_record(self._match)), BadRecord)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        match = self._match
        status = f"result={match.result}" if match.over else f"to_move={match.to_move}"
        return f"<skerry.Game {match.ruleset.name} turn={match.state.turn} {status}>"

    def __str__(self) -> str:
        """The table as the seat that decides knows it, and what is due or how the game came out."""
        match, ruleset = self._match, self._match.ruleset
        with speaking(replace(voice(), names=match.names)):
            title = _("{game}, turn {turn}", game=ruleset.title, turn=match.state.turn)
            table = [ruleset.printed(match.view(self.to_move))] if ruleset.printed else []
            status = (ruleset.verdict if match.over else ruleset.question)(match.state)
        return "\n".join([title, *table, status])

    def _repr_svg_(self) -> str | None:
        """None makes a notebook show the plain `repr`."""
        picture = self._match.ruleset.picture
        return picture(self._match.view(self.to_move)) if picture else None


def match_of(game: Game) -> Match:
    """The way in for Skerry's own packages."""
    return game._match
