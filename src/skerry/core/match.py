"""A game in progress: a start, the moves since, and the state that they lead to."""

from collections.abc import Iterator
from copy import copy
from itertools import chain
from typing import Any, NamedTuple

from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import IllegalMove
from skerry.core.facts import Fact
from skerry.core.io.fields import Field, Json, quoted
from skerry.core.language import _, seat_name
from skerry.core.native.search_support import NO_MOVE
from skerry.core.native.state import CHANCE, NOBODY, Dealer, Moves, RawEvent, State
from skerry.core.preview import play_and_listen

MAX_MOVES = 50_000
MAX_MOVE_LENGTH = 1_000
MAX_CORRECTIONS = 200  # With MAX_MOVES, this keeps every record that we write under the size limit.
SNAPSHOT_EVERY = 64  # So that going back in a long game costs no more than in a short one.


class Step(NamedTuple):
    """One entry of a game's history."""

    actor: int
    """A seat or CHANCE; NOBODY where the table was put right."""
    entry: str | Json
    """As a record holds it: a move, or `{"set": position}`."""
    effect: int | State
    """The move, or the table as it was put."""
    raw_events: tuple[RawEvent, ...]
    snapshot: State | None = None
    """The state after it, kept for every `SNAPSHOT_EVERY` steps. It never changes."""


