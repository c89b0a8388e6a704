"""Survive's board shows every piece, in its own hex, however many share it."""

import math
import re
from collections import Counter

import pytest

from skerry.core.kit.drawing import numeral
from skerry.games.survive.art import ARTIST, HAVENS, centre
from skerry.games.survive.rules import board
from skerry.games.survive.rules.pieces import BACK_NAMES, FIGURE_NAMES, PAWN_NAMES
from tests.games.views import by_key, played, survive_view


def hex_under(sprite):
    return min(board.NAMES, key=lambda name: math.dist(centre(name), (sprite.x, sprite.y)))


def test_every_piece_is_drawn_in_its_hex_and_its_pose():
    for view in played("survive")[1][::4]:
        sprites = by_key(ARTIST.scene(view))
        for name, pawn in view["pawns"].items():
            if pawn["at"] in ("saved", "dead"):
                assert f"pawn:{name}" not in sprites
                continue
            pose = "crew" if pawn["aboard"] else "pawn" if pawn["at"] in view["tiles"] else "swimmer"
            assert f"#survive-{pose}-" in sprites[f"pawn:{name}"].svg
            assert hex_under(sprites[f"pawn:{name}"]) == pawn["at"]
        figures = Counter((key.split("@")[0], hex_under(s)) for key, s in sprites.items() if "@" in key)
        assert figures == Counter((kind, name) for kind in FIGURE_NAMES for name in view[f"{kind}s"])
        for name, terrain in view["tiles"].items():
            assert f"#survive-{terrain}" in sprites[f"tile:{name}"].svg


def test_every_hex_and_safe_island_takes_a_tap():
    taps = {sprite.tap for sprite in ARTIST.scene(survive_view({})).sprites} - {""}
    assert taps == {f"hex:{name}" for name in board.NAMES} | {f"safe:{corner}" for corner in HAVENS}


def test_the_safe_islands_have_the_landings_of_the_rules():
    assert sorted(board.NUMBERS[name] for pair in HAVENS.values() for name in pair) == sorted(board.LANDINGS)


def test_eight_pawns_stand_apart_and_show_their_values():
    pawns = dict.fromkeys(PAWN_NAMES[::5], ("G6", False, 4))
    sprites = by_key(ARTIST.scene(survive_view(pawns, tiles={"G6": "beach"})))
    crowd = [sprites[f"pawn:{name}"] for name in pawns]
    assert min(math.dist((a.x, a.y), (b.x, b.y)) for a in crowd for b in crowd if a is not b) > 20
    assert all(numeral("4") in sprite.svg for sprite in crowd)


@pytest.mark.parametrize("boats", [[], ["G6"]])
@pytest.mark.parametrize("count", [*range(9), 40])
def test_any_crowd_fits_one_hex_beside_every_creature(count, boats):
    names = sorted(PAWN_NAMES, key=lambda name: name[1])[:count]
    pawns = {name: ("G6", bool(boats) and at < 3, None) for at, name in enumerate(names)}
    creatures = {f"{kind}s": ["G6", "G6"] for kind in FIGURE_NAMES if kind != "boat"}
    sprites = ARTIST.scene(survive_view(pawns, boats=boats, **creatures)).sprites
    pieces = [sprite for sprite in sprites if re.match(r"pawn:|\w+@", sprite.key)]
    assert len(pieces) == count + 10 + len(boats)
    assert {hex_under(sprite) for sprite in pieces} == {"G6"}


def test_a_great_crowd_is_counted_by_colour():
    view = survive_view(dict.fromkeys(PAWN_NAMES, ("G6", False, None)), tiles={"G6": "forest"})
    assert sum(numeral("×10", colour="#fff8e7") in sprite.svg for sprite in ARTIST.scene(view).sprites) == 4


def test_a_whirlpool_darkens_the_sea_beside_it_but_no_tile():
    sprites = by_key(ARTIST.scene(survive_view({}, whirlpools=["A1"], tiles={"A2": "beach"})))
    assert {key for key in sprites if key.startswith("zone:")} == {"zone:B2", "zone:B3"}


def test_every_back_and_face_of_a_die_has_a_symbol():
    wanted = [f"back-{back}" for back in BACK_NAMES] + [f"die-blue-{face}" for face in FIGURE_NAMES]
    assert [name for name in wanted if f'id="survive-{name}"' not in ARTIST.symbols()] == []
