"""What a game adds to its ruleset, so that programs can search it as a `skerry.State`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from skerry.core.native.episode import Encoding
from skerry.core.native.search_support import SearchSupport
from skerry.core.native.strategy import Strategy


@dataclass(frozen=True, kw_only=True)
class Searching:
    """The game's engine must be compiled whenever Skerry's is. Its other parts load when called for."""

    support: SearchSupport
    encoding: Callable[[], Encoding]
    """A new one, for its rewards."""
    strategy: Callable[[Any], Strategy]
    """The strong bot's, for a state."""
