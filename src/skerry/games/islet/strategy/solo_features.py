"""The features of the solo game: the bag, and how near each condition card is to being met."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, lowest, rest, size
from skerry.games.islet.rules.conditions import AllOf, AnyOf, Between, Condition, ConditionSet, measured
from skerry.games.islet.rules.grid import NO_EGG, Cell, Grid
from skerry.games.islet.rules.pieces import TILE_KINDS, Bundle
from skerry.games.islet.rules.solo import CONDITIONS_AN_ISLET, TOLL_TILES
from skerry.games.islet.rules.spots import DAY, other_islet
from skerry.games.islet.rules.table import AT_SEA, REVEALING, Table
from skerry.games.islet.strategy.distances import PatchGraph
from skerry.games.islet.strategy.features import FeatureExtractor, bag_after_draws, is_moving, is_refilling

_FAR: Final = 4
_LOW_BAG: Final = 12
_PLENTY: Final = 4
_LARGE: Final = 20


def describe_solo(extractor: FeatureExtractor, table: Table) -> None:
    features, seat, bag = extractor.features, table.seat, bag_after_draws(table)
    here: i64 = i64(DAY) if seat.bird == AT_SEA else table.bird_islet()
    there = other_islet(here)
    refilling = is_refilling(table)
    can_finish = extractor.reaches[0].affordable() >= seat.eggs_left()
    features.put("bag_shortage", max(_LOW_BAG - bag, 0))
    features.put_if("reserve_short", not refilling, table.settings.reserve - seat.reserve_size())
    features.flag("last_toll_free", can_finish and (refilling or seat.reserve_size() >= TOLL_TILES))
    features.flag("moving", is_moving(table))
    features.flag("finishing", extractor.more_eggs >= seat.eggs_left())
    features.flag("revealing", table.phase == REVEALING)
    features.put("steps_to_jump", _steps_to(extractor.graph, table, there))
    features.put("twins", _twins(extractor.graph))
    features.put("deck", min(size(table.condition_deck), _PLENTY))

    met, nests, stacks = _prospects(extractor.graph, table, here)
    features.put("cards_here", size(table.conditions_at(here)))
    features.flag("no_card_here", table.conditions_at(here) == 0)
    features.put("met_here", min(size(met), nests))
    features.flag("none_met_here", met == 0)
    features.put("nests_here", min(nests, _PLENTY))
    features.put("stacks_here", min(stacks, _LARGE))
    features.put("gap_here", _gaps(table, here, met))

    met, nests, stacks = _prospects(extractor.graph, table, there)
    features.put("missing_there", CONDITIONS_AN_ISLET - size(table.conditions_at(there)))
    features.put("met_there", min(size(met), nests))
    features.flag("none_met_there", met == 0)
    features.put("nests_there", min(nests, _PLENTY))
    features.put("stacks_there", min(stacks, _LARGE))
    features.put("gap_there", _gaps(table, there, met))


def _prospects(graph: PatchGraph, table: Table, islet: i64) -> tuple[i64, i64, i64]:
    """The set of an islet's cards that some nest meets, how many nests meet one, and its stacks."""
    grid = table.grid
    met: ConditionSet = 0
    nests: Bundle = 0
    stacks: i64 = 0
    for cell in range(grid.size()):
        if not grid.is_sea(cell) and grid.islet(cell) == islet:
            stacks += 1
            if graph.met[cell]:
                met |= graph.met[cell]
                nests += 1
    return met, nests, stacks


def _twins(graph: PatchGraph) -> i64:
    """How many kinds of tile both islets show."""
    kinds: i64 = 0
    for tile in range(TILE_KINDS):
        if graph.twins[tile] and graph.twins[TILE_KINDS + tile]:
            kinds += 1
    return kinds


def _steps_to(graph: PatchGraph, table: Table, islet: i64) -> i64:
    """The paid moves that take the bird to an islet, the jump included."""
    shores: i64 = 0
    for tile in range(TILE_KINDS):
        shores |= graph.twins[islet * TILE_KINDS + tile]
    reached = bit(graph.place_of(table.grid, table.seat.bird))
    steps: i64 = 0
    while steps < _FAR and not reached & shores:
        reached |= graph.beyond(reached)
        steps += 1
    return steps


def _gaps(table: Table, islet: i64, met: ConditionSet) -> i64:
    """For each card of an islet that no nest meets, by how much the nearest misses."""
    grid, cards = table.grid, table.conditions_at(islet) & ~met
    gaps: i64 = 0
    while cards:
        condition = table.settings.conditions[lowest(cards)].side(islet)
        least: i64 = _FAR
        for cell in range(grid.size()):
            if least > 1 and not grid.is_sea(cell) and grid.islet(cell) == islet and grid.egg(cell) == NO_EGG:
                least = min(least, _gap(condition, grid, cell))
        gaps += least
        cards = rest(cards)
    return gaps


def _gap(condition: Condition, grid: Grid, cell: Cell) -> i64:
    """Roughly how many tiles a stack is from meeting a condition."""
    if isinstance(condition, AllOf):
        gap: i64 = 0
        for part in condition.parts:
            gap += _gap(part, grid, cell)
        return gap
    if isinstance(condition, AnyOf):
        least: i64 = _FAR
        for part in condition.parts:
            least = min(least, _gap(part, grid, cell))
        return least
    if isinstance(condition, Between):
        value = measured(grid, cell, condition.measure)
        return max(max(condition.least - value, value - condition.most), 0)
    return i64(0) if condition.holds(grid, cell) else i64(1)
