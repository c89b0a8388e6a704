"""The latest examples, from which batches are drawn."""

import torch

from scripts.training.model import Batch
from scripts.training.self_play import Examples
from skerry.games.survive.strategy.inputs import SITE_SLOTS, TABLE_SLOTS

_SITES_A_TABLE = 40  # Far above the mean, so that a table's sites outlast it.


class Replay:
    def __init__(self, room: int, device: str) -> None:
        self.room = room
        self.tables = torch.zeros(room, TABLE_SLOTS, dtype=torch.int16, device=device)
        self.targets = torch.zeros(room, device=device)
        self.site_counts = torch.zeros(room, dtype=torch.int64, device=device)
        self.first_sites = torch.zeros_like(self.site_counts)
        self.sites = torch.zeros(room * _SITES_A_TABLE, 1 + SITE_SLOTS, dtype=torch.int16, device=device)
        self.added = 0
        self.sites_added = 0

    def add(self, examples: Examples) -> None:
        device = self.tables.device
        tables, counts, sites, targets = (torch.from_numpy(array).to(device) for array in examples)
        places = (self.added + torch.arange(len(tables), device=device)) % self.room
        self.tables[places], self.targets[places], self.site_counts[places] = tables, targets, counts
        self.first_sites[places] = self.sites_added + counts.cumsum(0) - counts
        self.sites[(self.sites_added + torch.arange(len(sites), device=device)) % len(self.sites)] = sites
        self.added += len(tables)
        self.sites_added += len(sites)

    def batch(self, size: int, latest: int) -> Batch:
        """Drawn from that many of the latest examples."""
        device = self.tables.device
        ages = torch.randint(min(latest, self.added, self.room), (size,), device=device)
        places = (self.added - 1 - ages) % self.room
        counts = self.site_counts[places]
        owners = torch.repeat_interleave(counts)
        shifts = self.first_sites[places] - (counts.cumsum(0) - counts)
        sites = (shifts[owners] + torch.arange(len(owners), device=device)) % len(self.sites)
        return Batch(self.tables[places], self.sites[sites], owners, self.targets[places])
