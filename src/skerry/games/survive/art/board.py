"""Draws Survive's board from a view."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from skerry.core.drawing import CREAM, use
from skerry.core.fields import Json
from skerry.core.language import N_, _, voice
from skerry.core.scene import Scene, Sprite
from skerry.games.survive.art.geometry import (
    BOX,
    CENTRES,
    HALF_WIDTH,
    HAVENS,
    LANDINGS,
    ROW_STEP,
    centre,
    neighbours,
)
from skerry.games.survive.art.pieces import Pawn, pieces

FIGURES = {f"{kind}s": kind for kind in ("boat", "serpent", "whale", "squid", "shark", "dolphin")}
GROUNDS = {
    "beach": N_("Beach"),
    "forest": N_("Forest"),
    "mountain": N_("Mountain"),
    "sea": N_("Sea"),
    "landing": N_("Landing place"),
    "whirlpool": N_("Whirlpool"),
    "zone": N_("A whirlpool's pull"),
}
HAVEN_NAMES = {
    "NW": N_("Safe island to the north-west"),
    "NE": N_("Safe island to the north-east"),
    "SW": N_("Safe island to the south-west"),
    "SE": N_("Safe island to the south-east"),
}
VARIANTS = ("", "-2", "-3")
EXPANSE = 'x="-4000" y="-4000" width="8000" height="8000"'
SEA = Sprite(
    "sea", 0, 0, f'<rect {EXPANSE} fill="url(#survive-depth)"/><rect {EXPANSE} fill="url(#survive-swell)"/>'
)


def scene(view: Json) -> Scene:
    language = voice().language
    tiles: dict[str, str] = view["tiles"]
    sprites = [SEA, *terrain(tuple(tiles.items()), tuple(view["whirlpools"]), language)]
    if voice().notation:
        sprites.append(_coordinates())
    return Scene(BOX, sprites + inhabitants(view))


def inhabitants(view: Json) -> list[Sprite]:
    """Every pawn and figure, from the back of the board to the front."""
    pawns: dict[str, list[Pawn]] = defaultdict(list)
    figures: dict[str, list[str]] = defaultdict(list)
    for name, pawn in sorted(view["pawns"].items()):
        pawns[pawn["at"]].append(Pawn(name, pawn["aboard"], pawn["value"]))
    for key, kind in FIGURES.items():
        for name in view[key]:
            figures[name].append(kind)
    language, tiles = voice().language, view["tiles"]
    return [
        sprite
        for name in CENTRES
        if name in pawns or name in figures
        for sprite in pieces(name, name in tiles, tuple(pawns[name]), tuple(figures[name]), language)
    ]


@lru_cache(maxsize=512)
def terrain(tiles: tuple[tuple[str, str], ...], whirlpools: tuple[str, ...], language: str) -> list[Sprite]:
    """All that lies under the pieces. It changes only when a tile goes."""
    land = dict(tiles)
    pulls = {name: eye for eye in whirlpools for name in _neighbours(eye) if name not in land}
    grounds = dict.fromkeys(LANDINGS, "landing") | dict.fromkeys(pulls, "zone")
    grounds |= dict.fromkeys(whirlpools, "whirlpool") | land
    return [
        coast(list(land)),
        *(_hex(name, grounds.get(name, "sea"), language) for name in CENTRES),
        *(_haven(corner, language) for corner in HAVENS),
        *(_pull(name, eye) for name, eye in pulls.items() if name not in whirlpools),
        *(Sprite(f"whirlpool:{name}", *CENTRES[name], _WHIRLPOOL) for name in dict.fromkeys(whirlpools)),
        *(tile(name, land[name]) for name in CENTRES if name in land),
    ]


def coast(land: list[str]) -> Sprite:
    """The sea grows paler towards the land, and breaks on it."""
    shore = [name for name in land if not set(_neighbours(name)).issubset(land)]
    layers = (("shoal", shore), ("shallows", shore), ("surf", land))
    return Sprite("coast", 0, 0, "".join(_wash(layer, name) for layer, names in layers for name in names))


@cache
def tile(name: str, ground: str) -> Sprite:
    variant = VARIANTS[(ord(name[0]) * 2 + int(name[1:]) ** 2 // 2) % len(VARIANTS)]
    return Sprite(f"tile:{name}", *CENTRES[name], use(f"survive-{ground}{variant}"))


_neighbours = cache(neighbours)
_WHIRLPOOL = '<use href="#survive-hex" fill="#0b2c52" opacity=".7"/>' + use("survive-whirlpool", scale=1.08)


@cache
def _wash(layer: str, name: str) -> str:
    return use(f"survive-{layer}", *CENTRES[name])


@cache
def _hex(name: str, ground: str, language: str) -> Sprite:
    row = ord(name[0]) - ord("A") + 1
    label = _("{ground}, row {row}, place {place}", ground=_(GROUNDS[ground]), row=row, place=name[1:])
    svg = use("survive-sea") + (use("survive-landing") if name in LANDINGS else "")
    return Sprite(f"hex:{name}", *CENTRES[name], svg, f"hex:{name}", label)


def _pull(name: str, eye: str) -> Sprite:
    (x, y), (eye_x, eye_y) = CENTRES[name], CENTRES[eye]
    bearing = round(math.degrees(math.atan2(y - eye_y, x - eye_x)))
    return Sprite(f"zone:{name}", x, y, f'<use href="#survive-zone" transform="rotate({bearing})"/>')


@cache
def _haven(corner: str, language: str) -> Sprite:
    """The land is mirrored into its corner, and the buildings stay upright."""
    x, y = centre(corner)
    east, south = (-1 if "E" in corner else 1), (-1 if "S" in corner else 1)
    land = use("survive-haven-land", abs(x) - 11 * HALF_WIDTH, abs(y) - 5 * ROW_STEP)
    village = (
        ("tree", -38, -40, 1.3),
        ("palm", 84, -30, 1.3),
        ("hut", 48, -22, 1.15),
        ("palm", -34, 62, 1.3),
    )
    buildings = "".join(use(f"survive-{thing}", a * east, b * south, size) for thing, a, b, size in village)
    svg = f'<g transform="scale({east} {south})">{land}</g>{buildings}'
    svg += use("survive-lighthouse", -6 * east, 4 * south - 8, 0.95)
    return Sprite(f"safe:{corner}", x, y, svg, f"safe:{corner}", _(HAVEN_NAMES[corner]))


@cache
def _coordinates() -> Sprite:
    pen = f'fill="{CREAM}" stroke="#17496b" stroke-width="3" paint-order="stroke" opacity=".8"'
    font = 'font-family="sans-serif" font-size="14" text-anchor="middle"'
    names = "".join(f'<text x="{x:g}" y="{y + 43:g}">{name}</text>' for name, (x, y) in CENTRES.items())
    return Sprite("coordinates", 0, 0, f"<g {pen} {font}>{names}</g>")
