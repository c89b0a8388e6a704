"""The numbers beside a review's graph."""

from collections.abc import Sequence
from math import ceil, floor

from skerry.core.contracts.adviser import Scale

_STEPS = (1, 2, 5, 10, 20, 25, 50, 100)
_LEAST_SHARE = 0.2  # Of the scale: any nearer, and a steady game would look wild.


def ticks(scale: Scale, values: Sequence[float], most_gaps: int = 5) -> list[float]:
    """Round numbers, evenly spaced from worse to better, that take in all the values."""
    unit = 0.01 if scale.chance else 1
    bottom, top = sorted((scale.worst / unit, scale.best / unit))
    low, high = min(values) / unit, max(values) / unit
    margin = max(_LEAST_SHARE * (top - bottom) - (high - low), 0) / 2
    low, high = max(low - margin, bottom), min(high + margin, top)
    counts = ((range(floor(low / step), ceil(high / step) + 1), step) for step in _STEPS)
    multiples, step = next(pair for pair in counts if len(pair[0]) <= most_gaps + 1)
    found = [multiple * step * unit for multiple in multiples]
    return found if scale.best > scale.worst else found[::-1]
