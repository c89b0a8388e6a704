"""An experiment's main figures as one table: for a terminal, as plain text, and for a notebook."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table

from skerry.core.language import _
from skerry.lab.analysis.findings import Findings
from skerry.lab.report.templates import template

_INDENT = 2
_TEXT_WIDTH = 100


class _Row(NamedTuple):
    label: str
    cells: list[str]
    indented: bool = False


def as_rich(findings: Findings, rest: str, clean: Callable[[str], str] = str) -> Table:
    """One table, so that every number lines up. `rest` stands for the lines of a list that is cut short."""
    figures = [Column(heading, justify="right", no_wrap=True) for heading in _headings(findings)]
    table = Table(Column(overflow="fold"), *figures, box=None, pad_edge=False, header_style="dim")
    for label, cells, indented in _rows(findings, rest):
        padded = Padding(clean(label), (0, 0, 0, _INDENT * indented))
        table.add_row(padded, *cells, style="dim" if label == rest else "")
    return table


def as_text(findings: Findings) -> str:
    console = Console(width=_TEXT_WIDTH, color_system=None, markup=False, emoji=False, force_jupyter=False)
    with console.capture() as captured:
        console.print(as_rich(findings, _rest()))
    table = [line.rstrip() for line in captured.get().splitlines()]
    paragraphs = ([findings.title, findings.setup], table, findings.verdicts, findings.notes)
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def as_html(findings: Findings) -> str:
    rows = _rows(findings, _rest())
    return template("table.html").render(findings=findings, headings=_headings(findings), rows=rows)


def _rest() -> str:
    return _("(the rest are in .figures)")


def _headings(findings: Findings) -> list[str]:
    return max((section.headings() for section in findings.sections if section.brief), key=len)[1:]


def _rows(findings: Findings, rest: str) -> Iterator[_Row]:
    for section in findings.sections:
        if not section.brief:
            continue
        if not section.lines[0].label:
            yield _Row(section.title, section.cells(section.lines[0])[1:])
            continue
        yield _Row(section.title, [])
        for line in section.lines[: section.brief]:
            yield _Row(line.label, section.cells(line)[1:], indented=True)
        if len(section.lines) > section.brief:
            yield _Row(rest, [], indented=True)
