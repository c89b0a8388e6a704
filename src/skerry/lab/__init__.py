"""Experiments with bots: many games, with sound statistics.

The names in `__all__` are public (docs/lab.md). The modules of this package are private.
"""

from skerry.lab.api import compare, extract, simulate, tournament
from skerry.lab.results import Results

__all__ = ["Results", "compare", "extract", "simulate", "tournament"]
