"""See `ids`."""

from skerry.games.survive.format.ids import PHASE_NAMES

__all__ = ["PHASE_NAMES"]
