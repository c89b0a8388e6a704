"""Plays a variant's games, one after another. A game depends on its number, and on no other game."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from skerry import games
from skerry.bots.player_specs import Chooser, Player
from skerry.core.contracts.measures import Actions
from skerry.core.errors import IllegalMove, SkerryError
from skerry.core.io.fields import Json
from skerry.core.language import _
from skerry.core.match import MAX_MOVES, Match
from skerry.core.native.playout import MAX_TURN_MOVES, play_at_random
from skerry.core.native.rng import seeded
from skerry.core.native.state import CHANCE, NOBODY, Moves, RawEvent, State
from skerry.lab.study.user_functions import measured_by, set_up_by
from skerry.lab.study.variants import Variant

Outcome = tuple[int, int, int, tuple[Any, ...] | None]
"""A game's moves, turns, set of winning seats and measures. A game that was stopped has no measures."""

_RANDOM = Player("random")
RANDOM_GAMES_COUNTED = 200
"""Where every bot is random, actions are counted in only the first games, for it would slow the engine."""


class Recording(NamedTuple):
    """What it takes to replay a game, beside its options and seed."""

    start: Json | None
    decisions: list[str]


class Runner:
    def __init__(self, variant: Variant, timeout: float, *, recording: bool) -> None:
        for player in variant.players:
            player.load(timeout)
        self._variant = variant
        self._timeout = timeout
        self._recording = recording
        self._ruleset = games.ruleset(variant.game)
        self._dealt = variant.opening()
        self._set_up = variant.hook and set_up_by(variant.hook, self._ruleset, timeout)
        self._own_measures = [measured_by(function, timeout) for _name, function in variant.own_measures]
        self._measures = variant.measures()
        self._first_seed = variant.first_seed()
        self.recordings: list[Recording] = []  # Of each game, if it is recording.

    def play(self, numbers: range) -> list[Outcome]:
        if all(player == _RANDOM for player in self._variant.players):
            return list(self._play_at_random(numbers))
        return [self._play_with_bots(number) for number in numbers]

    def _opening(self, number: int, seed: str) -> State:
        if not self._set_up:
            return self._dealt(seed)
        try:
            return self._set_up(self._dealt(seed), seed)
        except SkerryError as failure:
            raise _in_game(failure, number, seed) from failure.__cause__

    def _play_at_random(self, numbers: range) -> Iterator[Outcome]:
        """The engine plays each game by itself. Every microsecond here shows in the benchmark."""
        choices, scratch = seeded(self._variant.seed, "lab choices"), Moves()
        replaying = self._recording or bool(self._own_measures)
        heeds, dealer_of = self._measures.heeds, self._ruleset.dealer
        for number in numbers:
            seed = str(self._first_seed + number)
            state = self._opening(number, seed) if self._set_up else self._dealt(seed)
            opening = state.copy() if replaying else None
            raw_events: list[RawEvent] = []
            if heeds:
                state.raw_events, state.listening_for = raw_events, heeds
            counting = number < RANDOM_GAMES_COUNTED
            played: list[int] | None = [] if replaying or counting else None
            moves = play_at_random(state, dealer_of(state, seed), choices.branch(number), scratch, played)
            own = self._replay(number, seed, opening, played or []) if opening else ()
            yield self._outcome(state, moves, raw_events, played if counting else None, own)

    def _replay(self, number: int, seed: str, opening: State, played: list[int]) -> tuple[float | None, ...]:
        """Put a random game into words, to record it, and to give the user's measures of it."""
        decisions = list(self._decisions_in(played, opening.copy()))
        if self._recording:
            self.recordings.append(Recording(self._variant.start_of(opening), decisions))
        if not self._own_measures:
            return ()
        match = Match(self._ruleset, opening, seed)
        match.deal()
        match.play(*decisions)
        return self._measure(number, match)

    def _measure(self, number: int, match: Match) -> tuple[float | None, ...]:
        try:
            return tuple(read(match) for read in self._own_measures if match.over)
        except SkerryError as failure:
            raise _in_game(failure, number, match.seed) from failure.__cause__

    def _decisions_in(self, played: list[int], state: State) -> Iterator[str]:
        for move in played:
            if state.actor() != CHANCE:
                yield self._ruleset.write_move(state, move)
            state.apply(move)

    def _play_with_bots(self, number: int) -> Outcome:
        variant, seed = self._variant, str(self._first_seed + number)
        match = Match(self._ruleset, self._opening(number, seed), seed)
        try:
            choosers = [
                variant.players[entry].chooser(
                    seeded(seed, f"lab seat {seat}"), variant.think, variant.effort, self._timeout
                )
                for seat, entry in enumerate(variant.seating(number))
            ]
            _play_out(match, choosers)
        except SkerryError as failure:
            place = {"number": number, "seed": seed, "move": len(match.steps) + 1, "reason": failure}
            message = _("game {number} (seed {seed}), move {move}: {reason}", **place)
            raise type(failure)(message) from failure.__cause__
        if self._recording:
            decisions = [str(step.entry) for step in match.steps if step.actor != CHANCE]
            self.recordings.append(Recording(variant.start_of(match.start), decisions))
        heeded = self._measures.heeds
        raw_events = [each for step in match.steps for each in step.raw_events if each[0] == heeded]
        played = [step.effect for step in match.steps if isinstance(step.effect, int)]
        return self._outcome(match.state, len(match.steps), raw_events, played, self._measure(number, match))

    def _outcome(
        self,
        state: State,
        moves: int,
        raw_events: list[RawEvent],
        played: list[int] | None,
        own: tuple[float | None, ...],
    ) -> Outcome:
        """Its values are in the order of `Variant.measures`. Without `played`, actions go uncounted."""
        if state.actor() != NOBODY:
            return moves, state.turn, 0, None
        values = self._measures.read(state, raw_events)
        if actions := self._measures.actions:
            values += (None if played is None else _counted(played, actions),)
        return moves, state.turn, state.winners(), values + own


def _counted(played: list[int], actions: Actions) -> tuple[int, ...]:
    kinds = Counter(map(actions.kind_of, played))
    return tuple(kinds[kind] for kind in actions.labels)


def _in_game(failure: SkerryError, number: int, seed: str) -> SkerryError:
    return type(failure)(_("game {number} (seed {seed}): {reason}", number=number, seed=seed, reason=failure))


def _play_out(match: Match, choosers: list[Chooser]) -> None:
    """Play until the game is over, a turn overruns, or the game is too long to be saved."""
    match.deal()
    turn, turn_began = match.state.turn, 0
    while (seat := match.to_move) is not None and len(match.steps) - turn_began <= MAX_TURN_MOVES:
        moves = choosers[seat](match)
        try:
            match.play(*moves)
        except IllegalMove:
            if len(match.steps) > MAX_MOVES - MAX_TURN_MOVES:
                return
            raise
        if match.state.turn != turn:
            turn, turn_began = match.state.turn, len(match.steps)
