"""Whether any cell could meet a side of a card.

A side is a choice among sets of tests that must all hold. Once it is known how many stacks are beside a cell,
its terrains, its nests, its heights and its eggs have no bearing on one another, so each is tried alone.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations_with_replacement, product

from skerry.core.native.bits import has
from skerry.games.islet.format.deck.vocabulary import KINDS
from skerry.games.islet.rules import conditions
from skerry.games.islet.rules.conditions import CARD_BESIDE, AllOf, Among, AnyOf, Between, Condition
from skerry.games.islet.rules.pieces import TILE_KINDS, count, nest_of, terrain_of
from skerry.games.islet.rules.spots import SIDES

Tests = Sequence[Among | Between]


def can_be_met(side: Condition, tiles: int) -> bool:
    """With that bundle of tiles in the box. A no is certain; a yes does not say that it is likely.

    I6: each tile is placed beside another, so none has sea all round.
    """
    kinds = [tile for tile in range(TILE_KINDS) if count(tiles, tile)]
    return any(
        _fits_heights(tests, stacks)
        and any(
            _fits_terrains(tests, stacks, terrain_of(tile), kinds, tiles)
            and _fits_nests(tests, stacks, nest_of(tile), kinds)
            for tile in kinds
        )
        for tests in _alternatives(side)
        for stacks in range(1, SIDES + 1)
        if _allow(tests, conditions.SEA_BESIDE, SIDES - stacks)
        and _allow(tests, conditions.EGGS_BESIDE, *range(stacks + 1))
    )


def _alternatives(side: Condition) -> Iterator[Tests]:
    if isinstance(side, AnyOf):
        yield from chain.from_iterable(map(_alternatives, side.parts))
    elif isinstance(side, AllOf):
        yield from (list(chain(*chosen)) for chosen in product(*map(_alternatives, side.parts)))
    else:
        assert isinstance(side, Among | Between)
        yield [side]


def _allow(tests: Tests, measure: int, *values: int) -> bool:
    """Whether one of these values passes all the tests of that measure."""
    own = [test for test in tests if test.measure == measure]
    return any(all(_passes(test, value) for test in own) for value in values)


def _passes(test: Among | Between, value: int) -> bool:
    return has(test.kinds, value) if isinstance(test, Among) else test.least <= value <= test.most


def _fits_heights(tests: Tests, stacks: int) -> bool:
    """Only sea is lower than height 1."""
    return any(
        _allow(tests, conditions.LOWER_BESIDE, lower)
        and _allow(tests, conditions.HIGHER_BESIDE, *range(stacks - lower + 1))
        and _allow(tests, conditions.HEIGHT, *range(2 if lower else 1, conditions.NO_LIMIT + 1))
        for lower in range(stacks + 1)
    )


def _fits_terrains(tests: Tests, stacks: int, own: int, kinds: Sequence[int], tiles: int) -> bool:
    """I3: a patch has the cell, its like neighbours, and whatever lies beyond those."""
    widest = sum(count(tiles, tile) for tile in kinds if terrain_of(tile) == own)
    return _allow(tests, conditions.TERRAIN, own) and any(
        _allow(tests, conditions.SAME_TERRAIN_BESIDE, same := beside.count(own))
        and _allow(tests, conditions.TERRAINS_BESIDE, len(set(beside)))
        and _allow(tests, conditions.PATCH, *(range(same + 1, widest + 1) if same else [1]))
        and all(_allow(tests, CARD_BESIDE + card, beside.count(card)) for card in KINDS[conditions.TERRAIN])
        for beside in combinations_with_replacement(set(map(terrain_of, kinds)), stacks)
    )


def _fits_nests(tests: Tests, stacks: int, own: int, kinds: Sequence[int]) -> bool:
    return _allow(tests, conditions.NEST, own) and any(
        _allow(tests, conditions.SAME_NEST_BESIDE, beside.count(own))
        and _allow(tests, conditions.NESTS_BESIDE, len(set(beside)))
        and all(_allow(tests, CARD_BESIDE + card, beside.count(card)) for card in KINDS[conditions.NEST])
        for beside in combinations_with_replacement(set(map(nest_of, kinds)), stacks)
    )
