"""Whoever a runner can seat: our bots by name, and users' as a class, an instance or the source of a file."""

import dataclasses
import inspect
import linecache
import os
import secrets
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
from skerry.bots.typed import Settings, read_typed
from skerry.bots.user_bots import answer_of
from skerry.core.errors import BadOptions, IllegalMove
from skerry.core.io.fields import Field, folded, quoted
from skerry.core.io.files import decode, read_bytes
from skerry.core.language import _, one_of
from skerry.core.match import Match
from skerry.core.native.rng import Rng

Chooser = Callable[[Match], list[str]]
"""Gives the next moves of the seat that decides."""

_SEED_BOUND = 1 << 31  # Every library's generator takes a seed below this.


@dataclass(frozen=True)
class Player:
    """One of our bots."""

    name: str
    """With its settings, as in `strong:effort=25`."""
    settings: Settings = dataclasses.field(default=(), kw_only=True)

    def identity(self) -> str:
        """Equal for players that play alike."""
        return self.name

    def load(self, timeout: float | None) -> None:
        """Refuse a bot that cannot play at all, before any game starts."""

    def chooser(self, rng: Rng, think: float | None, effort: int | None, timeout: float | None) -> Chooser:
        bot = self.bot(rng.below(_SEED_BOUND), think, effort)
        return lambda match: bot.plan(match.view(match.to_move))

    def bot(self, seed: int, think: object, effort: object) -> bots.Bot:
        """Its own setting takes the place of both `think` and `effort`."""
        if own := dict(self.settings):
            think, effort = own.get("think"), own.get("effort")
        return bots.make_bot(self.name.partition(":")[0], seed, think, effort)


@dataclass(frozen=True)
class UserBot(Player):
    """A user's bot. It sees only stand-ins, and whatever goes wrong in it is reported by its name."""

    def kind(self) -> Any:
        raise NotImplementedError

    def made(self, rng: Rng, timeout: float | None) -> "UserBotInstance":
        keywords = dict(self.settings, seed=rng.below(_SEED_BOUND))
        return UserBotInstance(self.name, answer_of(self.name, lambda: self.kind()(**keywords), timeout))

    def chooser(self, rng: Rng, think: float | None, effort: int | None, timeout: float | None) -> Chooser:
        bot = self.made(rng, timeout).given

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
class UserBotInstance(UserBot):
    """It is never made anew, so a policy that is still learning plays as it now stands."""

    given: Any

    def __hash__(self) -> int:
        return hash(self.name)

    def kind(self) -> Any:
        return lambda seed: self.given

    def identity(self) -> str:
        """Nothing tells whether it will play alike in another run."""
        return secrets.token_hex()


@dataclass(frozen=True)
class UserBotFile(UserBot):
    """It carries its source, so a worker on another machine needs no copy of the file."""

    path: str
    source: str
    class_name: str

    def kind(self) -> Any:
        return getattr(module_of(self.path, self.source), self.class_name, None)

    def load(self, timeout: float | None) -> None:
        kind = answer_of(self.name, self.kind, timeout)
        if not callable(kind) or not callable(getattr(kind, "choose", None)):
            message = _("the bot {name} is not a class with a method choose(game)", name=self.name)
            raise BadOptions(message)

    def identity(self) -> str:
        return f"{self.class_name}\n{self.source}"


def read_player(field: Field) -> Player:
    """From Python: the name of one of our bots with any settings, or a user's class or instance."""
    given = field.value
    if isinstance(given, Player):
        return given
    if callable(getattr(given, "choose", None)):
        if isinstance(given, type):
            return UserBotClass(given.__name__, given)
        return UserBotInstance(type(given).__name__, given)
    if isinstance(given, type):
        field.refuse(_("the bot {name} is not a class with a method choose(game)", name=given.__name__))
    if not isinstance(given, str) or folded(given.partition(":")[0]) not in bots.NAMES:
        field.expected(one_of([*bots.NAMES, _("a class or an object with a method choose(game)")]))
    return typed_player(field)


def typed_player(field: Field, others: tuple[str, ...] = ()) -> Player:
    """From a command line, and from nowhere else: it may name a file. `others` is as for `read_typed`."""
    file, name, settings = read_typed(field, others)
    if file:
        return UserBotFile(field.value.strip(), *read_source(file), name, settings=settings)
    keys = [folded(key) for key, _value in settings]
    Field(dict(settings), name, field.error).fields((), dict.fromkeys(("think", "effort")))
    settings = tuple(zip(keys, dict(settings).values(), strict=True))
    player = Player(name + "".join(f":{key}={value}" for key, value in settings), settings=settings)
    try:
        player.bot(0, None, None)
    except BadOptions as refusal:
        raise field.error(f"{name}: {refusal}") from None
    return player


def read_source(file: str) -> tuple[str, str]:
    """The whole path of a file of Python that somebody typed, and its text."""
    path = Path(os.path.expanduser(file))  # noqa: PTH111 (Path's own fails for ~nobody)
    try:
        source = decode(read_bytes(path, BadOptions), BadOptions)
    except BadOptions as refusal:
        raise BadOptions(f"{file}: {refusal}") from None
    return str(path.resolve()), source


@cache
def module_of(path: str, source: str) -> ModuleType:
    """Run a bot's file as Python would import it, with its neighbours importable too."""
    module = ModuleType(f"skerry_user_bot_{blake2b(source.encode(), digest_size=8).hexdigest()}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    sys.path.append(str(Path(path).parent))
    linecache.cache[path] = len(source), None, source.splitlines(keepends=True), path  # For tracebacks.
    exec(compile(source, path, "exec"), module.__dict__)
    return module
