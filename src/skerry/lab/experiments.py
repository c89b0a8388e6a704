"""What the three kinds of experiment have in common."""

from typing import Protocol

from skerry.lab.design import Study
from skerry.lab.findings import Findings
from skerry.lab.running import Run


class Experiment(Protocol):
    study: Study

    def findings(self, run: Run) -> Findings: ...
