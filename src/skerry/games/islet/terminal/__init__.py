"""Islet in the terminal."""

from skerry.core.terminal import Terminal
from skerry.games.islet.standing import question
from skerry.games.islet.terminal.board import boards
from skerry.games.islet.terminal.guide import legend, notation
from skerry.games.islet.terminal.notes import notes

TERMINAL = Terminal(boards=boards, notes=notes, legend=legend, notation=notation, request=question)
