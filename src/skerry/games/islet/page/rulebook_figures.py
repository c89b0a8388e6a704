"""The pictures of the rules. Each figure is a position, with moves that the engine has allowed."""

from typing import cast

from skerry.core.contracts.artist import Scene
from skerry.core.io.fields import Json
from skerry.core.kit import drawing
from skerry.core.kit.rulebook import rulebook
from skerry.games import match_from_position, new_match
from skerry.games.islet.art import ARTIST, secured_svg, tile_svg
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import View, settings_in
from skerry.games.islet.page import pictures
from skerry.games.islet.page.plans import plan
from skerry.games.islet.page.solo_tutorial import FIRST_SOLO
from skerry.games.islet.page.tutorial import FIRST_GAME
from skerry.games.islet.rulebook import FOLDER

_SEED = 7

_WALK = {
    "game": "islet",
    "tiles": {
        "0,0": {"tile": "sand-leaves"},
        "1,0": {"tile": "sand-branches", "height": 2, "egg": 1},
        "2,0": {"tile": "water-leaves"},
        "3,0": {"tile": "water-branches", "height": 2},
        "4,0": {"tile": "clay-flowers", "height": 3},
        "2,1": {"tile": "clay-leaves"},
        "3,1": {"tile": "sand-flowers"},
    },
    "seats": [
        {"bird": "0,0", "reserve": [], "cards": {"water": 1, "sand": 2, "flowers": 3}, "free_eggs": 10},
        {"bird": "3,1", "reserve": [], "secured": {"sand": 1}, "free_eggs": 8},
    ],
    "bag": {},
}
_PLANS: dict[str, tuple[Json, tuple[str, ...]]] = {
    "explore": (
        FIRST_GAME.start,
        ("place water-leaves 1,-1", "place water-branches 1,0", "place sand-leaves 0,0"),
    ),
    "walk": (_WALK, ("walk 3,0 water", "walk 4,0 sand sand", "lay flowers flowers flowers")),
    "jump": (
        FIRST_SOLO.start
        | {"seats": [{"bird": "day:0,0", "reserve": [], "cards": {"sand": 1}, "free_eggs": 2}]},
        ("toll bag", "jump night:0,1 sand"),
    ),
}


def rulebook_html() -> str:
    return rulebook(FOLDER, _figure, _icon)


def _opening(players: int) -> Json:
    return new_match("islet", {"players": players}, _SEED).view(None)


def _figure(name: str) -> str:
    if name not in _PLANS:
        return drawing.inline(ARTIST.scene(_opening(1 if name == "solo" else 2)))
    position, moves = _PLANS[name]
    match = match_from_position(position, manual=True)
    view = cast(View, match.view(0))
    match.play(*moves)
    rect, sprites = ARTIST.scene(view)
    return drawing.inline(Scene(rect, sprites + plan(view, moves)))


def _icon(name: str) -> str:
    """A tile, a card, `secured`, `tipped`, a condition's side such as `day-c4`, or any symbol of the art."""
    first, _dash, rest = name.partition("-")
    if name in ids.TILES:
        return tile_svg(name)
    if name in ids.CARDS:
        return pictures.fan((name,))
    if name in ("secured", "tipped"):
        return secured_svg("sand", 0, tipped=name == "tipped")
    if first in ids.ISLETS:
        return pictures.condition(settings_in(_opening(1)), rest, first)
    return drawing.icon(f"islet-{name}")
