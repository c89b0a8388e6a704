"""A `State` as OpenSpiel walks it: small actions, chance from the first move, and seats that remember."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from hashlib import blake2b

from skerry import games
from skerry.core.io.fields import Json
from skerry.core.match import MAX_MOVES
from skerry.core.native.episode import ByteWriter, Encoding
from skerry.core.native.playout import MAX_TURN_MOVES
from skerry.core.native.search_state import State, parts_of
from skerry.core.native.state import CHANCE, moves_of
from skerry.envs.episodes import highs_of


@dataclass(frozen=True)
class Node:
    """It never changes, so clones share it. A seat's actions are the environments' words."""

    state: State
    memories: tuple[bytes, ...]
    """For each seat, a digest of every table that it has seen, and of its own moves."""
    spelt: tuple[int, ...] = ()
    moves: int = 0
    turn_moves: int = 0

    def __deepcopy__(self, memo: object) -> "Node":
        return self

    def __getstate__(self) -> dict[str, object]:
        """Without what is cached, so that equal nodes give equal pickles."""
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    @classmethod
    def first(cls, state: State) -> "Node":
        return cls(state, (b"",) * parts_of(state)[0].players)._remembering(None, "")

    @cached_property
    def player(self) -> int | None:
        """None also once the game has been stopped, as an episode is."""
        return None if self.turn_moves > MAX_TURN_MOVES or self.moves >= MAX_MOVES else self.state.player

    @cached_property
    def choices(self) -> dict[int, list[int]]:
        """For each word that may come next, the state's actions that go on with it."""
        table, place = parts_of(self.state)[0], len(self.spelt)
        candidates = list(zip(self.state.actions(), moves_of(table).listed(), strict=True))
        word_of = self._encoding.word
        for at, word in enumerate(self.spelt):
            candidates = [(action, move) for action, move in candidates if word_of(move, at) == word]
        choices: dict[int, list[int]] = {}
        for action, move in candidates:
            choices.setdefault(word_of(move, place), []).append(action)
        return choices

    @cached_property
    def outcomes(self) -> list[tuple[int, float]]:
        """In the order of their texts, which is the same for any equal state."""
        return sorted(self.state.outcomes(), key=lambda outcome: self.state.text(outcome[0]))

    def after(self, choice: int) -> "Node":
        """`choice` is a word of `choices`, or an index of `outcomes`."""
        actions = [self.outcomes[choice][0]] if self.player == CHANCE else self.choices[choice]
        if len(actions) > 1:
            return replace(self, spelt=(*self.spelt, choice))
        state = self.state.copy()
        state.apply(actions[0])
        same_turn = parts_of(state)[0].turn == parts_of(self.state)[0].turn
        node = Node(state, self.memories, (), self.moves + 1, self.turn_moves + 1 if same_turn else 0)
        return node._remembering(self.player, self.state.text(actions[0]))

    def resampled(self, seat: int, seed: int) -> "Node":
        """A rival's move that is half spelt is taken back, since it may name what has been dealt afresh."""
        spelt = self.spelt_by(seat)
        return replace(self, state=self.state.sample(seed, seat), spelt=spelt)

    def spelt_by(self, seat: int) -> tuple[int, ...]:
        return self.spelt if seat == self.player else ()

    def view(self, seat: int) -> Json:
        table, family = parts_of(self.state)
        view: Json = games.ruleset(family.game).view(table, seat)
        return view

    def observation(self, seat: int) -> bytearray:
        """As the environments give it."""
        table, family = parts_of(self.state)
        size, words = _sizes(family.game)
        writer = ByteWriter(size - words)
        self._encoding.observe(table, seat, writer)
        places = bytearray(words)
        for place, word in enumerate(self.spelt_by(seat), 1):
            places[word] = place
        return bytearray(writer.cells) + places

    @cached_property
    def _encoding(self) -> Encoding:
        table, family = parts_of(self.state)
        encoding = games.encoding(family.game).encoding()
        encoding.notice(table)
        return encoding

    def _remembering(self, mover: int | None, move: str) -> "Node":
        memories = tuple(
            blake2b(past + self.observation(seat) + move.encode() * (seat == mover), digest_size=16).digest()
            for seat, past in enumerate(self.memories)
        )
        return replace(self, memories=memories)


@cache
def _sizes(game: str) -> tuple[int, int]:
    return len(highs_of(game)), len(games.encoding(game).words)
