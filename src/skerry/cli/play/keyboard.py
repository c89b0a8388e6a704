"""Reads what is typed, with history and the tab key where the system offers them."""

import sys
from collections.abc import Sequence

from skerry.cli.output import console, harmless
from skerry.cli.play.menu import next_words
from skerry.core.language import pgettext

try:
    import readline
except ImportError:  # Windows has none.
    readline = None  # type: ignore[assignment]

_CLEAR_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_LINES_THAT_HIDE = 100


def ask(prompt: str, suggestions: Sequence[str] = ()) -> str:
    """A line of input. Raises EOFError when there is no more."""

    def complete(_word: str, index: int) -> str | None:
        words = next_words(suggestions, readline.get_line_buffer()[: readline.get_endidx()])
        return f"{words[index]} " if index < len(words) else None

    if readline:
        readline.set_completer_delims(" ")
        readline.set_completer(complete)
        readline.parse_and_bind(
            "bind ^I rl_complete" if "libedit" in str(readline.__doc__) else "tab: complete"
        )
    line = input(harmless(prompt)).lstrip("\ufeff").strip()
    if not sys.stdin.isatty():
        print(harmless(line))  # A transcript then reads as the screen would.
    return line


def pause(message: str) -> None:
    """Wait for Enter alone, so that a move typed too late uncovers nobody's hand."""
    while line := ask(f"{message} ").lower():
        if line in ("quit", pgettext("command", "quit")):
            raise EOFError


def forget() -> None:
    """Wipe the screen, what has scrolled off it, and the lines typed so far."""
    if readline:
        readline.clear_history()
    out = console()
    if out.is_dumb_terminal or out.legacy_windows:
        print("\n" * _LINES_THAT_HIDE)
    elif out.is_terminal:
        print(_CLEAR_WITH_SCROLLBACK, end="", flush=True)