class Match:
    """The working side of `skerry.Game`. Every refusal leaves it as it was."""

    def __init__(self, ruleset: Ruleset[Any], start: State, seed: str, *, manual: bool = False) -> None:
        self.ruleset = ruleset
        self.start = start
        self.seed = seed
        self.manual = manual
        self.names: tuple[str, ...] = ()
        self.steps: list[Step] = []
        self.state = start.copy()
        self.memo: dict[object, Any] = {}
        """For what others work out about this game. Copies share it, and it goes with the last of them."""
        self._dealer: Dealer | None = None if manual else ruleset.dealer(start, seed)

    def copy(self) -> "Match":
        twin = copy(self)
        twin.steps = self.steps.copy()
        twin.state = self.state.copy()
        return twin

    @property
    def to_move(self) -> int | None:
        actor = self.state.actor()
        return actor if actor >= 0 else None

    @property
    def over(self) -> bool:
        return self.state.actor() == NOBODY

    @property
    def result(self) -> Json | None:
        return self.ruleset.result(self.state) if self.over else None

    def legal_moves(self) -> list[str]:
        if self.to_move is None:
            return []
        return sorted(self._possible_texts())

    def chances(self) -> dict[str, float]:
        if self.state.actor() != CHANCE:
            return {}
        outcomes = possible_moves(self.state)
        weights = {text: int(outcomes.weights[index]) for index, text in enumerate(self._possible_texts())}
        total = sum(weights.values())
        return {text: weight / total for text, weight in weights.items()}

    def view(self, seat: int | None) -> Json:
        view: Json = self.ruleset.view(self.state, seat)
        return view

    def facts(self, step: Step, seat: int | None) -> list[Fact]:
        """What a seat, or a spectator, learns from a step."""
        return [self.ruleset.fact(raw_event).seen_by(seat) for raw_event in step.raw_events]

    def state_at(self, count: int) -> State:
        """A new state, as it was after the first `count` steps."""
        count = min(count, len(self.steps))
        known = count - count % SNAPSHOT_EVERY
        state = ((known and self.steps[known - 1].snapshot) or self.start).copy()
        for step in self.steps[known:count]:
            state = _after(state, step)
        return state

    def history(self, since: int = 0) -> Iterator[tuple[Step, State]]:
        """Each step from that index on, with the state after it. Copy a state to keep it."""
        state = self.state_at(since)
        for step in self.steps[since:]:
            state = _after(state, step)
            yield step, state

    def read(self, text: object) -> int:
        """The legal move that `text` names."""
        notation = self.ruleset.notation
        if notation and type(text) is str and (move := notation.recall(self.state, text)) != NO_MOVE:
            return move
        if not isinstance(text, str) or not text.strip() or len(text) > MAX_MOVE_LENGTH:
            raise IllegalMove(_('a move is a few words, such as "end", not {move}', move=quoted(text)))
        if self.over:
            raise IllegalMove(_("the game is over"))
        move = self.ruleset.read_move(self.state, text.lower().split())
        if not possible_moves(self.state).holds(move):
            raise IllegalMove(self.ruleset.refusal(self.state, move))
        return move

    def play(self, *texts: str) -> list[Step]:
        """Play all of these moves or none, each with the outcomes that the dealer then owes."""
        count = len(self.steps)
        try:
            for text in texts:
                self._apply(self.read(text))
                self.deal()
        except BaseException as cause:  # Ctrl-C too: it must not leave half a move behind.
            if len(self.steps) > count or not isinstance(cause, IllegalMove):
                self.rewind(count)
            raise
        return self.steps[count:]

    def resume(self) -> None:
        """Get a position or a record ready to be played on: deal what it leaves unknown, and what is due."""
        states = chain([self.start], (state for _step, state in self.history()))
        if self._dealer and not self.over and (start := self.ruleset.deal_unknown(states, self.seed)):
            played, self.steps = self.steps, []
            self.start, self.state, self._dealer = start, start.copy(), self.ruleset.dealer(start, self.seed)
            for step in played:
                self.replay(step.entry)
        self.deal()

    def deal(self) -> None:
        """Make the chance moves that are due, unless the game is manual."""
        while self._dealer and self.state.actor() == CHANCE:
            self._apply(self._dealer.outcome(self.state, possible_moves(self.state)))

    def replay(self, text: object) -> None:
        """Apply one stored move or outcome, and deal nothing."""
        move = self.read(text)
        dealer = self._dealer if self.state.actor() == CHANCE else None
        surprise = dealer and dealer.outcome(self.state, possible_moves(self.state)) != move
        self._apply(move)
        if surprise:  # The record was not dealt from this seed, so what is still hidden is dealt anew.
            self._deal_anew()

    def put_right(self, position: Field) -> None:
        """Replace the table between turns, keeping the history."""
        if not self.manual:
            position.refuse(_("only a manual game can have its table put right"))
        if sum(step.actor == NOBODY for step in self.steps) >= MAX_CORRECTIONS:
            position.refuse(_("the table cannot be put right more than {most} times", most=MAX_CORRECTIONS))
        if not self.state.at_turn_start():
            position.refuse(_("the table can be put right only between turns"))
        state = self.ruleset.read_position(position)
        if state.players != self.state.players:
            position.refuse(_("putting the table right cannot change the number of players"))
        self._check_length()
        self.state = state.copy()
        self._add(Step(NOBODY, {"set": self.ruleset.write_position(state)}, state, ()))

    def undo(self) -> None:
        if reason := self.why_no_undo():
            raise IllegalMove(reason)
        self.rewind(len(self.steps) - 1)

    def rewind(self, count: int) -> None:
        """Keep only the first `count` steps. Unlike `undo`, it takes back anything."""
        self.state = self.state_at(count)
        del self.steps[count:]

    def why_no_undo(self) -> str:
        """Empty if the last step can be taken back."""
        if not self.steps:
            return _("there is no move to take back")
        actor = self.steps[-1].actor
        if self.manual:
            return ""
        if actor == CHANCE:
            return _("what has been rolled, drawn or turned over cannot be taken back")
        if self.to_move not in (actor, None):
            return _("the last move was made by {name}, whose turn is over", name=seat_name(actor))
        return ""

    def _possible_texts(self) -> list[str]:
        if notation := self.ruleset.notation:
            return notation.write_all(self.state)
        return [self.ruleset.write_move(self.state, move) for move in possible_moves(self.state).listed()]

    def _deal_anew(self) -> None:
        self._dealer = self.ruleset.dealer(self.state, f"{self.seed}/{len(self.steps)}")

    def _check_length(self) -> None:
        if len(self.steps) >= MAX_MOVES:
            raise IllegalMove(_("a game cannot be longer than {most} moves", most=MAX_MOVES))

    def _apply(self, move: int) -> None:
        self._check_length()
        state, notation = self.state, self.ruleset.notation
        actor = state.actor()
        text = notation.write(state, move) if notation else self.ruleset.write_move(state, move)
        raw_events = play_and_listen(state, move)
        self._add(Step(actor, text, move, tuple(raw_events)))

    def _add(self, step: Step) -> None:
        due = (len(self.steps) + 1) % SNAPSHOT_EVERY == 0
        self.steps.append(step._replace(snapshot=self.state.copy()) if due else step)


def possible_moves(state: State) -> Moves:
    """The engine's `moves_of`, for a game in plain Python too, whose state compiled code would turn away."""
    moves = Moves()
    state.list_moves(moves)
    return moves


def _after(state: State, step: Step) -> State:
    if not isinstance(step.effect, int):
        return step.effect.copy()
    state.apply(step.effect)
    return state
