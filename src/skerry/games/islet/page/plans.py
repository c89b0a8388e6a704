"""Draws a hint's moves on the board."""

from collections.abc import Sequence

from skerry.core.contracts.artist import Sprite
from skerry.core.kit.drawing import badge, group, use
from skerry.games.islet.art.geometry import lift, read_cell
from skerry.games.islet.art.stacks import stack_svg
from skerry.games.islet.format import ids
from skerry.games.islet.format.notation import read_move
from skerry.games.islet.format.view import View
from skerry.games.islet.page import marks
from skerry.games.islet.page.menus.context import Context
from skerry.games.islet.rules import moves
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import AT_SEA


def plan(view: View, played: Sequence[str]) -> list[Sprite]:
    """Tiles in their order, the bird's way, its eggs, and the cards to choose."""
    context = Context(view)
    after, steps, drawn = context.table.copy(), [], []
    for number, text in enumerate(played, 1):
        move = read_move(after, text.split())
        after.apply(move)
        steps.append(move)
        if found := _planned(context, after, move, number):
            drawn.append(found._replace(key=f"plan:{number}"))
    return marks.path(context, steps) + drawn


def _planned(context: Context, after: Islet, move: int, number: int) -> Sprite | None:
    verb, bird = moves.verb_of(move), after.seat.bird
    if verb == moves.PLACE:
        return _planned_tile(context, after, moves.cell_of(move), number)
    if verb == moves.LAY:
        return marks.nest(context, bird, tapped=False)
    if verb == moves.START:
        return marks.on_cell(context.layout, context.name(bird), "mark-chosen", tapped=False)
    if verb in (moves.SECURE, moves.RELEASE, moves.DISCARD):
        x, y = (
            context.layout.mooring(after.mover)
            if bird == AT_SEA
            else context.layout.centre(context.name(bird))
        )
        card = use(f"islet-card-{ids.CARDS[moves.detail_of(move)]}", scale=marks.CARD_SCALE)
        sign = badge("+" if verb == moves.SECURE else "-", 12, 14, 10)
        return Sprite("", x, y, group(card + sign, -26, -28))
    return None


def _planned_tile(context: Context, after: Islet, cell: int, number: int) -> Sprite:
    name, grid = context.name(cell), after.grid
    place = read_cell(name)
    x, y = context.layout.coastline.ground(place)
    tile = stack_svg(ids.TILES[grid.tile(cell)], 1, place.points_up)
    markup = tile + context.layout.outline(name, "islet-next", 1) + badge(str(number), size=16)
    return Sprite("", x, y - lift(grid.height(cell)), markup)
