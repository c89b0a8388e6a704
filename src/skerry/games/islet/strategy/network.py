"""A seat's features, and the small network that weighs them."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.vec import vec

_MOST_FEATURES: Final = 128


@final
class Sheet:
    """Numbers that describe one seat, always in the same order."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.values = vec[i64]([0] * _MOST_FEATURES)
        self.names: list[str] | None = None  # A list only while somebody asks for them.

    def put(self, name: str, value: i64) -> None:
        self.values[self.count] = value
        self.count += 1
        if self.names is not None:
            self.names.append(name)

    def flag(self, name: str, value: bool) -> None:
        self.put(name, 1 if value else 0)

    def listed(self) -> list[int]:
        return [self.values[index] for index in range(self.count)]


@final
class Network:
    """A weighted sum of the features, plus one layer of rectified units, which may be empty."""

    def __init__(self, rows: list[list[float]], outputs: list[float]) -> None:
        """A row for each feature: its weight in the sum, and then its weight in each unit."""
        self.width: i64 = 1 + len(outputs)
        self.weights = vec[float]([weight for row in rows for weight in row])
        self.outputs = vec[float](outputs)

    def new_sums(self) -> vec[float]:
        """Scratch space for `value`, since searches in several threads may share a network."""
        return vec[float]([0.0] * self.width)

    def value(self, sheet: Sheet, sums: vec[float]) -> float:
        weights, width = self.weights, self.width
        for unit in range(width):
            sums[unit] = 0.0
        for feature in range(sheet.count):
            if sheet.values[feature]:
                amount, row = float(sheet.values[feature]), feature * width
                for unit in range(width):
                    sums[unit] += amount * weights[row + unit]
        result = sums[0]
        for unit in range(1, width):
            if sums[unit] > 0.0:
                result += sums[unit] * self.outputs[unit - 1]
        return result
