"""Islet in the terminal."""

from skerry.core.contracts.terminal import Terminal
from skerry.games.islet.terminal.board import boards
from skerry.games.islet.terminal.compact import compact
from skerry.games.islet.terminal.guide import legend, notation
from skerry.games.islet.terminal.notes import notes
from skerry.games.islet.terminal.words import words
from skerry.games.islet.text.status import question

TERMINAL = Terminal(
    boards=boards,
    notes=notes,
    legend=legend,
    notation=notation,
    request=question,
    compact=compact,
    words=words,
)
