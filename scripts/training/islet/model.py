"""Islet's network in PyTorch: the sums of strategy/evaluator.py."""

import torch
from torch import Tensor, nn

from scripts.training.islet.course import IsletCourse
from scripts.training.learner import Batch, Model
from skerry.core.io.fields import Json
from skerry.games.islet.advice.weights import feature_names, mode_of
from skerry.games.islet.strategy.evaluator import DIGITS

_LEAST_SPREAD = 0.3


class IsletModel(Model):
    """It learns a change to its first weights, on features that the first batch standardises."""

    rows: Tensor
    mean: Tensor
    spread: Tensor

    def __init__(self, players: int, start: Json) -> None:
        super().__init__()
        self.file, self.mode, self.names = start, mode_of(players), feature_names(players)
        own = start[self.mode]
        nothing = [0.0] * (1 + len(own["outputs"]))
        self.register_buffer("rows", torch.tensor([own["rows"].get(name, nothing) for name in self.names]))
        self.register_buffer("mean", torch.zeros(len(self.names)))
        self.register_buffer("spread", torch.ones(len(self.names)))
        self.change = nn.Parameter(torch.zeros_like(self.rows))
        self.outputs = nn.Parameter(torch.tensor(own["outputs"]))

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        features = batch.parts.float()
        if not self.mean.any():
            self.mean[1:] = features.mean(0)[1:]
            self.spread[1:] = features.std(0).clamp(min=_LEAST_SPREAD)[1:]
        sums = features @ self._rows()
        worths = sums[:, 0] + sums[:, 1:].relu() @ self.outputs
        own = worths[batch.counts.cumsum(0) - batch.counts]
        totals = torch.zeros_like(own).index_add(0, torch.repeat_interleave(batch.counts), worths)
        return own - (batch.counts > 1) * totals / batch.counts, torch.zeros(())

    def weights(self) -> Json:
        rows, outputs = (
            part.double().round(decimals=DIGITS).tolist() for part in (self._rows(), self.outputs)
        )
        return self.file | {self.mode: {"rows": dict(zip(self.names, rows, strict=True)), "outputs": outputs}}

    def _rows(self) -> Tensor:
        """Feature 0 is always 1, so its row takes up the others' means."""
        change = self.change / self.spread[:, None]
        return self.rows + torch.cat([change[:1] - self.mean @ change, change[1:]])


def model_of(course: IsletCourse, start: Json) -> Model:
    return IsletModel(course.players, start)
