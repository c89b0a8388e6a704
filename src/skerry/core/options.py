"""A game's options and seed: what they may be, and reading them."""

import os
import re
import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from skerry.core.errors import BadOptions, SkerryError
from skerry.core.io.fields import Field, Json, folded, quoted
from skerry.core.io.file_kinds import FileKind, expecting
from skerry.core.io.files import read_bytes
from skerry.core.io.toml import parse_toml
from skerry.core.language import _

Options = dict[str, Any]

SEED_DIGITS = 80
_YES = ("true", "yes", "on", "1", "sí", "si")
_NO = ("false", "no", "off", "0")
NO_DOCUMENT = "none"
"""Typed in place of a file's name."""


@dataclass(frozen=True, slots=True)
class Document:
    """The values of an option that is a table of data, which may have a `name`. People keep it as TOML."""

    check: Callable[[Field], Json]
    """Gives the data in the one form in which it is stored."""

    def read(self, field: Field) -> Json | None:
        """Text is never taken for a file's name, so neither a request nor a saved game can name one."""
        if isinstance(field.value, os.PathLike):
            return self.load(Path(field.value), field.error)
        if isinstance(field.value, str):
            field.refuse(_("give the content of the file as an object, not as text or by its name"))
        return None if field.value is None else self.check(field)

    def load(self, path: Path, error: type[SkerryError]) -> Json:
        try:
            content = read_bytes(path, error)
            with expecting(content, error, FileKind.DECK):
                return self.check(Field(parse_toml(content, error), "", error))
        except error as refusal:
            raise error(f"{path}: {refusal}") from None


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    default: int | bool | str | None
    values: range | tuple[str, ...] | type[bool] | Document
    label: str
    """This, `meaning` and `value_labels` are marked with `N_`, and translated where they are shown."""
    meaning: str
    value_labels: tuple[str, ...] = ()
    spelling: str = ""
    """How the values are written, where there are too many to list. It is marked with `N_` too."""

    def read(self, field: Field) -> int | bool | str | Json | None:
        if isinstance(self.values, Document):
            return self.values.read(field)
        if isinstance(self.values, range):
            return field.whole(self.values[0], self.values[-1])
        if isinstance(self.values, tuple):
            return self.values[field.choice(self.values, self.spelling and _(self.spelling))]
        return field.flag()

    def from_text(self, text: str) -> int | bool | str | Json | None:
        """What a person means by typing `text` on their own machine. It is not checked yet."""
        word = folded(text)
        if isinstance(self.values, Document):
            path = Path(os.path.expanduser(text.strip()))  # noqa: PTH111 (Path's own fails for ~nobody)
            return None if word in ("", NO_DOCUMENT) else self.values.load(path, BadOptions)
        if self.values is bool and word in _YES + _NO:
            return word in _YES
        return int(word) if re.fullmatch(r"-?[0-9]{1,9}", word) else text


def read_options(known: Sequence[Option], field: Field) -> Options:
    """Every option's value: the one given, checked, or its default. A document is left out unless given."""
    given = field.given([option.name for option in known])
    values = {
        each.name: each.read(given[each.name]) if each.name in given else each.default for each in known
    }
    return {name: value for name, value in values.items() if value is not None}


def typed_options(known: Sequence[Option], settings: Iterable[str]) -> Options:
    """Options from `NAME=VALUE` texts, still to be checked by `read_options`."""
    options: Options = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise BadOptions(_("write the option {option} as NAME=VALUE", option=quoted(setting)))
        option = known[Field(name, "options", BadOptions).choice([option.name for option in known])]
        options[option.name] = option.from_text(text)
    return options


def fresh_seed() -> str:
    return str(secrets.randbits(128))


def read_seed(field: Field) -> str:
    """A seed in the form in which it is stored and used. None gives a fresh one."""
    value = field.value
    if value is None:
        return fresh_seed()
    if isinstance(value, str) and re.fullmatch(rf"-?[0-9]{{1,{SEED_DIGITS}}}", value.strip()):
        return str(int(value))
    if not isinstance(value, bool) and hasattr(value, "__index__") and abs(int(value)) < 10**SEED_DIGITS:
        return str(int(value))
    field.expected(_("a whole number of at most {digits} digits", digits=SEED_DIGITS))
