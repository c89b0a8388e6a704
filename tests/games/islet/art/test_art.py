"""Islet's board shows every stack, egg and bird, and its cards show every test."""

import math
import re
from xml.etree import ElementTree

import pytest

from skerry.core.kit.drawing import CREAM, numeral
from skerry.games.islet.art import ARTIST, condition_svg, layout, secured_svg, tile_svg
from skerry.games.islet.format import ids
from skerry.games.islet.rules import conditions
from skerry.games.islet.rules.conditions import NO_LIMIT, OUR_DECK, AllOf, Among, AnyOf, Between
from tests.games.views import by_key, defined, islet_view, played, used


@pytest.mark.parametrize("table", ["islet for four", "islet alone"])
def test_every_stack_egg_and_bird_is_drawn_on_its_cell(table):
    for view in played(table)[1]:
        sprites, plan = by_key(ARTIST.scene(view)), layout(view)
        for cell, stack in view["tiles"].items():
            sprite, (terrain, nest) = sprites[f"tile:{cell}"], stack["tile"].split("-")
            assert (sprite.tap, (sprite.x, sprite.y)) == (f"cell:{cell}", plan.centre(cell))
            assert used(sprite.svg) == {f"islet-{terrain}-face", f"islet-{nest}"}
            if stack["height"] > 1:
                assert numeral(str(stack["height"]), colour=CREAM) in sprites[f"height:{cell}"].svg
        eggs = {key: used(sprite.svg) for key, sprite in sprites.items() if key.startswith("egg:")}
        laid = {cell: stack["egg"] for cell, stack in view["tiles"].items() if stack["egg"] is not None}
        assert eggs == {f"egg:{cell}": {f"islet-egg-{seat}"} for cell, seat in laid.items()}
        for number, seat in enumerate(view["seats"]):
            bird = sprites[f"bird:{number}"]
            home = plan.centre(seat["bird"]) if seat["bird"] else plan.mooring(number)
            assert math.dist((bird.x, bird.y), home) <= 31


def test_the_shore_is_the_sea_across_each_side():
    taps = {sprite.tap for sprite in ARTIST.scene(islet_view({"0,0": 1, "1,0": 1})).sprites} - {""}
    assert taps == {f"cell:{cell}" for cell in ("0,0", "1,0", "-1,0", "0,1", "2,0", "1,-1")}


def test_four_birds_on_one_cell_stand_apart():
    sprites = by_key(ARTIST.scene(islet_view({"0,0": 1}, ["0,0"] * 4)))
    assert len({sprites[f"bird:{seat}"][1:3] for seat in range(4)}) == 4


def test_only_a_taller_stack_casts_a_shadow():
    def shaded(heights):
        return "rotate(-120)" in by_key(ARTIST.scene(islet_view(heights)))["tile:0,0"].svg

    assert [shaded({"0,0": 2, "1,0": height}) for height in (1, 2, 3)] == [False, False, True]


def test_the_day_islet_lies_above_dusk_and_the_night_islet_below():
    for view in played("islet alone")[1]:
        for sprite in ARTIST.scene(view).sprites:
            kind, _, which = sprite.tap.partition(":")
            if kind:
                assert (sprite.y < 0) == (which.startswith("day:") or which in view["conditions"]["day"])


def test_the_condition_cards_lie_clear_of_the_islets():
    for view in played("islet alone")[1]:
        sprites = ARTIST.scene(view).sprites
        cards = {sprite.tap: sprite.x for sprite in sprites if sprite.tap.startswith("condition:")}
        shown = view["conditions"]["day"] + view["conditions"]["night"]
        assert list(cards) == [f"condition:{card}" for card in shown]
        assert max(cards.values()) + 140 < min(
            sprite.x for sprite in sprites if sprite.tap.startswith("cell:")
        )


def test_an_islet_far_from_the_origin_is_drawn_near_it():
    box, sprites = ARTIST.scene(islet_view({"999999998,-999999998": 1}))
    assert max(abs(number) for number in box) < 20_000
    assert all(0 < s.x - box.x < box.width and 0 < s.y - box.y < box.height for s in sprites if s.tap)


def test_everything_in_a_hand_is_sound_and_looks_like_nothing_else():
    pictures = [tile_svg(tile) for tile in (*ids.TILES, ids.UNKNOWN)]
    pictures += [
        secured_svg(c, seat, tipped) for c in ids.CARDS for seat in range(4) for tipped in (False, True)
    ]
    pictures += [
        condition_svg(card.side(at), side) for card in OUR_DECK for at, side in enumerate(ids.ISLETS)
    ]
    assert len(set(pictures)) == len(pictures)
    assert {ElementTree.fromstring(picture).tag for picture in pictures} == {"svg"}
    assert used("".join(pictures)) <= set(defined(ARTIST.symbols()))


def test_a_custom_condition_shows_each_of_its_tests():
    tests = [
        Among(conditions.NEST, 1 << ids.CARDS.index("flowers")),
        Between(conditions.HEIGHT, 2, 3),
        Between(conditions.PATCH, 12, NO_LIMIT),
        Between(conditions.EGGS_BESIDE, 0, 0),
    ]
    picture = condition_svg(AllOf(tests), "night")
    signs = ["flowers", "measure-height", "measure-patch", "measure-eggs", "moon"]
    assert re.findall(r'#islet-([\w-]+)"', picture) == signs
    assert all(numeral(amount, colour=CREAM) in picture for amount in ("2-3", "12+", "0"))


def test_alternatives_each_get_a_row_of_the_card():
    high, coast = Between(conditions.HEIGHT, 2, 2), Between(conditions.SEA_BESIDE, 1, 1)
    picture = condition_svg(AnyOf([AllOf([high, coast]), AllOf([high, coast])]), "day")
    rows = [float(y) for y in re.findall(r'translate\(\S+ (\S+)\)[^>]*><use href="#islet-measure', picture)]
    assert rows[0] == rows[1] < rows[2] == rows[3]
