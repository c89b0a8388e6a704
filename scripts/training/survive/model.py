"""Survive's network in PyTorch: the sums of strategy/network.py."""

from collections.abc import Collection

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, pad

from scripts.training.learner import Batch, Model
from scripts.training.survive.course import SurviveCourse
from skerry.core.io.fields import Json
from skerry.games.survive.strategy import network as n
from skerry.games.survive.strategy.inputs import HEX_INPUTS, KINDS, TABLE_INPUTS

ONES = {
    "hex": n.HEX_ONE,
    "table": n.HEX_ONE,
    "head": n.POOL_WEIGHT_ONE,
    "pool": n.POOL_WEIGHT_ONE,
    "output": n.OUTPUT_ONE,
}
"""The whole number that stands for 1 in each layer of the file."""

_SAFE_HEX_SUM, _SAFE_HEAD_SUM = 16.0, 64.0  # Half of what a lane holds.
_PENALTY = 0.01
_ROW_PACE, _POOL_PACE = 0.2, 0.1  # Many weights add up in each unit, so each must move slowly.


class Rows(nn.Module):
    """A row of weights for each value of each input: those that it began with, plus a change.

    The change shares parameters across kinds of hex and along an input's values, so rare rows learn too.
    """

    start: Tensor

    def __init__(self, start: Tensor, inputs: dict[str, int], kinds: int, only: Collection[str]) -> None:
        super().__init__()
        self.register_buffer("start", start)
        self.slots = [slot for slot, name in enumerate(inputs) if name in only or not only]
        blocks = [_sharing(values, kinds) for values in inputs.values()]
        blocks = [block if slot in self.slots else block[:, :0] for slot, block in enumerate(blocks)]
        self.basis = (_ROW_PACE * pad(torch.block_diag(*blocks), (0, 0, 1, 0))).to_sparse()
        self.change = nn.Parameter(torch.zeros(self.basis.shape[1], start.shape[1]))

    def forward(self, rows: Tensor) -> Tensor:
        """The sum of each list of rows."""
        change = embedding_bag(rows[:, self.slots], self.basis @ self.change, mode="sum", padding_idx=0)
        return embedding_bag(rows, self.start, mode="sum") + change

    def whole(self) -> Tensor:
        return self.start + self.basis @ self.change


class SurviveModel(Model):
    def __init__(self, start: Json, only: Collection[str]) -> None:
        super().__init__()
        layers = {name: torch.tensor(start[name]) / one for name, one in ONES.items()}
        self.hex = Rows(layers["hex"], HEX_INPUTS, KINDS, only)
        self.table = Rows(torch.cat([layers["table"], layers["head"]], 1), TABLE_INPUTS, 1, only)
        self.pool = nn.Parameter(layers["pool"] / _POOL_PACE, requires_grad=not only)
        self.output = nn.Parameter(layers["output"], requires_grad=not only)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The penalty is for sums that come near to overflowing their lanes."""
        owners, worths = torch.repeat_interleave(batch.counts), batch.parts[:, :1] / n.WORTH_ONE
        shared, head = self.table(batch.tables.long()).split([n.HEX_UNITS, n.HEAD_UNITS], 1)
        sums = self.hex(batch.parts[:, 1:].long()) + shared.index_select(0, owners)
        units = sums.relu()
        shares = torch.cat([units[:, ::2], units[:, 1::2] * worths], 1)
        head = head + torch.zeros_like(shared).index_add(0, owners, shares) @ (self.pool * _POOL_PACE)
        points = torch.cat([head[:, :1], head[:, 1:].relu()], 1) @ self.output[0]
        excess = (sums.abs() - _SAFE_HEX_SUM).relu().sum() + (head.abs() - _SAFE_HEAD_SUM).relu().sum()
        return points, _PENALTY * excess / len(points)

    def weights(self) -> Json:
        table, head = self.table.whole().split([n.HEX_UNITS, n.HEAD_UNITS], 1)
        layers = (self.hex.whole(), table, head, self.pool * _POOL_PACE, self.output)
        return {
            name: (rows * one).round().int().tolist()
            for (name, one), rows in zip(ONES.items(), layers, strict=True)
        }


def model_of(course: SurviveCourse, start: Json) -> Model:
    return SurviveModel(start, course.only)


def _sharing(values: int, kinds: int) -> Tensor:
    """How much of each parameter goes into each row of one input."""
    steps = torch.arange(1.0, values)[:, None]
    ramps = (steps / torch.linspace(0, values - 1, 2 + values // 8)[1:]).clamp(max=1)
    along = torch.cat([0.5 * torch.eye(values - 1), ramps], 1)
    return torch.kron(along, torch.cat([torch.eye(kinds), torch.ones(kinds, int(kinds > 1))], 1))
