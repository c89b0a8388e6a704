"""The rulebook's pictures, made from small positions by the real engine and the real art."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, cast

from skerry.core.contracts.artist import Rect, Scene, Sprite
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import inline
from skerry.core.kit.rulebook import rulebook
from skerry.core.language import Voice, speaking
from skerry.games import match_from_position, new_match
from skerry.games.survive.art import ARTIST, centre
from skerry.games.survive.format.view import View
from skerry.games.survive.page.pictures import sign
from skerry.games.survive.page.plans import plan
from skerry.games.survive.page.prompts import prompt
from skerry.games.survive.rulebook import FOLDER

WIDTH, HEIGHT = 560, 330
MARGIN = 150
"""Sprites further than this from a picture's edge are left out of it."""


class Example(NamedTuple):
    """Part of a position, with what the page draws after some taps, or else with some moves."""

    middle: str
    pawns: dict[str, tuple[str, int | None]]
    rest: Json
    taps: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


_SHORE = {"F4": "beach", "E5": "beach", "F5": "forest", "G4": "forest", "F6": "mountain", "G5": "beach"}
_EXAMPLES = {
    "reach": Example(
        "F5",
        {"g0": ("F6", None)},
        {"tiles": _SHORE, "boats": ["F3"], "options": {"actions": 2, "extra_actions": 0}},
        taps=("hex:F6",),
    ),
    "dragging": Example(
        "F4",
        {"y0": ("F6", None), "r0": ("F6", 5), "b0": ("F5", None)},
        {"tiles": _SHORE, "boats": ["F3"]},
        moves=("walk y0 F5", "drag r0", "walk y0 F4", "drag r0", "drag b0", "board y0 F3"),
    ),
    "building": Example(
        "F5", {"r0": ("F5", 3), "g0": ("F5", 2), "b0": ("F5", None), "y0": ("F5", 6)}, {"tiles": _SHORE}
    ),
    "hunt": Example(
        "F3",
        {"r0": ("E4", 4), "y0": ("G3", None)},
        {"tiles": _SHORE, "sharks": ["E1"], "dolphins": ["G3"], "whales": ["G1"], "boats": ["F2"]},
    ),
    "whirlpool": Example("F4", {"b0": ("F5", None)}, {"tiles": _SHORE, "whirlpools": ["F3"]}),
}


def rulebook_html() -> str:
    return rulebook(FOLDER, _figure, sign)


@cache
def _figure(name: str) -> str:
    with speaking(Voice(notation=False)):
        if name == "board":
            return inline(ARTIST.scene(new_match("survive", {}, seed=1).view(0)))
        example = _EXAMPLES[name]
        pawns = {pawn: {"at": hex, "value": value} for pawn, (hex, value) in example.pawns.items()}
        view = match_from_position({"game": "survive", "pawns": pawns, **example.rest}, manual=True).view(0)
        return inline(
            _around(example.middle, [*ARTIST.scene(view).sprites, *_marks(cast(View, view), example)])
        )


def _marks(view: View, example: Example) -> Sequence[Sprite]:
    if example.moves:
        return plan(view, example.moves)
    drawn = prompt(view, example.taps).marks
    return drawn if example.taps else [mark for mark in drawn if mark.key.startswith("threat")]


def _around(middle: str, sprites: list[Sprite]) -> Scene:
    """What lies at the origin may reach anywhere, as the sea and the arrows do."""
    x, y = centre(middle)
    near = [
        sprite
        for sprite in sprites
        if sprite.x == sprite.y == 0
        or (abs(sprite.x - x) < WIDTH / 2 + MARGIN and abs(sprite.y - y) < HEIGHT / 2 + MARGIN)
    ]
    return Scene(Rect(x - WIDTH / 2, y - HEIGHT / 2, WIDTH, HEIGHT), near)
