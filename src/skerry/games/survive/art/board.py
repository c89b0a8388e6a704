"""Draws Survive's board from a view."""

import math
import zlib
from collections import defaultdict
from functools import cache

from skerry.core.contracts.artist import Scene, Sprite
from skerry.core.kit.caches import drawing_cache
from skerry.core.kit.drawing import captions, use
from skerry.core.language import voice
from skerry.games.survive.art import labels
from skerry.games.survive.art.geometry import (
    BOUNDS,
    CENTRES,
    HALF_WIDTH,
    HAVENS,
    LANDINGS,
    ROW_STEP,
    centre,
    neighbours,
)
from skerry.games.survive.art.pieces import Pawn, pieces
from skerry.games.survive.format.ids import FIGURE_KEYS
from skerry.games.survive.format.view import Drawable
from skerry.games.survive.rules.pieces import FIGURE_NAMES

VARIANTS = ("", "-2", "-3")
WHIRLPOOL = '<use href="#survive-hex" fill="#0b2c52" opacity=".7"/>' + use("survive-whirlpool", scale=1.04)
VILLAGE = (
    ("tree", -78, -14, 1.3),
    ("tree", -84, 22, 1.1),
    ("palm", 92, -16, 1.2),
    ("hut", 46, -8, 1.1),
    ("palm", -38, 62, 1.2),
    ("lighthouse", -6, 0, 0.9),
)
"""What stands on the north-western safe island: a symbol, its place and its scale."""
EXPANSE = 'x="-4000" y="-4000" width="8000" height="8000"'
SEA = Sprite(
    "sea", 0, 0, f'<rect {EXPANSE} fill="url(#survive-depth)"/><rect {EXPANSE} fill="url(#survive-swell)"/>'
)
_pawn = cache(Pawn)


def scene(view: Drawable) -> Scene:
    language = voice().language
    tiles: dict[str, str] = view["tiles"]
    sprites = [SEA, *_terrain(tuple(tiles.items()), tuple(view["whirlpools"]), language)]
    if voice().notation:
        sprites.append(_coordinates())
    return Scene(BOUNDS, sprites + _inhabitants(view))


def _inhabitants(view: Drawable) -> list[Sprite]:
    """Every pawn and figure, from the back of the board to the front."""
    pawns: dict[str, list[Pawn]] = defaultdict(list)
    figures: dict[str, list[str]] = defaultdict(list)
    for name, pawn in sorted(view["pawns"].items()):
        pawns[pawn["at"]].append(_pawn(name, pawn["aboard"], pawn["value"]))
    for key, figure in FIGURE_KEYS.items():
        for name in view[key]:
            figures[name].append(FIGURE_NAMES[figure])
    language, tiles = voice().language, view["tiles"]
    return [
        sprite
        for name in CENTRES
        if name in pawns or name in figures
        for sprite in pieces(name, tiles.get(name), tuple(pawns[name]), tuple(figures[name]), language)
    ]


@drawing_cache(maxsize=512)
def _terrain(tiles: tuple[tuple[str, str], ...], whirlpools: tuple[str, ...], language: str) -> list[Sprite]:
    """All that lies under the pieces. It changes only when a tile goes."""
    land = dict(tiles)
    pulls = {name: eye for eye in whirlpools for name in neighbours(eye) if name not in land}
    grounds = dict.fromkeys(LANDINGS, "landing") | dict.fromkeys(pulls, "zone")
    grounds |= dict.fromkeys(whirlpools, "whirlpool") | land
    return [
        _coast(list(land)),
        *(_hex(name, grounds.get(name, "sea"), language) for name in CENTRES),
        *(sprite for corner in HAVENS for sprite in _haven(corner, language)),
        *(_pull(name, eye) for name, eye in pulls.items() if name not in whirlpools),
        *(Sprite(f"whirlpool:{name}", *CENTRES[name], WHIRLPOOL) for name in dict.fromkeys(whirlpools)),
        *(_tile(name, land[name]) for name in CENTRES if name in land),
    ]


def _coast(land: list[str]) -> Sprite:
    """The sea grows paler towards the land, and breaks on it."""
    shore = [name for name in land if not set(neighbours(name)).issubset(land)]
    layers = (("shoal", shore), ("shallows", shore), ("surf", land))
    return Sprite("coast", 0, 0, "".join(_wash(layer, name) for layer, names in layers for name in names))


@cache
def _tile(name: str, ground: str) -> Sprite:
    variant = VARIANTS[zlib.crc32(name.encode()) % len(VARIANTS)]
    return Sprite(f"tile:{name}", *CENTRES[name], use(f"survive-{ground}{variant}"))


@cache
def _wash(layer: str, name: str) -> str:
    return use(f"survive-{layer}", *CENTRES[name])


@cache
def _hex(name: str, ground: str, language: str) -> Sprite:
    label = labels.ground(name, ground)
    svg = use("survive-sea") + (use("survive-landing") if name in LANDINGS else "")
    return Sprite(f"hex:{name}", *CENTRES[name], svg, f"hex:{name}", label)


def _pull(name: str, eye: str) -> Sprite:
    (x, y), (eye_x, eye_y) = CENTRES[name], CENTRES[eye]
    bearing = round(math.degrees(math.atan2(y - eye_y, x - eye_x)))
    return Sprite(f"zone:{name}", x, y, f'<use href="#survive-zone" transform="rotate({bearing})"/>')


@cache
def _haven(corner: str, language: str) -> tuple[Sprite, Sprite]:
    """The land is mirrored into its corner. Only the land takes taps: its surf lies over the landings."""
    x, y = centre(corner)
    east, south = (-1 if "E" in corner else 1), (-1 if "S" in corner else 1)
    shift = f"translate({abs(x) - 11 * HALF_WIDTH:.1f} {abs(y) - 5 * ROW_STEP:g})"
    placed = f'transform="scale({east} {south}) {shift}"'
    buildings = "".join(use(f"survive-{thing}", a * east, b * south, size) for thing, a, b, size in VILLAGE)
    target = f'<use href="#survive-haven-shape" {placed} fill="#fff" fill-opacity=".01"/>'
    return (
        Sprite(f"haven:{corner}", x, y, f'<use href="#survive-haven-land" {placed}/>{buildings}'),
        Sprite(f"safe:{corner}", x, y, target, f"safe:{corner}", labels.haven(corner)),
    )


@cache
def _coordinates() -> Sprite:
    return Sprite("coordinates", 0, 0, captions(((name, x, y + 43) for name, (x, y) in CENTRES.items()), 14))
