"""What the terminal needs from a game, and a grid of characters to draw its board on."""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any

from rich.console import Console
from rich.text import Text

from skerry.core.contracts.dialect import Dialect
from skerry.core.contracts.ruleset import AnyView

_PRINTED_COLUMNS = 80


@dataclass(frozen=True, slots=True, kw_only=True)
class Terminal:
    """Each game's `terminal` package has one, as `TERMINAL`. Nothing is told by colour alone."""

    boards: Callable[[AnyView, int], Sequence[Text]]
    """A view as one or more pictures, none wider than so many columns."""
    notes: Callable[[AnyView, int], Sequence[Text]]
    """The rest of a view, a line for each thing, given the same width as the boards."""
    legend: Callable[[], Sequence[Text]]
    """What the signs on the board mean."""
    notation: Callable[[], Sequence[tuple[str, str]]]
    """An example of each kind of move, and what it does."""
    request: Callable[[Any], str]
    """What a state asks, said to the person who is to answer."""
    compact: Callable[[AnyView, int], tuple[Sequence[Text], Sequence[Text]]] | None = None
    """The boards and the notes in fewer lines, for a screen of 80 by 24."""
    words: Callable[[], Mapping[str, str]] = dict
    """Each word of the notation, in the listener's language."""

    def dialect(self) -> Dialect:
        return Dialect(self.words())

    def printed(self, view: AnyView) -> str:
        """The boards and the notes, with no colour."""
        text = io.StringIO()
        console = Console(file=text, width=_PRINTED_COLUMNS, color_system=None, force_jupyter=False)
        console.print(*self.boards(view, _PRINTED_COLUMNS), *self.notes(view, _PRINTED_COLUMNS), sep="\n")
        return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


class Canvas:
    """Styled characters at any column and line, negative ones too."""

    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], tuple[str, str]] = {}

    def write(self, column: int, line: int, text: str, style: str = "") -> None:
        """Whatever `style` leaves unsaid, such as the background, stays as it was."""
        for place, char in enumerate(text, column):
            _, under = self._cells.get((place, line), ("", ""))
            self._cells[place, line] = char, f"{under} {style}".strip()

    def put(self, column: int, line: int, text: Text) -> None:
        self.write(column, line, text.plain, str(text.style))
        for start, end, style in text.spans:
            self.write(column + start, line, text.plain[start:end], str(style))

    def pictures(self, width: int, overlap: int = 0, background: str = "") -> list[Text]:
        """The drawing, cut into strips if it is too wide. Each repeats `overlap` columns of the last."""
        columns, lines = zip(*self._cells, strict=True)
        left, right = min(columns), max(columns) + 1
        starts = range(left, max(right - overlap, left + 1), max(width - overlap, 1))
        strips = [range(start, min(start + width, right)) for start in starts]
        return [self._strip(strip, range(min(lines), max(lines) + 1), background) for strip in strips]

    def _strip(self, columns: range, lines: range, background: str) -> Text:
        rows = (Text.assemble(*self._runs(columns, line), style=background) for line in lines)
        return Text("\n", no_wrap=True, overflow="crop").join(rows)

    def _runs(self, columns: range, line: int) -> list[tuple[str, str]]:
        cells = (self._cells.get((column, line), (" ", "")) for column in columns)
        return [("".join(char for char, _ in run), style) for style, run in groupby(cells, key=itemgetter(1))]


def labelled(label: str, items: Sequence[Text | str], separator: str = " ") -> Text:
    """A line of notes, such as `Saved: b3 g1`."""
    texts = [Text(item) if isinstance(item, str) else item for item in items] or [Text("-")]
    return Text.assemble((f"{label}: ", "bold"), Text(separator).join(texts))


def key(signs: Iterable[tuple[str, str, str]]) -> Text:
    """A line of the legend, from each sign with its style and its meaning."""
    return Text("   ").join(Text.assemble((sign, style), f" {meaning}") for sign, style, meaning in signs)
