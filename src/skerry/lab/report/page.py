"""Fills in the report's template."""

from pathlib import PurePath

from skerry.core.language import _, voice
from skerry.core.version import VERSION
from skerry.lab.analysis.findings import Findings, Section
from skerry.lab.report import charts
from skerry.lab.report.templates import template

_STRIP = 9
"""A longer list of shares goes last, in strips of this many lines, side by side."""


def render(findings: Findings, command: str) -> str:
    in_panels = {chart.measure for chart in findings.panel_charts}
    alone = [each for each in findings.sections if each.measure not in in_panels]
    long = [each for each in alone if len(each.lines) > _STRIP and each.unit == "share"]
    return template("page.html").render(
        findings=findings,
        headlines=[section for section in findings.sections if not section.lines[0].label],
        short=[each for each in alone if each.lines[0].label and each not in long],
        long=long,
        strips=_strips,
        hottest=max((rate for chart in findings.maps for rate in chart.rates), default=0),
        charts=charts,
        file_name=lambda name: PurePath(name).name,
        command=command,
        language=voice().language,
        words={
            "figures": _("Figures"),
            "interval": _("95% interval"),
            "method": _("How this was made"),
            "caution": _("These are bots' results, not people's. Whiskers are 95% intervals."),
            "inputs": _("To run it again, you need these too."),
            "download": _("Download"),
            "version": _("Skerry {version}, with:", version=VERSION),
        },
    )


def _strips(section: Section) -> list[Section]:
    lines = section.lines
    return [section._replace(lines=lines[first : first + _STRIP]) for first in range(0, len(lines), _STRIP)]
