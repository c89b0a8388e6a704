"""The value network in PyTorch: the same sums as strategy/network.py, in numbers that can be learnt."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from skerry.games.survive.strategy import network as n
from skerry.games.survive.strategy.inputs import KINDS, SITE_INPUTS, TABLE_INPUTS

SAFE_SITE_SUM = 16.0  # Half of what a lane holds.
SAFE_HEAD_SUM = 64.0
_ROW_PACE, _POOL_PACE = 0.2, 0.1  # Many weights add up in each unit, so each must move slowly.


class Batch(NamedTuple):
    tables: Tensor
    sites: Tensor
    owners: Tensor  # The table of each site.
    targets: Tensor


class Rows(nn.Module):
    """Rows of weights. They share parameters across kinds and along values, so rare ones learn too."""

    basis: Tensor

    def __init__(self, inputs: dict[str, int], kinds: int, units: int, spread: float) -> None:
        super().__init__()
        blocks = []
        for values in inputs.values():
            steps = torch.arange(1.0, values)[:, None]
            ramps = (steps / torch.linspace(0, values - 1, 2 + values // 8)[1:]).clamp(max=1)
            own = torch.cat([0.5 * torch.eye(values - 1), ramps], 1)
            sharing = torch.cat([torch.eye(kinds), torch.ones(kinds, int(kinds > 1))], 1)
            blocks.append(torch.kron(own, sharing))
        basis = torch.block_diag(*blocks)
        self.register_buffer("basis", nn.functional.pad(basis, (0, 0, 1, 0)) * _ROW_PACE, persistent=False)
        self.parts = nn.Parameter(spread * torch.randn(basis.shape[1], units))

    def forward(self) -> Tensor:
        return self.basis @ self.parts


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.site = Rows(SITE_INPUTS, KINDS, n.SITE_UNITS, 0.2)
        self.table = Rows(TABLE_INPUTS, 1, n.SITE_UNITS + n.HEAD_UNITS, 0.0)
        self.pool = nn.Parameter(0.3 * torch.randn(n.SITE_UNITS, n.HEAD_UNITS))
        self.output = nn.Parameter(torch.cat([torch.tensor([4.0]), 0.5 * torch.randn(n.HEAD_UNITS - 1)]))

    def layers(self) -> dict[str, tuple[Tensor, int]]:
        """Each with the whole number that stands for 1."""
        table, head = self.table().split([n.SITE_UNITS, n.HEAD_UNITS], 1)
        return {
            "site": (self.site(), n.SITE_ONE),
            "table": (table, n.SITE_ONE),
            "head": (head, n.POOL_WEIGHT_ONE),
            "pool": (self.pool * _POOL_PACE, n.POOL_WEIGHT_ONE),
            "output": (self.output[None], n.OUTPUT_ONE),
        }

    def whole_layers(self) -> dict[str, NDArray[np.int32]]:
        return {name: (rows * one).round().int().cpu().numpy() for name, (rows, one) in self.layers().items()}

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The points yet to be saved, and a penalty for sums that come near to overflowing their lanes."""
        weights = {name: rows for name, (rows, _) in self.layers().items()}
        tables = _marked(batch.tables, len(weights["table"]))
        sums = _marked(batch.sites[:, 1:], len(weights["site"])) @ weights["site"]
        sums = sums + (tables @ weights["table"]).index_select(0, batch.owners)
        units = sums.relu()
        shares = torch.cat([units[:, ::2], units[:, 1::2] * batch.sites[:, :1] / n.WORTH_ONE], 1)
        pool = shares.new_zeros(len(tables), n.SITE_UNITS).index_add(0, batch.owners, shares)
        head = pool @ weights["pool"] + tables @ weights["head"]
        points = (torch.cat([head[:, :1], head[:, 1:].relu()], 1) * weights["output"]).sum(1)
        excess = (sums.abs() - SAFE_SITE_SUM).relu().sum() + (head.abs() - SAFE_HEAD_SUM).relu().sum()
        return points, excess / len(tables)


def _marked(rows: Tensor, count: int) -> Tensor:
    return torch.zeros(len(rows), count, device=rows.device).scatter_(1, rows.long(), 1.0)
