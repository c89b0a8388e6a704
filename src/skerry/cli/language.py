"""Which language the terminal speaks."""

import ctypes
import os
import re
import sys
from locale import windows_locale

from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field
from skerry.core.language import LANGUAGES

FLAG = "--lang"
_DEFAULT = "en"
_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def system_language() -> str:
    """The first language that Skerry speaks among those of `LANGUAGE`, then the locale's."""
    locale = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "") or _windows_locale()
    wanted = map(_code, [*os.environ.get("LANGUAGE", "").split(":"), locale])
    return next((code for code in wanted if code in LANGUAGES), _DEFAULT)


def take_language(arguments: list[str]) -> tuple[str, list[str]]:
    """The language, and the arguments without `--lang`.

    It is read ahead of the others, wherever it stands, since help and complaints about them need it.
    """
    language, rest, waiting = system_language(), [], iter(arguments)
    for argument in waiting:
        flag, equals, value = argument.partition("=")
        if flag == FLAG:
            code = _code(value if equals else next(waiting, ""))
            language = list(LANGUAGES)[Field(code, FLAG, BadOptions).choice(list(LANGUAGES))]
        elif argument == "--":
            rest += [argument, *waiting]
        else:
            rest.append(argument)
    return language, rest


def _windows_locale() -> str:
    """Windows sets none of those variables."""
    if sys.platform == "win32":
        return windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def _code(locale: str) -> str:
    """`es` from `es_MX.UTF-8`."""
    return re.split(r"[-_.@]", locale.lower())[0]
