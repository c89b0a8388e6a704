"""The cards and tiles (I1, I2), and bundles: counts of each kind, packed into one integer.

Bundles are added and subtracted like numbers, and the empty one is 0.
"""

from typing import Final

from mypy_extensions import i64

Card = i64
"""A kind of resource card, which is also a terrain or a nest."""
Tile = i64
"""A kind of tile: a terrain and a nest."""
Bundle = i64
"""So many cards of each kind, or so many tiles."""

# Cards, in I1's order: three terrains, then three nests.
WATER: Final = 0
SAND: Final = 1
CLAY: Final = 2
LEAVES: Final = 3
BRANCHES: Final = 4
FLOWERS: Final = 5
TERRAINS: Final = 3
NESTS: Final = 3
CARD_KINDS: Final = TERRAINS + NESTS
CARDS_IN_A_DECK: Final = 12

TILE_KINDS: Final = TERRAINS * NESTS
TILES_OF_A_KIND: Final = 10
TILES_IN_THE_BOX: Final = TILE_KINDS * TILES_OF_A_KIND

SEA: Final = -1
"""The terrain of a cell with no tile."""

_WIDTH: Final = 6
_FIELD: Final = (1 << _WIDTH) - 1
MOST_IN_A_BUNDLE: Final = _FIELD >> 1
"""Of one kind. The top bit of each count stays clear, for `covers` to borrow from."""
_GUARDS: Final = 0o40_40_40_40_40_40_40_40_40
_EVERY_OTHER: Final = 0o77_00_77_00_77_00_77_00_77
_TWO_FIELDS: Final = 0o77_77

FULL_SUPPLY: Final = CARDS_IN_A_DECK * 0o01_01_01_01_01_01
ALL_TILES: Final = TILES_OF_A_KIND * 0o01_01_01_01_01_01_01_01_01


def is_terrain(card: Card) -> bool:
    """I1: a card that is not a terrain is a nest."""
    return card < TERRAINS


def tile_of(terrain: Card, nest: Card) -> Tile:
    return terrain * NESTS + nest - LEAVES


def terrain_of(tile: Tile) -> Card:
    return tile // NESTS


def nest_of(tile: Tile) -> Card:
    return LEAVES + tile % NESTS


def nest_between(terrain: Card, other: Card) -> Card:
    """I1: each pair of terrains has a nest."""
    if terrain + other == WATER + SAND:
        return BRANCHES
    return LEAVES if terrain + other == WATER + CLAY else FLOWERS


def one(kind: i64) -> Bundle:
    """The bundle of a single card or tile."""
    unit: i64 = 1
    return unit << (kind * _WIDTH)


def count(bundle: Bundle, kind: i64) -> i64:
    return (bundle >> (kind * _WIDTH)) & _FIELD


def total(bundle: Bundle) -> i64:
    """The sum of the counts: added in pairs, and then as one casts out nines."""
    return ((bundle & _EVERY_OTHER) + ((bundle >> _WIDTH) & _EVERY_OTHER)) % _TWO_FIELDS


def covers(bundle: Bundle, part: Bundle) -> bool:
    """Whether the bundle holds all of `part`."""
    return ((bundle | _GUARDS) - part) & _GUARDS == _GUARDS


def common(bundle: Bundle, other: Bundle) -> Bundle:
    """What both bundles hold."""
    enough = ((bundle | _GUARDS) - other) & _GUARDS
    where_enough = enough - (enough >> (_WIDTH - 1))
    return (other & where_enough) | (bundle & ~where_enough)


def spread(bundle: Bundle) -> list[int]:
    """Each piece of the bundle, in rising order, for code that is in no hurry."""
    return [kind for kind in range(TILE_KINDS) for _ in range(count(bundle, kind))]


def bundled(pieces: list[int]) -> Bundle:
    bundle: Bundle = 0
    for kind in pieces:
        bundle += one(kind)
    return bundle
