"""The names of what can be tapped. One with a colon is a kind of thing, and then which one."""

from collections.abc import Sequence

CELL = "cell"
TILE = "tile"
CARD = "card"
SECURED = "secured"
CONDITION = "condition"
SEAT = "seat"

BAG = "bag"
EGGS = "eggs"
TIER = "tier"
BIRD = "bird"

SECURE = "secure"
RELEASE = "release"
MEET = "meet"
MOVE = "move"
GO = "go"
LAY = "lay"
OTHERS = "others"
END = "end"
TOLL = "toll"
TOLL_BAG = "toll:bag"
TOLL_RESERVE = "toll:reserve"


def split(tap: str) -> tuple[str, str]:
    kind, _colon, which = tap.partition(":")
    return kind, which


def of_reserve(reserve: Sequence[str]) -> dict[str, str]:
    """The tile that each tap means. A second tile of a kind is `tile:water-leaves:2`."""
    found = {}
    for index, tile in enumerate(reserve):
        earlier = reserve[:index].count(tile)
        found[f"{TILE}:{tile}:{earlier + 1}" if earlier else f"{TILE}:{tile}"] = tile
    return found
