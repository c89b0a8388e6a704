"""An experiment's findings in the terminal."""

from rich.padding import Padding
from rich.table import Column, Table

from skerry.cli.output import console, harmless, say
from skerry.core.language import _
from skerry.lab.analysis.findings import Findings, Section

_INDENT = (0, 0, 0, 2)


def show(findings: Findings) -> None:
    say(findings.title, "bold")
    say(findings.setup)
    if sections := [section for section in findings.sections if section.brief]:
        say()
        console().print(_table(sections))
    for paragraphs, style in ((findings.verdicts, "bold"), (findings.notes, "dim")):
        if paragraphs:
            say()
            say("\n".join(paragraphs), style)


def _table(sections: list[Section]) -> Table:
    """One table, so that the numbers of every section line up."""
    headings = max((section.headings() for section in sections), key=len)[1:]
    figures = [Column(heading, justify="right", no_wrap=True) for heading in headings]
    table = Table(Column(overflow="fold"), *figures, box=None, pad_edge=False, header_style="dim")
    for section in sections:
        if not section.lines[0].label:
            table.add_row(section.title, *section.cells(section.lines[0])[1:])
            continue
        table.add_row(harmless(section.title))
        for line in section.lines[: section.brief]:
            table.add_row(Padding(harmless(line.label), _INDENT), *section.cells(line)[1:])
        if len(section.lines) > section.brief:
            table.add_row(Padding(_("(the rest are in --report and --json)"), _INDENT), style="dim")
    return table
