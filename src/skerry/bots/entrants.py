"""The bots of an experiment: ours by name, and users' as a class or as the source of a file."""

import inspect
import linecache
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path
from types import ModuleType
from typing import Any

from skerry import bots
from skerry.core.errors import BadOptions, IllegalMove
from skerry.core.io.fields import Field, quoted
from skerry.core.io.files import decode, read_bytes
from skerry.core.language import _, one_of
from skerry.core.match import Match
from skerry.core.native.rng import Rng
from skerry.bots.user_bots import answer_of

Chooser = Callable[[Match], list[str]]
"""Gives the next moves of the seat that decides."""

_SEED_BOUND = 1 << 31  # Every library's generator takes a seed below this.


@dataclass(frozen=True)
class Player:
    """One of our bots."""

    name: str

    def identity(self) -> str:
        """Equal for players that play alike."""
        return self.name

    def load(self, timeout: float) -> None:
        """Refuse a bot that cannot play at all, before any game starts."""

    def chooser(self, rng: Rng, think: float | None, effort: int | None, timeout: float) -> Chooser:
        bot = bots.make_bot(self.name, rng.below(_SEED_BOUND), think, effort)
        return lambda match: bot.plan(match.view(match.to_move))


@dataclass(frozen=True)
class UserBot(Player):
    """A user's bot. It sees only stand-ins, and whatever goes wrong in it is reported by its name."""

    def kind(self) -> Any:
        raise NotImplementedError

    def chooser(self, rng: Rng, think: float | None, effort: int | None, timeout: float) -> Chooser:
        bot = answer_of(self.name, lambda: self.kind()(seed=rng.below(_SEED_BOUND)), timeout)

        def choose(match: Match) -> list[str]:
            game = bots.stand_in(match, rng)
            move: str = answer_of(self.name, lambda: bot.choose(game), timeout)
            try:
                match.read(move)
            except IllegalMove as refusal:
                message = _("the bot {name} chose {move}, which is illegal: {reason}")
                raise IllegalMove(message.format(name=self.name, move=quoted(move), reason=refusal)) from None
            return [move]

        return choose


@dataclass(frozen=True)
class UserBotClass(UserBot):
    given: type

    def kind(self) -> Any:
        return self.given

    def identity(self) -> str:
        with suppress(OSError, TypeError):  # A class typed at a prompt has no source.
            return inspect.getsource(self.given)
        return self.name


@dataclass(frozen=True)
class UserBotFile(UserBot):
    """Only workers run it. It carries its source, so one on another machine needs no copy of the file."""

    path: str
    source: str
    class_name: str

    def kind(self) -> Any:
        return getattr(_module_of(self.path, self.source), self.class_name, None)

    def load(self, timeout: float) -> None:
        if not callable(getattr(answer_of(self.name, self.kind, timeout), "choose", None)):
            message = _("the bot {name} is not a class with a method choose(game)", name=self.name)
            raise BadOptions(message)

    def identity(self) -> str:
        return f"{self.class_name}\n{self.source}"


def read_player(field: Field) -> Player:
    """From the name of one of our bots, or a user's class."""
    if isinstance(field.value, Player):
        return field.value
    if isinstance(field.value, type):
        return UserBotClass(field.value.__name__, field.value)
    return Player(bots.NAMES[field.choice(bots.NAMES)])


def typed_player(field: Field) -> Player:
    """From a command line: a name, or `FILE.py:Class`."""
    name = field.value.strip()
    file, colon, class_name = name.rpartition(":")
    if not colon:
        return Player(bots.NAMES[field.choice(bots.NAMES, one_of([*bots.NAMES, _("FILE.py:Class")]))])
    path = Path(file).expanduser()
    try:
        source = decode(read_bytes(path, BadOptions), BadOptions)
    except BadOptions as refusal:
        raise BadOptions(f"{file}: {refusal}") from None
    return UserBotFile(name, str(path.resolve()), source, class_name)


@cache
def _module_of(path: str, source: str) -> ModuleType:
    """Run a bot's file as Python would import it, with its neighbours importable too."""
    module = ModuleType(f"skerry_user_bot_{blake2b(source.encode(), digest_size=8).hexdigest()}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    sys.path.append(str(Path(path).parent))
    linecache.cache[path] = len(source), None, source.splitlines(keepends=True), path  # For tracebacks.
    exec(compile(source, path, "exec"), module.__dict__)
    return module
