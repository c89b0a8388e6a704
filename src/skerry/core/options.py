"""A game's options and seed: what they may be, and reading them."""

import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from skerry.core.errors import BadOptions
from skerry.core.fields import Field, folded, quoted
from skerry.core.language import _

Options = dict[str, Any]

SEED_DIGITS = 80
_YES = ("true", "yes", "on", "1", "sí", "si")
_NO = ("false", "no", "off", "0")


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    default: int | bool | str
    values: range | tuple[str, ...] | type[bool]
    label: str
    """This, `meaning` and `value_labels` are marked with `N_`, and translated where they are shown."""
    meaning: str
    value_labels: tuple[str, ...] = ()

    def read(self, field: Field) -> int | bool | str:
        if isinstance(self.values, range):
            return field.whole(self.values[0], self.values[-1])
        if isinstance(self.values, tuple):
            return self.values[field.choice(self.values)]
        return field.flag()

    def from_text(self, text: str) -> int | bool | str:
        """What a person means by typing `text`. It is not checked yet."""
        word = folded(text)
        if self.values is bool and word in _YES + _NO:
            return word in _YES
        return int(word) if re.fullmatch(r"-?[0-9]{1,9}", word) else text


def read_options(known: Sequence[Option], field: Field) -> Options:
    """Every option's value: the one given, checked, or its default."""
    given = field.fields((), {option.name: option.default for option in known})
    return {option.name: option.read(given[option.name]) for option in known}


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


def read_seed(field: Field) -> str:
    """A seed in the form in which it is stored and used. None gives a fresh one, of 128 bits."""
    value = field.value
    if value is None:
        return str(secrets.randbits(128))
    if isinstance(value, str) and re.fullmatch(rf"-?[0-9]{{1,{SEED_DIGITS}}}", value.strip()):
        return str(int(value))
    if not isinstance(value, bool) and hasattr(value, "__index__") and abs(int(value)) < 10**SEED_DIGITS:
        return str(int(value))
    field.expected(_("a whole number of at most {digits} digits", digits=SEED_DIGITS))
