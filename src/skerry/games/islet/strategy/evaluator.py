"""A seat's features, and the small network that weighs them. Its sums are integers, and so exact."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.core.vec import vec

DIGITS: Final = 4
"""The decimals of a weight that count."""
_SCALE: Final = 10_000
_MOST_FEATURES: Final = 128


@final
class Features:
    """Numbers that describe one seat, always in the same order."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.values = filled(_MOST_FEATURES, 0)
        self.names: list[str] | None = None  # A list only while somebody asks for them.

    def put(self, name: str, value: i64) -> None:
        self.values[self.count] = value
        self.count += 1
        if self.names is not None:
            self.names.append(name)

    def put_if(self, name: str, applies: bool, value: i64) -> None:
        self.put(name, value if applies else i64(0))

    def flag(self, name: str, holds: bool) -> None:
        self.put_if(name, holds, 1)

    def listed(self) -> list[int]:
        return [self.values[index] for index in range(self.count)]


@final
class Network:
    """A weighted sum of the features, plus one layer of rectified units, which may be empty."""

    def __init__(self, rows: list[list[float]], outputs: list[float]) -> None:
        """A row for each feature: its weight in the sum, and then its weight in each unit."""
        self.width: i64 = 1 + len(outputs)
        self.weights = vec[i64]([round(weight * _SCALE) for row in rows for weight in row])
        self.outputs = vec[i64]([round(weight * _SCALE) for weight in outputs])


@final
class Evaluator:
    """Runs a network. Features differ little from one call to the next, so it adds only the differences."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.values = filled(_MOST_FEATURES, 0)
        self.sums = filled(network.width, 0)

    def value(self, features: Features) -> float:
        weights, outputs, width = self.network.weights, self.network.outputs, self.network.width
        old, new, sums = self.values, features.values, self.sums
        for feature in range(features.count):
            change = new[feature] - old[feature]
            if change:
                old[feature] = new[feature]
                for unit in range(width):
                    sums[unit] += change * weights[feature * width + unit]
        result = sums[0] * _SCALE
        for unit in range(1, width):
            if sums[unit] > 0:
                result += sums[unit] * outputs[unit - 1]
        return float(result) / float(_SCALE * _SCALE)
