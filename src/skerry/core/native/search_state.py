"""`skerry.State`: the engine's own state, behind checks that no caller can get past."""

from collections.abc import Callable
from typing import final

from mypy_extensions import i64

from skerry.core.native import state as engine
from skerry.core.native.episode import Encoding
from skerry.core.native.playout import play_at_random
from skerry.core.native.rng import Rng
from skerry.core.native.search_support import NO_MOVE, KeyWriter, SearchSupport
from skerry.core.native.state import CHANCE, NOBODY, Dealer, Move, Moves, SeatIndex
from skerry.core.native.strategy import Strategy


@final
class Family:
    """What a sample shares with all its copies. The callables lead out of the compiled code."""

    def __init__(
        self,
        game: str,
        options: str,
        support: SearchSupport,
        encoding: Encoding,
        new_strategy: Callable[[engine.State], Strategy],
        write_move: Callable[[engine.State, int], str],
        read_rng: Callable[[object, str], Rng],
        read_seat: Callable[[engine.State, object], int],
        read_action: Callable[[object], int],
        refusal: Callable[[engine.State, object], Exception],
    ) -> None:
        self.game = game
        self.options = options  # As JSON.
        self.support = support
        self.encoding = encoding
        self.new_strategy = new_strategy
        self.write_move = write_move
        self.read_rng = read_rng
        self.read_seat = read_seat
        self.read_action = read_action
        self.refusal = refusal
        self.strategy: Strategy | None = None  # Made for the first estimate.


@final
class _Luck(Dealer):
    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def outcome(self, state: engine.State, possible: Moves) -> Move:
        return possible.any_outcome(self._rng)


@final
class State:
    """A game for searching: integer actions, and no history, words or dealer. Get one from `Game.sample`."""

    def __init__(self, _table: engine.State, _family: Family) -> None:
        self._table = _table
        self._family = _family
        self._moves: Moves | None = None  # Many copies never list any.
        self._listed = False

    @property
    def player(self) -> int | None:
        """The seat that decides; CHANCE while chance is due; None once the game is over."""
        actor = self._table.actor()
        if actor == NOBODY:
            return None
        return actor

    def actions(self) -> list[int]:
        """What the seat that decides may do."""
        if self._table.actor() < 0:
            return []
        return self._family.support.actions(self._table, self._possible())

    def outcomes(self) -> list[tuple[int, float]]:
        """What chance may do, each with its probability."""
        table, support = self._table, self._family.support
        outcomes: list[tuple[int, float]] = []
        if table.actor() != CHANCE:
            return outcomes
        moves = self._possible()
        total: i64 = 0
        for index in range(moves.count):
            total += moves.weights[index]
        actions = support.actions(table, moves)
        for index in range(moves.count):
            outcomes.append((actions[index], float(moves.weights[index]) / float(total)))
        return outcomes

    def apply(self, action: object) -> None:
        """Play an action or an outcome. Anything else is an IllegalMove, and changes nothing."""
        move = self._move_for(action)
        self._listed = False
        self._table.apply(move)

    def text(self, action: object) -> str:
        """The notation of an action or an outcome, which `Game.play` takes."""
        return self._family.write_move(self._table, self._move_for(action))

    def copy(self) -> "State":
        """An independent state."""
        return State(self._table.copy(), self._family)

    def sample(self, seed: object = None, seat: object = None) -> "State":
        """A copy in which what a seat cannot see is dealt afresh. By default it is the seat on turn."""
        family, table = self._family, self._table.copy()
        viewer: SeatIndex = family.read_seat(table, seat)
        family.support.redeal(table, viewer, family.read_rng(seed, "sample"))
        return State(table, family)

    def rollout(self, seed: object = None) -> list[float]:
        """Play a copy to the end at random, and give its `returns()`."""
        rng, table = self._family.read_rng(seed, "rollout"), self._table.copy()
        play_at_random(table, _Luck(rng), rng, Moves(), None)
        return self._returns_of(table)

    def returns(self) -> list[float]:
        """Each seat's reward so far in the environments: its total, once the game is over."""
        return self._returns_of(self._table)

    def estimate(self) -> list[float]:
        """The `returns()` that the strong bot expects at the end."""
        family, table = self._family, self._table
        if table.actor() == NOBODY:
            return self.returns()
        strategy = family.strategy
        if strategy is None:
            strategy = family.new_strategy(table)
            family.strategy = strategy
        return strategy.expected_returns(table)

    def key(self) -> tuple[str, bytes]:
        """Equal for equal states, however they were reached."""
        out = KeyWriter()
        self._family.support.write_key(self._table, out)
        return self._family.options, out.written()

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def __repr__(self) -> str:
        return f"<skerry.State {self._family.game} turn={self._table.turn} player={self.player}>"

    def _possible(self) -> Moves:
        moves = self._moves
        if moves is None:
            moves = Moves()
            self._moves = moves
        if not self._listed:
            self._table.list_moves(moves)
            self._listed = True
        return moves

    def _move_for(self, action: object) -> Move:
        family = self._family
        number = action if type(action) is int else family.read_action(action)
        move: Move = NO_MOVE
        if number.bit_length() < 63:
            move = family.support.move_for(self._table, self._possible(), number)
        if move == NO_MOVE:
            raise family.refusal(self._table, number)
        return move

    def _returns_of(self, table: engine.State) -> list[float]:
        return [float(self._family.encoding.earned(table, seat)) for seat in range(table.players)]


def parts_of(state: State) -> tuple[engine.State, Family]:
    """The way in for Skerry's own packages. They must not change the table."""
    return state._table, state._family
