"""Survive in the terminal."""

from skerry.core.terminal import Terminal
from skerry.games.survive.questions import question
from skerry.games.survive.terminal.board import boards
from skerry.games.survive.terminal.guide import legend, notation
from skerry.games.survive.terminal.notes import notes

TERMINAL = Terminal(boards=boards, notes=notes, legend=legend, notation=notation, request=question)
