"""Reads JSON data that came from outside, so that every complaint names its field."""

import json
import reprlib
import sys
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from skerry.core.errors import Location, SkerryError
from skerry.core.language import _, one_of

Json = dict[str, Any]

MAX_KEYS = 20_000
_QUOTE_LENGTH = 40
_MOST_LISTED = 16
_JOINERS = "\u200c\u200d"  # Emoji and some scripts need them.
_CONTROLS = ("Cc", "Cf", "Cs", "Zl", "Zp")


def is_plain(char: str) -> bool:
    """Whether a character is only text: it breaks no line, and commands no terminal or text direction."""
    return char in _JOINERS or unicodedata.category(char) not in _CONTROLS


def quoted(value: object) -> str:
    """A value as a message shows it: short, on one line, and with no control characters."""
    if isinstance(value, str):
        text = value[:_QUOTE_LENGTH]
        if not text.isprintable():
            text = "".join(char if char.isprintable() else "?" for char in text)
        return f'"{text}…"' if len(value) > _QUOTE_LENGTH else f'"{text}"'
    if isinstance(value, int) and value.bit_length() > 128:
        return _("a huge number")
    if value is None or isinstance(value, int | float):
        return json.dumps(value)
    if isinstance(value, Mapping):
        return _("an object")
    return _("a list") if isinstance(value, list | tuple) else reprlib.repr(value)


def folded(text: str) -> str:
    """A name without the letter case and the outer spaces that its typist gave it."""
    return text.strip().lower()


def _native(value: Any) -> Any:
    """NumPy's and pandas' numbers, booleans and arrays, as Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


@dataclass(frozen=True, slots=True)
class Field:
    """A value, the path that leads to it, and the error to raise if it is wrong."""

    value: Any
    path: str
    error: type[SkerryError]
    location: Location = ()
    """The path as keys and indexes, for a program to follow."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "value", _native(self.value))

    def refuse(self, reason: str, *places: str) -> NoReturn:
        refusal = self.error(f"{self.path}: {reason}" if self.path else reason)
        refusal.location, refusal.reason, refusal.places = self.location, reason, places
        raise refusal

    def expected(self, what: str) -> NoReturn:
        self.refuse(_("expected {what}, not {value}", what=what, value=quoted(self.value)))

    def child(self, key: str, value: object) -> "Field":
        shown = quoted(key)[1:-1]
        return Field(value, f"{self.path}.{shown}" if self.path else shown, self.error, (*self.location, key))

    def entries(self) -> Iterator[tuple["Field", "Field"]]:
        """The keys and values of an object. Keys that differ only in letter case are refused."""
        for _name, key in self._keys():
            yield Field(key, self.path, self.error, self.location), self.child(key, self.value[key])

    def _keys(self) -> Iterator[tuple[str, str]]:
        """Each key folded, and as it was given."""
        if not isinstance(self.value, Mapping):
            self.expected(_("an object"))
        if len(self.value) > MAX_KEYS:
            self.refuse(_("it has more keys than the limit of {most}", most=MAX_KEYS))
        seen = set()
        for key in self.value:
            if not isinstance(key, str):
                self.refuse(_("the key {key} is not text", key=quoted(key)))
            if (name := folded(key)) in seen:
                self.refuse(_("{key} is given twice", key=quoted(key)))
            seen.add(name)
            yield name, key

    def given(self, names: Sequence[str]) -> dict[str, "Field"]:
        """An object whose keys are among these names."""
        return {names[key.choice(names)]: value for key, value in self.entries()}

    def fields(self, required: Collection[str], optional: Mapping[str, object]) -> dict[str, "Field"]:
        """An object with known keys. Those of `optional` that it leaves out get the values there."""
        found = self.given([*required, *optional])
        for name in required:
            if name not in found:
                self.child(name, None).refuse(_("this is missing"))
        return {name: self.child(name, value) for name, value in optional.items()} | found

    def member(self, name: str) -> "Field":
        """One key of an object, whatever its others are."""
        for found, key in self._keys():
            if found == name:
                return self.child(key, self.value[key])
        self.child(name, None).refuse(_("this is missing"))

    def items(self, most: int) -> list["Field"]:
        if not isinstance(self.value, list | tuple | range):
            self.expected(_("a list"))
        if isinstance(self.value, range) and self.value[sys.maxsize :]:  # It has no len().
            self.expected(_("a list"))
        if len(self.value) > most:
            self.refuse(
                _("{count} entries are too many; the limit is {most}", count=len(self.value), most=most)
            )
        return [
            Field(item, f"{self.path}[{index}]", self.error, (*self.location, index))
            for index, item in enumerate(self.value)
        ]

    def whole(self, least: int, most: int) -> int:
        if (
            isinstance(self.value, bool)
            or not hasattr(self.value, "__index__")
            or not least <= self.value <= most
        ):
            self.expected(_("a whole number from {least} to {most}", least=least, most=most))
        return int(self.value)

    def version(self, known: int, too_new: str) -> None:
        """Checks a file's format. `too_new` is the refusal of a later one, with `{found}` and `{known}`."""
        if type(self.value) is not int or self.value < 1:
            self.expected(str(known))
        if self.value > known:
            raise self.error(too_new.format(found=quoted(self.value), known=known))

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.expected(one_of(["true", "false"]))
        return self.value

    def text(self, longest: int) -> str:
        if not isinstance(self.value, str) or len(self.value) > longest or not all(map(is_plain, self.value)):
            self.expected(_("one line of text, of at most {longest} characters", longest=longest))
        return self.value

    def choice(self, names: Sequence[str], what: str = "") -> int:
        """The index of the value in `names`, in any letter case. `what` describes a long list of them."""
        if isinstance(self.value, str):
            if self.value in names:
                return names.index(self.value)
            for index, name in enumerate(names):
                if name.lower() == folded(self.value):
                    return index
        self.expected(what or one_of(names[:_MOST_LISTED]))
