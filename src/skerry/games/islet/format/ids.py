"""What positions and moves call the engine's numbers. These are never translated: see `names`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from skerry.core.io.fields import Field, folded
from skerry.core.language import _
from skerry.core.native.bits import listed
from skerry.games.islet.rules.grid import NOWHERE
from skerry.games.islet.rules.options import Settings
from skerry.games.islet.rules.pieces import TILE_KINDS, count, nest_of, spread, terrain_of
from skerry.games.islet.rules.spots import FARTHEST, ONLY, islet_of, spot_at, x_of, y_of
from skerry.games.islet.rules.table import Table

CARDS = ("water", "sand", "clay", "leaves", "branches", "flowers")
TILES = tuple(f"{CARDS[terrain_of(tile)]}-{CARDS[nest_of(tile)]}" for tile in range(TILE_KINDS))
ISLETS = ("day", "night")
UNKNOWN = "?"
"""A tile of a reserve that the reader does not know."""

PHASES = (
    "starting",
    "opening",
    "exploring",
    "drawing",
    "discarding",
    "moving",
    "securing",
    "releasing",
    "meeting",
    "revealing",
    "over",
)

_CELL = re.compile(r"(?:(day|night) *: *)?(-?[0-9]{1,20}) *, *(-?[0-9]{1,20})")


@lru_cache(maxsize=4096)
def write_spot(spot: int) -> str:
    islet = islet_of(spot)
    prefix = "" if islet == ONLY else f"{ISLETS[islet]}:"
    return f"{prefix}{x_of(spot)},{y_of(spot)}"


def write_cell(table: Table, cell: int) -> str | None:
    return None if cell == NOWHERE else write_spot(table.grid.spot(cell))


def read_spot(field: Field, solo: bool) -> int:
    found = _CELL.fullmatch(folded(field.value)) if isinstance(field.value, str) else None
    if not found or bool(found[1]) != solo:
        field.expected(_("a cell such as {cell}", cell='"day:1,0"' if solo else '"1,0"'))
    x, y = int(found[2]), int(found[3])
    if max(abs(x), abs(y)) > FARTHEST:
        refuse_far_cell(field)
    return spot_at(ISLETS.index(found[1]) if solo else ONLY, x, y)


def refuse_far_cell(field: Field) -> None:
    field.refuse(_("a cell's coordinates have at most nine digits"))


def read_tile(field: Field) -> int:
    return field.choice(TILES, _('a tile such as "water-leaves"'))


def write_tiles(tiles: int) -> list[str]:
    """A bundle of tiles, in alphabetical order."""
    return sorted(TILES[tile] for tile in spread(tiles))


def write_cards(cards: int) -> list[str]:
    """A bundle of cards, in I1's order."""
    return [CARDS[card] for card in spread(cards)]


def write_counts(bundle: int, kinds: Sequence[str]) -> dict[str, int]:
    return {name: number for kind, name in enumerate(kinds) if (number := count(bundle, kind))}


def write_condition(card: int) -> str:
    return f"c{card + 1}"


def condition_number(card: str) -> int:
    """For an id that `write_condition` gave."""
    return int(card[1:]) - 1


def write_conditions(cards: int) -> list[str]:
    return [write_condition(card) for card in listed(cards)]


def read_condition(field: Field, settings: Settings) -> int:
    names = [write_condition(card) for card in range(len(settings.conditions))]
    return field.choice(names, _("a condition card from {first} to {last}", first=names[0], last=names[-1]))
