"""The words that a prompt obeys, besides moves."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from skerry.cli.play import keyboard
from skerry.core.contracts.dialect import Dialect
from skerry.core.language import pgettext

_SHORT = {"?": "help", "q": "quit", "exit": "quit"}


class Command(NamedTuple):
    """A command at the prompt. Its English name works in every language."""

    english: str
    local: str
    meaning: str
    obey: Callable[[str], None]


def named(commands: Sequence[Command], typed: str) -> Command | None:
    """In any letter case, with or without accents."""
    word = Dialect({each.english: each.local for each in commands}).read(typed)
    return next((each for each in commands if each.english == _SHORT.get(word.lower(), word)), None)


def hear(words: Mapping[str, str]) -> tuple[str, str]:
    """Ask for one of some words, which are given by their English. Gives that, and what follows it."""
    words = {**words, "quit": pgettext("command", "quit")}
    word, _space, rest = Dialect(words).read(keyboard.ask("> ", list(words.values()))).partition(" ")
    if _SHORT.get(word.lower(), word) == "quit":
        raise EOFError
    return word, rest.strip()


def quitting(meaning: str) -> Command:
    """It raises EOFError, as the end of the input does."""

    def leave(_rest: str) -> None:
        raise EOFError

    return Command("quit", pgettext("command", "quit"), meaning, leave)
