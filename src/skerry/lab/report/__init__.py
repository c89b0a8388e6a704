"""An experiment's findings as one web page, which needs no other file."""

from pathlib import Path

from skerry.core.errors import BadOptions, SkerryError
from skerry.core.extras import require
from skerry.core.io.files import write_atomically
from skerry.core.language import _
from skerry.lab.analysis.findings import Findings


def check_ready(path: Path) -> None:
    """Refuse before the games are played, not after."""
    require("lab", "matplotlib")
    if path.suffix.lower() not in (".html", ".htm"):
        raise BadOptions(_("{path}: the name of a report ends in .html", path=path))
    if not path.parent.is_dir():
        raise BadOptions(_("{path} cannot be written: its folder does not exist", path=path))


def write_report(findings: Findings, path: Path, command: str) -> None:
    check_ready(path)
    from skerry.lab.report.page import render

    write_atomically(path, render(findings, command).encode(errors="replace"), SkerryError)
