"""Shows the table, the story and lists of moves."""

from collections.abc import Iterable, Sequence

from rich.columns import Columns
from rich.console import Group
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


def show_table(match: Match, seat: int | None) -> None:
    """The table as a seat knows it. The notes stand beside the board if there is room."""
    out, terminal, view = console(), games.terminal(match.ruleset.name), match.view(seat)
    boards = terminal.boards(view, out.width)
    notes = Group(*terminal.notes(view, out.width))
    title = _("{game}, turn {turn}", game=match.ruleset.title, turn=match.state.turn)
    out.print(Rule(Text(title, "bold"), style="dim"))
    needed = sum(out.measure(board).maximum + _GUTTER for board in boards)
    if out.width - needed >= _NOTES_WIDTH:
        beside = Table.grid(*(Column(no_wrap=True) for _board in boards), Column(), padding=(0, _GUTTER))
        beside.add_row(*boards, notes)
        out.print(beside)
    else:
        out.print(Columns(boards, padding=(1, _GUTTER)), notes)


def show_story(sentences: Iterable[str]) -> None:
    out = console()
    for sentence in sentences:
        out.print(Padding.indent(Text(harmless(sentence)), 2))


def show_entries(entries: Sequence[Entry]) -> None:
    digits = len(str(len(entries)))
    items = [
        Text.assemble((f"{n:>{digits}} ", "bold cyan"), entry.label) for n, entry in enumerate(entries, 1)
    ]
    console().print(Columns(items, padding=(0, 3), column_first=True))


def show_guide(game: str, commands: Sequence[tuple[str, str]]) -> None:
    out, terminal = console(), games.terminal(game)
    out.print(_("The board"), style="bold underline")
    out.print(Group(*terminal.legend()))
    for title, rows in ((_("Moves"), terminal.notation()), (_("Commands"), commands)):
        out.print(title, style="bold underline")
        out.print(glossary(rows))
    out.print(_("Type a move or its number. Type only some of its words to see the moves that have them."))
