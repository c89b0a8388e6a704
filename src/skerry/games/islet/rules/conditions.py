"""The solo game's condition cards (I22), as data: tests on the bird's cell."""

from typing import Final, final

from mypy_extensions import i64

from skerry.core.native.bits import bit, has, size
from skerry.games.islet.rules.grid import NO_EGG, Cell, Grid
from skerry.games.islet.rules.patches import patch_size
from skerry.games.islet.rules.pieces import (
    BRANCHES,
    CLAY,
    FLOWERS,
    LEAVES,
    SAND,
    TILES_IN_THE_BOX,
    WATER,
    Card,
    nest_of,
)
from skerry.games.islet.rules.spots import DAY, SIDES

ConditionSet = i64
"""A bit for each condition card: see `core/native/bits.py`."""

# Measures of a cell. Those named BESIDE count among its adjacent cells.
TERRAIN: Final = 0
NEST: Final = 1
HEIGHT: Final = 2
PATCH: Final = 3
SEA_BESIDE: Final = 4
EGGS_BESIDE: Final = 5
HIGHER_BESIDE: Final = 6
LOWER_BESIDE: Final = 7
SAME_TERRAIN_BESIDE: Final = 8
SAME_NEST_BESIDE: Final = 9
TERRAINS_BESIDE: Final = 10  # How many different ones.
NESTS_BESIDE: Final = 11
CARD_BESIDE: Final = 12  # Plus a card: the stacks that show its terrain or its nest.

NO_LIMIT: Final = TILES_IN_THE_BOX


def counts_a_card(measure: i64) -> bool:
    """Whether it is CARD_BESIDE plus a card."""
    return measure >= CARD_BESIDE


def measured(grid: Grid, cell: Cell, measure: i64) -> i64:
    if measure == TERRAIN:
        return grid.terrain(cell)
    if measure == NEST:
        return nest_of(grid.tile(cell))
    if measure == HEIGHT:
        return grid.height(cell)
    if measure == PATCH:
        return patch_size(grid, cell)
    if measure == TERRAINS_BESIDE:
        return _variety(grid, cell, TERRAIN)
    if measure == NESTS_BESIDE:
        return _variety(grid, cell, NEST)
    found: i64 = 0
    for side in range(SIDES):
        if _counts(grid, cell, grid.neighbour(cell, side), measure):
            found += 1
    return found


def _counts(grid: Grid, cell: Cell, beside: Cell, measure: i64) -> bool:
    if measure == SEA_BESIDE:
        return grid.is_sea(beside)
    if measure == EGGS_BESIDE:
        return grid.egg(beside) != NO_EGG
    if measure == HIGHER_BESIDE:
        return grid.height(beside) > grid.height(cell)
    if grid.is_sea(beside):
        return False
    if measure == LOWER_BESIDE:
        return grid.height(beside) < grid.height(cell)
    terrain, nest = grid.terrain(beside), nest_of(grid.tile(beside))
    if measure == SAME_TERRAIN_BESIDE:
        return terrain == grid.terrain(cell)
    if measure == SAME_NEST_BESIDE:
        return nest == nest_of(grid.tile(cell))
    return measure == CARD_BESIDE + terrain or measure == CARD_BESIDE + nest


def _variety(grid: Grid, cell: Cell, measure: i64) -> i64:
    kinds: i64 = 0
    for side in range(SIDES):
        beside = grid.neighbour(cell, side)
        if not grid.is_sea(beside):
            kinds |= bit(measured(grid, beside, measure))
    return size(kinds)


class Condition:
    """Something that holds of a stack, or does not. It never changes."""

    def holds(self, grid: Grid, cell: Cell) -> bool:
        raise NotImplementedError


@final
class Among(Condition):
    """Its TERRAIN, or its NEST, is in a set of cards."""

    def __init__(self, measure: i64, kinds: i64) -> None:
        self.measure = measure
        self.kinds = kinds

    def holds(self, grid: Grid, cell: Cell) -> bool:
        return has(self.kinds, measured(grid, cell, self.measure))


@final
class Between(Condition):
    def __init__(self, measure: i64, least: i64, most: i64) -> None:
        self.measure = measure
        self.least = least
        self.most = most

    def holds(self, grid: Grid, cell: Cell) -> bool:
        value = measured(grid, cell, self.measure)
        return self.least <= value and value <= self.most


@final
class AllOf(Condition):
    def __init__(self, parts: list[Condition]) -> None:
        self.parts = parts

    def holds(self, grid: Grid, cell: Cell) -> bool:
        return all(part.holds(grid, cell) for part in self.parts)


@final
class AnyOf(Condition):
    def __init__(self, parts: list[Condition]) -> None:
        self.parts = parts

    def holds(self, grid: Grid, cell: Cell) -> bool:
        return any(part.holds(grid, cell) for part in self.parts)


@final
class ConditionCard:
    def __init__(self, day: Condition, night: Condition, name: str = "") -> None:
        self.day = day
        self.night = night
        self.name = name  # A user's text.

    def side(self, islet: i64) -> Condition:
        """I18: a card lies day side up at the day islet, and night side up at the night islet."""
        return self.day if islet == DAY else self.night


def _on(measure: i64, card: Card) -> Condition:
    return Among(measure, bit(card))


def _exactly(measure: i64, value: i64) -> Condition:
    return Between(measure, value, value)


def _at_least(measure: i64, value: i64) -> Condition:
    return Between(measure, value, NO_LIMIT)


def _raised(condition: Condition) -> Condition:
    return AllOf([condition, _at_least(HEIGHT, 2)])


def _inland(condition: Condition) -> Condition:
    return AllOf([condition, _exactly(SEA_BESIDE, 0)])


def _in_a_wide_patch(condition: Condition) -> Condition:
    return AllOf([condition, _at_least(PATCH, 3)])


OUR_DECK: Final = [
    ConditionCard(_raised(_on(TERRAIN, WATER)), _raised(_on(NEST, LEAVES))),
    ConditionCard(_raised(_on(TERRAIN, SAND)), _raised(_on(NEST, BRANCHES))),
    ConditionCard(_raised(_on(TERRAIN, CLAY)), _raised(_on(NEST, FLOWERS))),
    ConditionCard(_in_a_wide_patch(_on(NEST, LEAVES)), _inland(_on(TERRAIN, SAND))),
    ConditionCard(_in_a_wide_patch(_on(NEST, BRANCHES)), _inland(_on(TERRAIN, CLAY))),
    ConditionCard(_in_a_wide_patch(_on(NEST, FLOWERS)), _inland(_on(TERRAIN, WATER))),
    ConditionCard(_at_least(HEIGHT, 4), _inland(_exactly(HEIGHT, 1))),
    ConditionCard(_at_least(HEIGHT, 3), _at_least(HIGHER_BESIDE, 2)),
    ConditionCard(_raised(_exactly(SEA_BESIDE, 1)), _exactly(SEA_BESIDE, 0)),
    ConditionCard(_exactly(SEA_BESIDE, 2), _at_least(PATCH, 4)),
    ConditionCard(_at_least(EGGS_BESIDE, 1), _raised(_exactly(EGGS_BESIDE, 0))),
    ConditionCard(_raised(_exactly(PATCH, 1)), _raised(_at_least(PATCH, 2))),
    ConditionCard(_at_least(LOWER_BESIDE, 2), _exactly(LOWER_BESIDE, 3)),
]
"""Cards c1 to c13. They are Skerry's own, and stand in for the printed ones."""
