"""The packed structures, against plain ones."""

import random
from collections import Counter

import pytest

from skerry.games.islet.rules import pieces, spots
from skerry.games.islet.rules.grid import open_sea
from skerry.games.islet.rules.payments import egg_prices, may_afford_egg


def adjacent(x, y):
    return [(x - 1, y), (x + 1, y), (x, y + 1 if (x + y) % 2 == 0 else y - 1)]


def flood(terrains, start):
    patch, edge = {start}, [start]
    while edge:
        found = {cell for cell in adjacent(*edge.pop()) if terrains.get(cell) == terrains[start]} - patch
        patch |= found
        edge += found
    return patch


def place_of(grid, cell):
    return spots.x_of(grid.spot(cell)), spots.y_of(grid.spot(cell))


def ring(grid, first):
    cells = [first]
    while (cell := grid.next_in_patch(cells[-1])) != first:
        cells.append(cell)
    return cells


@pytest.mark.parametrize("seed", range(4))
def test_patches_and_the_shore_stay_true_as_tiles_land_anywhere(seed):
    rng, grid, terrains = random.Random(seed), open_sea(), {}
    for _ in range(120):
        place, tile = (rng.randint(-4, 4), rng.randint(-2, 2)), rng.randrange(6)
        spot = spots.spot_at(spots.ONLY, *place)
        if place in terrains:
            grid.put_tile(grid.find(spot), tile, 2)
        else:
            grid.found_stack(spot, tile, 1)
        terrains[place] = pieces.terrain_of(tile)
        grid = grid.copy() if rng.random() < 0.2 else grid

        shore = {beside for cell in terrains for beside in adjacent(*cell)} - terrains.keys()
        assert sorted(place_of(grid, grid.shore[index]) for index in range(grid.shore_size)) == sorted(shore)
        for cell in (cell for cell in range(grid.size()) if not grid.is_sea(cell)):
            cells = ring(grid, cell)
            assert {place_of(grid, other) for other in cells} == flood(terrains, place_of(grid, cell))
            assert grid.patch(cell) == min(cells)


@pytest.mark.parametrize("islet", [spots.ONLY, spots.DAY, spots.NIGHT])
def test_a_spot_keeps_its_place_and_neighbours_out_to_the_farthest(islet):
    values = [-spots.FARTHEST, -999_999_999, -1, 0, 1, spots.FARTHEST]
    for x, y in [(x, y) for x in values for y in values]:
        spot = spots.spot_at(islet, x, y)
        around = [spot, *(spots.across(spot, side) for side in range(spots.SIDES))]
        assert [(spots.x_of(s), spots.y_of(s)) for s in around] == [(x, y), *adjacent(x, y)]
        assert {spots.islet_of(s) for s in around} == {islet}


def test_bundles_count_like_counters():
    rng = random.Random(1)
    for _ in range(300):
        most = rng.choice([1, 3, pieces.MOST_IN_A_BUNDLE])
        ours, theirs = (Counter({kind: rng.randint(0, most) for kind in range(9)}) for _ in range(2))
        a, b = pieces.bundled(list(ours.elements())), pieces.bundled(list(theirs.elements()))
        assert pieces.total(a) == ours.total()
        assert Counter(pieces.spread(pieces.common(a, b))) == ours & theirs
        assert pieces.covers(a, b) == (theirs <= ours)
        assert pieces.covers(a, pieces.common(a, b))


@pytest.mark.parametrize("nest", [pieces.LEAVES, pieces.BRANCHES, pieces.FLOWERS])
def test_the_quick_test_for_an_egg_lets_every_price_through(nest):
    assert len(egg_prices(nest, False)) == 4
    assert all(may_afford_egg(price, nest) for price in egg_prices(nest, True))
