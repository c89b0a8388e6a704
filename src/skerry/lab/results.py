"""What a program gets back from an experiment."""

from copy import deepcopy
from os import PathLike
from pathlib import Path
from typing import Any

from skerry.lab.analysis.findings import Findings
from skerry.lab.report import table, write_report


class Results:
    """Each table is a list of dicts, which `pandas.DataFrame` and `polars.DataFrame` take as it is."""

    def __init__(self, _findings: Findings, _call: str, /) -> None:
        self._findings = _findings
        self._call = _call

    @property
    def summary(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        return deepcopy(self._findings.data)

    @property
    def figures(self) -> list[dict[str, Any]]:
        """A row for each thing measured in each variant. A tournament has none."""
        return self._table("figures")

    @property
    def differences(self) -> list[dict[str, Any]]:
        """Of a comparison: a row for each figure's difference from the baseline's."""
        return self._table("differences")

    @property
    def ratings(self) -> list[dict[str, Any]]:
        """Of a tournament: a row for each bot, the best first."""
        return self._table("ratings")

    def write_report(self, path: str | PathLike[str]) -> None:
        """Write one web page with charts. It needs the `lab` extra."""
        write_report(self._findings, Path(path), self._call)

    def __repr__(self) -> str:
        return f"<skerry.lab.Results {self._findings.title}>"

    def __str__(self) -> str:
        return table.as_text(self._findings)

    def _repr_html_(self) -> str:
        return table.as_html(self._findings)

    def _table(self, name: str) -> list[dict[str, Any]]:
        return [dict(row) for row in self._findings.data.get(name, [])]
