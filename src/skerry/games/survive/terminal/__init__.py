"""Survive in the terminal."""

from skerry.core.contracts.terminal import Terminal
from skerry.games.survive.terminal.board import boards
from skerry.games.survive.terminal.compact import compact
from skerry.games.survive.terminal.guide import legend, notation
from skerry.games.survive.terminal.notes import notes
from skerry.games.survive.terminal.words import words
from skerry.games.survive.text.status import request

TERMINAL = Terminal(
    boards=boards,
    notes=notes,
    legend=legend,
    notation=notation,
    request=request,
    compact=compact,
    words=words,
)
