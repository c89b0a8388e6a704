"""Puts text into the listener's language. All text that a person reads passes through here."""

import gettext
import io
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

LANGUAGES = {"en": "English", "es": "Español"}
_TRANSLATED = LANGUAGES.keys() - {"en"}
LOCALES = Path(__file__).parent.parent / "locales"

# A field may bring an article, which joins the sentence's preposition: `a` and `el` make `al`.
_CONTRACTIONS = {"es": {("a", "el"): "al", ("de", "el"): "del"}}
_WORD_AND_FIELD = re.compile(r"\b(\w+) \{(\w+)\}")
_NAME_FIELDS = ("name", "names", "player", "holder")
"""The fields that hold what people call themselves, which stays as they wrote it."""


@dataclass(frozen=True, slots=True)
class Voice:
    """How to speak to one listener."""

    language: str = "en"
    names: tuple[str, ...] = ()
    """What the seats are called, where they have names."""
    notation: bool = True
    """Whether to use pawn ids and cell coordinates. The page never shows them."""


_voice: ContextVar[Voice] = ContextVar("voice")
_usual_voice = Voice()


def voice() -> Voice:
    return _voice.get(_usual_voice)


def set_usual_language(language: str) -> None:
    """For all that is worded outside `speaking`, in every thread."""
    global _usual_voice
    _usual_voice = Voice(language)


@contextmanager
def speaking(new: Voice) -> Iterator[None]:
    """Word everything inside the block, errors included, in this voice."""
    token = _voice.set(new)
    try:
        yield
    finally:
        _voice.reset(token)


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """The translations of every package into one language. The source text is English."""
    if language not in _TRANSLATED:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(ready_made(language)[f"{language}.mo"]))


@cache
def script_messages(language: str) -> dict[str, list[str]]:
    """The page's translations, for its scripts: the forms of each message with no context, by its English."""
    return json.loads(ready_made(language)[f"{language}.json"]) if language in _TRANSLATED else {}


@cache
def ready_made(language: str) -> dict[str, bytes]:
    """A language's catalogues as files that need no Babel. The site has these in place of the sources."""
    if not (LOCALES / language).is_dir():
        return {path.name: path.read_bytes() for path in LOCALES.glob(f"{language}.*")}
    from babel.messages import Catalog, mofile, pofile  # Slow to import, and English needs none of it.

    sources = {
        path.stem: pofile.read_po(io.BytesIO(path.read_bytes()))
        for path in sorted((LOCALES / language).glob("*.po"))
    }
    page = [message for message in sources["page"] if message.id and not message.context]
    merged, compiled = Catalog(), io.BytesIO()
    for source in sources.values():
        for message in source:
            merged[message.id] = message
    mofile.write_mo(compiled, merged)
    forms = {_forms(message.id)[0]: _forms(message.string) for message in page if all(_forms(message.string))}
    return {f"{language}.mo": compiled.getvalue(), f"{language}.json": json.dumps(forms).encode()}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _filled(text: str, fields: dict[str, object]) -> str:
    """Only the sentence's own prepositions contract, so that the text inside a field is never rewritten."""
    language = voice().language

    def contracted(found: re.Match[str]) -> str:
        preposition, field = found.groups()
        article, _space, rest = str(fields[field]).partition(" ")
        joined = rest and field not in _NAME_FIELDS and _CONTRACTIONS[language].get((preposition, article))
        return f"{joined} {rest}".replace("{", "{{").replace("}", "}}") if joined else found[0]

    return (_WORD_AND_FIELD.sub(contracted, text) if _may_contract(text, language) else text).format_map(
        fields
    )


@lru_cache(maxsize=4096)
def _may_contract(text: str, language: str) -> bool:
    return any(f"{preposition} {{" in text for preposition, _article in _CONTRACTIONS.get(language, ()))


def _(message: str, /, **fields: object) -> str:
    """Translate a message, and fill in its `{fields}`."""
    text = catalogue(voice().language).gettext(message)
    return _filled(text, fields) if fields else text


def ngettext(singular: str, plural: str, n: int, /, **fields: object) -> str:
    """Translate a message about `{n}` things."""
    return _filled(catalogue(voice().language).ngettext(singular, plural, n), {"n": n, **fields})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """Translate a message whose English has several meanings."""
    return _filled(catalogue(voice().language).pgettext(context, message), fields)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name for it)
    """Mark a message for the catalogue, to be translated later with `_`."""
    return message


def all_of(items: Sequence[str]) -> str:
    """a, b and c"""
    if len(items) < 2:
        return "".join(items)
    return _("{most} and {last}", most=", ".join(items[:-1]), last=items[-1])


def one_of(items: Sequence[str]) -> str:
    """a, b or c"""
    if len(items) < 2:
        return "".join(items)
    return _("{most} or {last}", most=", ".join(items[:-1]), last=items[-1])


def capitalised(text: str) -> str:
    """The text with a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]


def seat_name(seat: int) -> str:
    """Seats count from 0 in data, and from 1 for people."""
    names = voice().names
    return names[seat] if seat < len(names) and names[seat] else _("Player {number}", number=seat + 1)
