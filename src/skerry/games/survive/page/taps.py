"""The names of what can be tapped. One with a colon is a kind of thing, and then which one."""

from skerry.games.survive.art import HAVENS
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.pieces import BACK_NAMES

HEX_OF_TAP = {f"hex:{name}": hex for hex, name in enumerate(NAMES)}
TILE_OF_TAP = {f"tile:{name}": tile for tile, name in enumerate(BACK_NAMES)}
READ_ONLY = ("actions", "stage", "tiles", "score", "back")
"""The kinds of tap that are only there to be read, and so answer a tap with their explanation."""


def tap_of(place: str) -> str:
    """For a hex such as `E3`, or a safe island such as `NW`."""
    return f"safe:{place}" if place in HAVENS else f"hex:{place}"
