"""What the three kinds of experiment have in common."""

from typing import Protocol

from skerry.lab.analysis.findings import Findings
from skerry.lab.running.run import Run
from skerry.lab.study.variants import Study


class Experiment(Protocol):
    study: Study

    def findings(self, run: Run) -> Findings: ...
