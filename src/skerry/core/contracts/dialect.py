"""A game's notation in the listener's language. Records and programs have only the English one."""

import re
import unicodedata
from collections.abc import Mapping

_WORD = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*(?!\w)")
_PREFIX = re.compile(r"[^\W\d]+(?=:[-\dx])")


class Dialect:
    """Translates moves word by word. No two words may share a translation."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self._local = words
        self._english = {_bare(local): word for word, local in words.items() if word.islower()}
        self._english |= {word: word for word in words if word.islower()}

    def shown(self, text: str) -> str:
        """A move, or a refusal that quotes the notation."""
        return _WORD.sub(self._translate, text)

    def narrated(self, sentence: str) -> str:
        """A sentence may hold people's names, so only the prefixes of places change, as in `day:0,0`."""
        return _PREFIX.sub(self._translate, sentence)

    def read(self, typed: str) -> str:
        """In English, from either language, in any letter case, with or without accents."""
        typed = unicodedata.normalize("NFC", typed)
        return _WORD.sub(lambda word: self._english.get(_bare(word[0]), word[0]), typed)

    def _translate(self, word: re.Match[str]) -> str:
        return self._local.get(word[0], word[0])


def _bare(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
