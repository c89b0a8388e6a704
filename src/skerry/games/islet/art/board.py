"""Draws Islet's board from a view."""

from collections.abc import Iterator
from functools import lru_cache

from skerry.core.contracts.artist import Scene, Sprite
from skerry.core.kit.caches import drawing_cache
from skerry.core.kit.drawing import captions, group, use
from skerry.core.language import voice
from skerry.games.islet.art import labels
from skerry.games.islet.art.conditions import condition_face
from skerry.games.islet.art.geometry import BoardMap, Cell, layout, read_cell
from skerry.games.islet.art.sea import waters
from skerry.games.islet.art.stacks import height_svg, stack_svg
from skerry.games.islet.art.symbols import SEATS
from skerry.games.islet.format.ids import ISLETS
from skerry.games.islet.format.view import Drawable, settings_in
from skerry.games.islet.rules.options import Settings
from skerry.games.islet.text.names import condition_side, condition_text

EGGS = [use(f"islet-egg-{seat}", 0, -3, 0.34) for seat in SEATS]
BIRD_SCALE = 0.55
CONDITION_SCALE = 1.2
PERCHES = {
    True: ((25, 0), (-25, 0), (10, -24), (-10, -24)),
    False: ((24, -18), (-24, -18), (8, 10), (-8, 10)),
}
"""Birds stand beside the nest, by whether the cell points up. They share a cell only in passing."""


def scene(view: Drawable) -> Scene:
    plan, language, tiles = layout(view), voice().language, view["tiles"]
    stacks, eggs, heights = [], [], []
    for cell in plan.coastline.land:
        name = cell.name
        stack, (x, y) = tiles[name], plan.centre(name)
        walls = tuple([tiles[beside]["height"] if beside in tiles else 0 for beside in _beside(cell)])
        stacks.append(_stack(cell, x, y, stack["tile"], stack["height"], walls, language))
        if stack["height"] > 1:
            heights.append(Sprite(f"height:{name}", x, y, height_svg(stack["height"], cell.points_up)))
        if stack["egg"] is not None:
            eggs.append(Sprite(f"egg:{name}", x, y, EGGS[stack["egg"]], label=labels.egg(stack["egg"])))
    coordinates = [_coordinates(plan)] if voice().notation else []
    birds = sorted(_birds(view, plan), key=lambda bird: bird.y)
    sea = waters(tuple(tiles), language)
    cards = _conditions(view, plan, language) if "conditions" in view else ()
    return Scene(plan.coastline.bounds, [*sea, *cards, *stacks, *coordinates, *eggs, *birds, *heights])


def bird_svg(symbol_id: str, scale: float, *, facing_right: bool) -> str:
    """Every bird is drawn facing left."""
    bird = use(symbol_id, scale=scale)
    return f'<g transform="scale(-1 1)">{bird}</g>' if facing_right else bird


@drawing_cache(maxsize=4096)
def _stack(
    cell: Cell, x: float, y: float, tile: str, height: int, walls: tuple[int, ...], language: str
) -> Sprite:
    svg = stack_svg(tile, height, cell.points_up, cell.grid == "night", walls)
    return Sprite(f"tile:{cell.name}", x, y, svg, f"cell:{cell.name}", labels.stack(tile, height, cell.grid))


@lru_cache(maxsize=4096)
def _beside(cell: Cell) -> tuple[str, ...]:
    return tuple(neighbour.name for neighbour in cell.neighbours())


def _conditions(view: Drawable, plan: BoardMap, language: str) -> Iterator[Sprite]:
    for islet in ISLETS:
        for index, card in enumerate(view["conditions"][islet]):
            name, (svg, label) = f"condition:{card}", _condition(settings_in(view), card, islet, language)
            yield Sprite(name, *plan.condition_place(islet, index), svg, name, label)


@lru_cache(maxsize=256)
def _condition(settings: Settings, card: str, islet: str, language: str) -> tuple[str, str]:
    face = condition_face(condition_side(settings, card, islet), islet)
    return group(face, scale=CONDITION_SCALE), condition_text(settings, card, islet)


def _birds(view: Drawable, plan: BoardMap) -> Iterator[Sprite]:
    """Each looks towards its nest, or from the sea towards the islet."""
    cells = [seat["bird"] for seat in view["seats"]]
    for seat, name in enumerate(cells):
        if name is None:
            x, y = plan.mooring(seat)
            svg = bird_svg(f"islet-afloat-{seat}", BIRD_SCALE, facing_right=seat % 2 == 0)
        else:
            across, down = PERCHES[read_cell(name).points_up][cells[:seat].count(name)]
            x, y = plan.centre(name)
            x, y = x + across, round(y + down, 1)
            svg = bird_svg(f"islet-bird-{seat}", BIRD_SCALE, facing_right=across < 0)
        yield Sprite(f"bird:{seat}", x, y, svg, label=labels.bird(seat, afloat=name is None))


def _coordinates(plan: BoardMap) -> Sprite:
    texts = []
    for cell in plan.coastline.land + plan.coastline.shore:
        x, y = plan.centre(cell.name)
        on_land = (-29, 25) if cell.points_up else (0, 32)  # Clear of the nest and of the height.
        across, down = on_land if cell.name in plan.tiles else (0, 3)
        texts.append((f"{cell.x},{cell.y}", x + across, y + down))
    return Sprite("coordinates", 0, 0, captions(texts, 9))
