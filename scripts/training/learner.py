"""Fits a model to examples, with PyTorch."""

from typing import Any, BinaryIO, NamedTuple

import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from scripts.training.examples import Examples
from skerry.core.io.fields import Json

AVERAGING = 0.99
STEEPEST = 20.0
WARM_UP_STEPS = 100


class Batch(NamedTuple):
    """`Examples`, as tensors."""

    tables: Tensor
    counts: Tensor
    parts: Tensor
    targets: Tensor


class Model(nn.Module):
    """The sums of a game's network, in numbers that can be learnt. It is made from a weights file."""

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each table's value less what is known, and a penalty to add to the error."""
        raise NotImplementedError

    def weights(self) -> Json:
        """As the game reads them."""
        raise NotImplementedError


class TorchLearner:
    """Play uses a running average of the model, which is steadier."""

    def __init__(self, model: Model, rate: float) -> None:
        self.model = model
        self.rate = rate
        self.average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(AVERAGING))
        self.optimiser = torch.optim.Adam(model.parameters(), betas=(0.9, 0.99))
        self.rounds = 0

    def weights(self) -> Json:
        assert isinstance(self.average.module, Model)
        return self.average.module.weights()

    def learn(self, batch: Examples) -> float:
        tensors = Batch(*map(torch.from_numpy, batch))
        values, penalty = self.model(tensors)
        error = (values - tensors.targets).square().mean()
        self.optimiser.zero_grad()
        (error + penalty).backward()
        nn.utils.clip_grad_norm_(self.model.parameters(), STEEPEST)
        steps = 1 + int(self.average.n_averaged)
        self.optimiser.param_groups[0]["lr"] = self.rate * min(steps / WARM_UP_STEPS, 1)
        self.optimiser.step()
        self.average.update_parameters(self.model)
        return float(error.detach())

    def save(self, file: BinaryIO) -> None:
        torch.save({name: part.state_dict() for name, part in self._parts()} | {"rounds": self.rounds}, file)

    def load(self, file: BinaryIO) -> None:
        saved = torch.load(file)
        self.rounds = saved["rounds"]
        for name, part in self._parts():
            part.load_state_dict(saved[name])

    def _parts(self) -> list[tuple[str, Any]]:
        return [("model", self.model), ("average", self.average), ("optimiser", self.optimiser)]
