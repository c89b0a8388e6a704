"""How moves are written: a verb, and then a word for each part of the move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Field, quoted
from skerry.core.language import _, one_of

S = TypeVar("S")

Part = Callable[[int], int]
"""Takes one number out of a move, such as its target."""


@dataclass(frozen=True)
class Word(Generic[S]):
    """What stands for one part of a move."""

    placeholder: str
    part: Part
    write: Callable[[S, int], str]
    read: Callable[[S, Field], int]
    repeats: bool = False
    """Whether it stands for any number of words. Then it comes last, and reads them as a list."""


def named(placeholder: str, part: Part, names: Sequence[str], *, first: int = 0, what: str = "") -> Word[S]:
    """One of `names`, from the index `first` on. `what` is a message that describes a long list of them."""
    allowed = names[first:]
    return Word(
        placeholder,
        part,
        lambda _state, number: names[number],
        lambda _state, word: first + word.choice(allowed, _(what) if what else one_of(allowed)),
    )


def typed(words: str | Sequence[str]) -> Field:
    """Some of a move's words, to be refused as an illegal move."""
    return Field(words, "", IllegalMove)


class Form(Generic[S]):
    """How one kind of move is written."""

    def __init__(self, verb: str, *words: Word[S]) -> None:
        self.verb = verb
        self.words = words
        self._single = [word for word in words if not word.repeats]
        self._repeated = words[len(self._single) :]

    def quoted(self) -> str:
        """As a refusal shows it: `"walk PAWN HEX"`."""
        return quoted(" ".join([self.verb, *(word.placeholder for word in self.words)]))

    def write(self, state: S, move: int) -> str:
        return " ".join([self.verb, *(word.write(state, word.part(move)) for word in self.words)]).rstrip()

    def fits(self, given: Sequence[str]) -> bool:
        """Whether so many words may follow the verb."""
        return len(given) >= len(self._single) if self._repeated else len(given) == len(self._single)

    def read(self, state: S, given: Sequence[str]) -> dict[Part, int]:
        """The parts that the words after the verb give, as far as they go."""
        parts = {word.part: word.read(state, typed(given[len(self._single) :])) for word in self._repeated}
        for word, text in zip(self._single, given, strict=False):
            parts[word.part] = word.read(state, typed(text))
        return parts
