"""What the engine of any game provides: a state, its moves as integers, and a dealer."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.core.native.rng import Rng
from skerry.core.vec import vec

# Who acts, when it is not a seat.
CHANCE: Final = -1
NOBODY: Final = -2

Move = i64
"""A decision or an outcome of chance. Each game's `rules/moves.py` says how it is packed."""
SeatIndex = i64
"""A seat's place in the turn order, from 0."""

NOT_GIVEN: Final = -(1 << 61)
"""Stands for each number that an event was emitted without. No game may use it as a value."""

RawEvent = tuple[str, int, int, int, int, int]
"""Something that happened, as the rules emit it: a kind, and five numbers, padded with NOT_GIVEN."""


class Moves:
    """A list of moves that is filled again and again without allocating."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.items = filled(64, 0)
        self.weights = filled(64, 0)  # Of outcomes only.

    def clear(self) -> None:
        self.count = 0

    def add(self, move: Move) -> None:
        count = self.count
        if count == len(self.items):
            self._grow(1)
        self.items[count] = move
        self.count = count + 1

    def room_for(self, more: i64) -> vec[i64]:
        """The items, with room for that many more. A hot loop writes from `count` on, and then sets it."""
        if self.count + more > len(self.items):
            self._grow(more)
        return self.items

    def add_again(self, first: i64, count: i64, change: i64) -> None:
        """List again `count` moves from the index `first` on, each with `change` added to it."""
        items, end = self.room_for(count), self.count
        for index in range(count):
            items[end + index] = items[first + index] + change
        self.count += count

    def add_outcome(self, move: Move, weight: i64) -> None:
        """List an outcome of chance, unless its weight makes it impossible."""
        if weight > 0:
            self.add(move)
            if self.count > len(self.weights):
                self.weights = _lengthened(self.weights, len(self.items))
            self.weights[self.count - 1] = weight

    def holds(self, move: Move) -> bool:
        index: i64 = 0
        while index < self.count and self.items[index] != move:
            index += 1
        return index < self.count

    def listed(self) -> list[int]:
        return [self.items[index] for index in range(self.count)]

    def any_move(self, rng: Rng) -> Move:
        return self.items[rng.below(self.count)]

    def any_outcome(self, rng: Rng) -> Move:
        """One of the outcomes, as likely as its weight says."""
        total: i64 = 0
        for index in range(self.count):
            total += self.weights[index]
        ticket = rng.below(total)
        chosen: i64 = 0
        while ticket >= self.weights[chosen]:
            ticket -= self.weights[chosen]
            chosen += 1
        return self.items[chosen]

    def _grow(self, more: i64) -> None:
        self.items = _lengthened(self.items, 2 * (self.count + more))


def _lengthened(items: vec[i64], length: i64) -> vec[i64]:
    longer = filled(length, 0)
    for index in range(len(items)):
        longer[index] = items[index]
    return longer


class State:
    """A table between any two moves. It holds no dice and no face-down values: chance is a move."""

    def __init__(self, players: i64) -> None:
        self.players = players
        self.turn: i64 = 1
        self.raw_events: list[RawEvent] | None = None  # A list only while somebody listens.
        self.listening_for = ""  # If set, the one kind of event to keep.

    def actor(self) -> i64:
        """The seat that decides, or CHANCE, or NOBODY once the game is over."""
        raise NotImplementedError

    def list_moves(self, out: Moves) -> None:
        """Replace the content of `out` with the actor's moves, each once."""
        raise NotImplementedError

    def apply(self, move: Move) -> None:
        """Play a move that `list_moves` gave. Nothing is checked here."""
        raise NotImplementedError

    def copy(self) -> "State":
        """An independent state, to which nobody listens."""
        raise NotImplementedError

    def at_turn_start(self) -> bool:
        """Whether nothing is pending, so that a position says all there is to say."""
        raise NotImplementedError

    def winners(self) -> i64:
        """The set of seats that won a finished game."""
        raise NotImplementedError

    def emit(
        self,
        kind: str,
        a: i64 = NOT_GIVEN,
        b: i64 = NOT_GIVEN,
        c: i64 = NOT_GIVEN,
        d: i64 = NOT_GIVEN,
        e: i64 = NOT_GIVEN,
    ) -> None:
        """Report an event. While nobody listens, nothing is allocated."""
        if self.raw_events is not None and (not self.listening_for or kind == self.listening_for):
            self.raw_events.append((kind, a, b, c, d, e))


class Dealer:
    """Knows all that lies face down in one game, fixed by a seed and the state it was made for.

    It never changes, so copies of a game share it and undo leaves it alone.
    """

    def outcome(self, state: State, possible: Moves) -> Move:
        """Which of the `possible` outcomes of `state` comes true."""
        raise NotImplementedError


def moves_of(state: State) -> Moves:
    """A new list of the actor's moves."""
    moves = Moves()
    state.list_moves(moves)
    return moves


def dealt_out(counts: vec[i64]) -> vec[i64]:
    """A pile that holds each index of `counts` as many times as it says."""
    total: i64 = 0
    for count in counts:
        total += count
    pile = filled(total, 0)
    top: i64 = 0
    for kind in range(len(counts)):
        for _ in range(counts[kind]):
            pile[top] = kind
            top += 1
    return pile
