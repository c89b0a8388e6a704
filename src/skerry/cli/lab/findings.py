"""An experiment's findings in the terminal."""

from skerry.cli.output import console, harmless, say
from skerry.core.language import _
from skerry.lab.analysis.findings import Findings
from skerry.lab.report.table import as_rich


def show(findings: Findings) -> None:
    say(findings.title, "bold")
    say(findings.setup)
    say()
    console().print(as_rich(findings, _("(the rest are in --report and --json)"), harmless))
    for paragraphs, style in ((findings.verdicts, "bold"), (findings.notes, "dim")):
        if paragraphs:
            say()
            say("\n".join(paragraphs), style)
