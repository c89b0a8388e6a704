"""Draws what the island may do next."""

from functools import lru_cache

from skerry.core.contracts.artist import Sprite
from skerry.games.survive.foresight.threats import Threat, next_to_sink, threats
from skerry.games.survive.page import marks
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.state import Survive


def threat_marks(table: Survive) -> list[Sprite]:
    sinking = [marks.sinking(NAMES[hex]) for hex in next_to_sink(table)]
    return sinking + [_drawn(threat) for threat in threats(table)]


@lru_cache(maxsize=1024)
def _drawn(threat: Threat) -> Sprite:
    if len(threat.way) == 1:
        return marks.alarm(threat.way[0])
    return marks.arrow(f"threat:{threat.creature}:{threat.way[0]}", threat.way, "threat")
