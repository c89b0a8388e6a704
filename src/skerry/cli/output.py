"""Writes to the terminal. Text is never read as markup, and never carries escape codes of its own."""

import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING

from skerry.core.io.fields import is_plain
from skerry.core.language import _

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

_STAND_INS = dict(zip("‘’“”«»–—−×·•¿¡", ["'", "'", *'""""', *"---", "x", "-", "*", "", ""], strict=True))
_NEAREST_ASCII = "skerry.nearest-ascii"


def prepare_streams() -> None:
    """Make the standard streams safe to use, even closed ones and those that are not UTF-8."""
    codecs.register_error(_NEAREST_ASCII, _nearest_ascii)
    for name, errors in (("stdin", "replace"), ("stdout", _NEAREST_ASCII), ("stderr", _NEAREST_ASCII)):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115 (it stays open)
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Write `peon` for `peón` where the terminal has no `ó`."""
    assert isinstance(error, UnicodeEncodeError)
    letters = (
        _STAND_INS.get(char, unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode() or "?")
        for char in error.object[error.start : error.end]
    )
    return "".join(letters), error.end


def console(*, stderr: bool = False) -> "Console":
    """For tables, boards and progress bars. Pass users' text through `harmless` first."""
    from rich.console import Console

    class Terminal(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # For `main` to deal with, once the command has tidied up.

    return Terminal(stderr=stderr, markup=False, highlight=False, emoji=False)


def glossary(rows: Iterable[tuple[str, str]]) -> "Table":
    """Things to type, each beside what it does."""
    from rich.table import Column, Table

    table = Table(Column(style="cyan", no_wrap=True), Column(), box=None, show_header=False)
    for row in rows:
        table.add_row(*row)
    return table


def harmless(text: str) -> str:
    """The text with a question mark for each character that would command the terminal."""
    return "".join(char if is_plain(char) or char == "\n" else "?" for char in text)


def say(text: str = "", style: str = "", *, wrap: bool = True) -> None:
    """Print a paragraph, in a Rich style such as `bold` if there is a terminal to show it.

    Do not wrap a command that is there to be pasted.
    """
    if sys.stdout.isatty():
        console().print(harmless(text), style=style, soft_wrap=not wrap)
    else:
        print(harmless(text), flush=True)


def warn(text: str) -> None:
    print(harmless(text), file=sys.stderr)


def complain(reason: str) -> None:
    warn(_("Error: {reason}", reason=reason))


def print_json(value: object) -> None:
    """The one value that `--json` prints. It is ASCII, so it reads the same in any encoding."""
    print(json.dumps(value, allow_nan=False))
