"""Shows the table, the story and lists of moves."""

import os
import re
from collections.abc import Collection, Iterable, Sequence

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from skerry import games
from skerry.cli.output import console, glossary, harmless
from skerry.cli.play.menu import Entry
from skerry.core.language import _
from skerry.core.match import Match

_NOTES_WIDTH = 54
_GUTTER = 2
_LOW = 34  # A screen with fewer lines gets shorter lists of moves.
_TALK = 8  # The lines that a table at full size must leave for the news, the question and its answers.


def show_table(match: Match, seat: int | None) -> None:
    """The table as a seat knows it, at full size."""
    out, terminal, view = console(), games.terminal(match.ruleset.name), match.view(seat)
    out.print(
        _title(match), _laid_out(out, terminal.boards(view, out.width), terminal.notes(view, out.width))
    )


def show_turn(
    match: Match,
    seat: int | None,
    news: Sequence[str],
    question: RenderableType,
    marked: Collection[str] = (),
) -> None:
    """The table and then the news, leaving room on the screen for a question and its prompt.

    On a low screen the table is compact, and news that would push it off goes above it. The `marked` words
    stand out wherever the table has them.
    """
    out, terminal, view = console(), games.terminal(match.ruleset.name), match.view(seat)
    parts = terminal.boards(view, out.width), terminal.notes(view, out.width)
    table = _laid_out(out, *_marking(marked, *parts))
    earlier = 0
    if _has_height(out):
        if terminal.compact and _height(out, table) + _TALK > out.height:
            table = _laid_out(out, *_marking(marked, *terminal.compact(view, out.width)), gap=0)
        room = out.height - _height(out, Group(table, question)) - 1
        heights = [_height(out, _indented(sentence)) for sentence in news]
        earlier = next((first for first in range(len(news)) if sum(heights[first:]) <= room), len(news))
    show_story(news[:earlier])
    out.print(_title(match), table)
    show_story(news[earlier:])


def _marking(
    words: Collection[str], boards: Sequence[Text], notes: Sequence[Text]
) -> tuple[list[Text], list[Text]]:
    """A word is not looked for inside a longer one, as `1,0` is inside `-1,0`."""

    def marked(text: Text) -> Text:
        text = text.copy()
        for word in words:
            text.highlight_regex(rf"(?<![\w-]){re.escape(word)}(?![\w-])", "bold reverse")
        return text

    return list(map(marked, boards)), list(map(marked, notes))


def _title(match: Match) -> Rule:
    title = _("{game}, turn {turn}", game=match.ruleset.title, turn=match.state.turn)
    return Rule(Text(title, "bold"), style="dim")


def _laid_out(out: Console, boards: Sequence[Text], notes: Sequence[Text], gap: int = 1) -> RenderableType:
    """The notes stand beside the boards if there is room. `gap` is the lines between two boards."""
    needed = sum(out.measure(board).maximum + _GUTTER for board in boards)
    if out.width - needed < _NOTES_WIDTH:
        return Group(Columns(boards, padding=(gap, _GUTTER)), *notes)
    beside = Table.grid(*(Column(no_wrap=True) for _board in boards), Column(), padding=(0, _GUTTER))
    beside.add_row(*boards, Group(*notes))
    return beside


def _has_height(out: Console) -> bool:
    """A pipe has none, unless it is told of one."""
    return out.is_terminal or "LINES" in os.environ


def _height(out: Console, block: RenderableType) -> int:
    return len(out.render_lines(block, pad=False))


def is_low() -> bool:
    out = console()
    return _has_height(out) and out.height < _LOW


def show_story(sentences: Iterable[str]) -> None:
    out = console()
    for sentence in sentences:
        out.print(_indented(sentence))


def _indented(sentence: str) -> Padding:
    return Padding.indent(Text(harmless(sentence)), 2)


def numbered(entries: Sequence[Entry]) -> RenderableType:
    if is_low():
        return _run_together(entries)
    digits = len(str(len(entries)))
    items = [
        Text.assemble((f"{n:>{digits}} ", "bold cyan"), entry.label) for n, entry in enumerate(entries, 1)
    ]
    return Columns(items, padding=(0, 3), column_first=True)


def _run_together(entries: Sequence[Entry]) -> Group:
    """The words that all begin with are said once, and no entry is split between two lines."""
    shared = " ".join(Entry(tuple(move for entry in entries for move in entry.moves)).words)
    shared = shared if all(entry.label != shared for entry in entries) else ""
    lines, width = [Text(shared and f"{shared}:")], console().width
    for number, entry in enumerate(entries, 1):
        item = Text.assemble((f"{number} ", "bold cyan"), entry.label.removeprefix(shared).strip())
        if lines[-1] and len(lines[-1]) + _GUTTER + len(item) > width:
            lines.append(Text())
        lines[-1] += Text(" " * _GUTTER if lines[-1] else "") + item
    return Group(*lines)


def show_guide(game: str, commands: Sequence[tuple[str, str]]) -> None:
    out, terminal = console(), games.terminal(game)
    out.print(_("The board"), style="bold underline")
    out.print(Group(*terminal.legend()))
    moves = [(terminal.dialect().shown(example), meaning) for example, meaning in terminal.notation()]
    for title, rows in ((_("Moves"), moves), (_("Commands"), commands)):
        out.print(title, style="bold underline")
        out.print(glossary(rows))
    out.print(_("Type a move or its number. Type only some of its words to see the moves that have them."))
