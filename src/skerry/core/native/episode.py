"""A game as a learning agent meets it: moves are spelt word by word, and the table is a row of bytes."""

from mypy_extensions import i64, u8

from skerry.core.native.playout import MAX_TURN_MOVES
from skerry.core.native.rng import Rng
from skerry.core.native.state import CHANCE, NOBODY, Dealer, Move, Moves, SeatIndex, State
from skerry.core.vec import vec


class ByteWriter:
    """Bytes that are written from the start, again and again."""

    def __init__(self, size: i64) -> None:
        self.cells = vec[u8]([0] * size)
        self.cursor: i64 = 0

    def put(self, value: i64) -> None:
        self.cells[self.cursor] = u8(value)
        self.cursor += 1

    def flag(self, value: bool) -> None:
        self.put(i64(1) if value else i64(0))

    def one_of(self, count: i64, chosen: i64) -> None:
        """That many flags. None is set if `chosen` is not among them."""
        for index in range(count):
            self.flag(index == chosen)

    def zeros(self, count: i64) -> None:
        cells = self.cells
        for index in range(self.cursor, self.cursor + count):
            cells[index] = 0
        self.cursor += count


class Encoding:
    """One game's words and observations. It may keep notes on the game in progress."""

    def notice(self, state: State) -> None:
        """Called after the state has changed, before anything else is asked."""

    def word(self, move: Move, place: i64) -> i64:
        """A legal move's word at a place, from 0. No move's words begin those of another."""
        raise NotImplementedError

    def observe(self, state: State, seat: SeatIndex, out: ByteWriter) -> None:
        """Write what the seat's view holds, and nothing else."""
        raise NotImplementedError

    def earned(self, state: State, seat: SeatIndex) -> i64:
        """The sum of the seat's rewards so far."""
        raise NotImplementedError


class Episode:
    def __init__(self, state: State, dealer: Dealer, encoding: Encoding, size: i64, words: i64) -> None:
        """`size` is that of the game's own part of an observation."""
        self.state = state
        self.played: list[int] = []  # Outcomes too.
        self.spelt: list[int] = []  # The words of the move that is under way.
        self._dealer = dealer
        self._encoding = encoding
        self._words = words
        self._writer = ByteWriter(size + words)
        self._mask = ByteWriter(words)
        self._moves = Moves()  # The legal ones that begin with `spelt`.
        self._turn = state.turn
        self.turn_moves: i64 = 0  # Refused words too.
        self._settle()

    def actor(self) -> i64:
        """NOBODY once the game is over, or has been stopped."""
        return NOBODY if self.turn_moves > MAX_TURN_MOVES else self.state.actor()

    def say(self, word: i64) -> bool:
        """Add a word, and play the move once only one begins so.

        A word that no legal move goes on with is refused. It counts towards the length of the turn.
        """
        moves, place, kept = self._moves, len(self.spelt), i64(0)
        for index in range(moves.count):
            move = moves.items[index]
            if self._encoding.word(move, place) == word:
                moves.items[kept] = move
                kept += 1
        if kept == 0:
            self.turn_moves += 1
        elif kept == 1:
            self.play(moves.items[0])
        else:
            moves.count = kept
            self.spelt.append(word)
        return kept > 0

    def play(self, move: Move) -> None:
        """Play a legal move, and the outcomes that follow it."""
        self._apply(move)
        self._settle()

    def play_at_random(self, rng: Rng) -> None:
        self.play(self._moves.any_move(rng))

    def observation(self, seat: SeatIndex) -> vec[u8]:
        """It ends with the place, from 1, of each word that the seat has spelt. Copy it to keep it."""
        writer = self._writer
        writer.cursor = 0
        self._encoding.observe(self.state, seat, writer)
        first = writer.cursor
        writer.zeros(self._words)
        if seat == self.actor():
            for place in range(len(self.spelt)):
                writer.cells[first + self.spelt[place]] = u8(place + 1)
        return writer.cells

    def mask(self, seat: SeatIndex) -> vec[u8]:
        """A 1 for each word that the seat may say next. Copy it to keep it."""
        mask, moves, place = self._mask, self._moves, len(self.spelt)
        mask.cursor = 0
        mask.zeros(self._words)
        if seat == self.actor():
            for index in range(moves.count):
                mask.cells[self._encoding.word(moves.items[index], place)] = 1
        return mask.cells

    def earned(self, seat: SeatIndex) -> i64:
        return self._encoding.earned(self.state, seat)

    def _apply(self, move: Move) -> None:
        self.state.apply(move)
        self.played.append(move)
        self.turn_moves += 1
        if self.state.turn != self._turn:
            self._turn, self.turn_moves = self.state.turn, 0

    def _settle(self) -> None:
        state, moves = self.state, self._moves
        state.list_moves(moves)
        while state.actor() == CHANCE:
            self._apply(self._dealer.outcome(state, moves))
            state.list_moves(moves)
        self.spelt.clear()
        self._encoding.notice(state)
