"""Tables and what each turned out to be worth, packed into arrays."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scripts.training.course import Inputs
from skerry.core.io.files import replacing


class Examples(NamedTuple):
    tables: NDArray[np.int16]
    counts: NDArray[np.int64]
    """Of each table's parts."""
    parts: NDArray[np.int16]
    """Of all the tables, in order."""
    targets: NDArray[np.float32]
    """Less what is known."""

    def take(self, chosen: NDArray[np.int64]) -> "Examples":
        counts = self.counts[chosen]
        shifts = self.counts.cumsum()[chosen] - counts.cumsum()
        parts = np.repeat(shifts, counts) + np.arange(counts.sum())
        return Examples(self.tables[chosen], counts, self.parts[parts], self.targets[chosen])

    def save(self, path: Path) -> None:
        with replacing(path) as file:
            np.savez(file, *self)


def examples_of(seen: Sequence[tuple[Inputs, float]]) -> Examples:
    return Examples(
        np.array([inputs.table for inputs, _ in seen], np.int16),
        np.array([len(inputs.parts) for inputs, _ in seen], np.int64),
        np.array([part for inputs, _ in seen for part in inputs.parts], np.int16),
        np.array([target - inputs.known for inputs, target in seen], np.float32),
    )


def joined(many: Sequence[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*many, strict=True)))


def load_examples(path: Path) -> Examples:
    with np.load(path) as arrays:
        return Examples(*arrays.values())
