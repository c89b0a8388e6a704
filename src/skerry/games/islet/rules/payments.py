"""What pays for what (I12). A price and a purse are both bundles of cards."""

from itertools import combinations_with_replacement
from typing import Final

from mypy_extensions import i64

from skerry.core.vec import vec
from skerry.games.islet.rules.pieces import (
    CARD_KINDS,
    CLAY,
    LEAVES,
    NESTS,
    SAND,
    TERRAINS,
    WATER,
    Bundle,
    Card,
    bundled,
    count,
    covers,
    is_terrain,
    nest_between,
)

EGG_UNITS: Final = 3
"""I14: an egg costs three units of a nest."""


def unit_prices(card: int, chaining: bool) -> list[int]:
    """I12: each way to pay one unit of a terrain or a nest."""
    if is_terrain(card):
        ways = [[card], *[[other, other] for other in range(TERRAINS) if other != card]]
    else:
        pairs = [(WATER, SAND, CLAY), (WATER, CLAY, SAND), (SAND, CLAY, WATER)]
        a, b, c = next(pair for pair in pairs if nest_between(pair[0], pair[1]) == card)
        ways = [[card], [a, b]]
        if chaining:
            ways += [[a, a, a], [b, b, b], [a, c, c], [b, c, c], [c, c, c, c]]
    return [bundled(way) for way in ways]


def _egg_prices(nest: int, chaining: bool) -> list[int]:
    """I12: three units are any three ways to pay one, and the same cards are the same price."""
    triples = combinations_with_replacement(unit_prices(nest, chaining), EGG_UNITS)
    return sorted({sum(triple) for triple in triples})


_TERRAIN_PRICES: Final = vec[vec[i64]]([vec[i64](unit_prices(card, False)) for card in range(TERRAINS)])
_EGG_PRICES: Final = vec[vec[i64]](
    [
        vec[i64](_egg_prices(nest, chaining))
        for chaining in (False, True)
        for nest in range(LEAVES, CARD_KINDS)
    ]
)


def terrain_prices(terrain: Card) -> vec[i64]:
    """Every payment that enters a terrain. The array is shared: never change it."""
    return _TERRAIN_PRICES[terrain]


def egg_prices(nest: Card, chaining: bool) -> vec[i64]:
    """Every payment that lays an egg on a nest. The array is shared: never change it."""
    return _EGG_PRICES[nest - LEAVES + NESTS if chaining else nest - LEAVES]


def affords(purse: Bundle, prices: vec[i64]) -> bool:
    index: i64 = 0
    while index < len(prices) and not covers(purse, prices[index]):
        index += 1
    return index < len(prices)


def may_afford_egg(purse: Bundle, nest: Card) -> bool:
    """A quick test that spares reading `egg_prices`: a unit takes its nest, or two terrains at least."""
    terrains = count(purse, WATER) + count(purse, SAND) + count(purse, CLAY)
    return count(purse, nest) + (terrains >> 1) >= EGG_UNITS
