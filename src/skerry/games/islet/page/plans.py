"""Shows a plan's moves: on the board, as pictures of what is played, and in the hand."""

from collections.abc import Sequence

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.presenter import Props, region_around
from skerry.core.kit.drawing import badge, group, icon, use
from skerry.core.preview import play_and_listen
from skerry.games.islet.art import layout, tile_svg
from skerry.games.islet.art.geometry import lift, read_cell
from skerry.games.islet.art.stacks import stack_svg
from skerry.games.islet.format import ids
from skerry.games.islet.format.facts import fact
from skerry.games.islet.format.notation import read_move
from skerry.games.islet.format.view import View
from skerry.games.islet.page import marks, pictures, taps
from skerry.games.islet.page.menus.context import Context, table_of
from skerry.games.islet.rules import moves
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import AT_SEA

_REGION_RADIUS = 135


def plan(view: View, played: Sequence[str]) -> list[Sprite]:
    """Tiles where they go, the bird's way and where it stops, its eggs, and the cards to choose."""
    context = Context(view)
    after, steps, drawn = context.table.copy(), [], []
    for number, text in enumerate(played):
        move = read_move(after, text.split())
        after.apply(move)
        steps.append(move)
        if found := _planned(context, after, move, last=number == len(played) - 1):
            drawn.append(found._replace(key=f"goal:{number}"))
    return marks.path(context, steps) + drawn


def props(view: View, played: Sequence[str]) -> Props:
    table = table_of(view)
    events = [each for text in played for each in play_and_listen(table, read_move(table, text.split()))]
    told = [(each.kind, each.data) for each in map(fact, events)]
    tiles = [data["tile"] for kind, data in told if kind == "place"]
    tiles += [tile for kind, data in told if kind == "toll" for tile in data["tiles"]]
    paid = [card for _kind, data in told for card in data.get("paid", ())]
    tipped = [card for kind, data in told if kind == "tip" for card in data["cards"]]
    shed, kept, released = (
        [data["card"] for kind, data in told if kind == wanted] for wanted in ("discard", "secure", "release")
    )
    cards = paid or shed or kept or released
    icons = [*map(tile_svg, tiles), *([pictures.fan(tuple(cards))] if cards else [])]
    icons += [icon("islet-bag") for kind, _data in told if kind == "toll_bag"]
    held = [
        *taps.of_reserve(tiles),
        *(f"{taps.CARD}:{card}" for card in paid + shed if (paid + shed).count(card) > tipped.count(card)),
        *(f"{taps.SECURED}:{card}" for card in tipped + released),
        *(f"{taps.CONDITION}:{data['condition']}" for kind, data in told if kind == "meet"),
    ]
    return Props(icons, list(dict.fromkeys(held)))


def region(view: View, cell: str) -> Sprite:
    return region_around(*layout(view).centre(cell), _REGION_RADIUS)


def _planned(context: Context, after: Islet, move: int, *, last: bool) -> Sprite | None:
    verb, bird = moves.verb_of(move), after.seat.bird
    if verb == moves.PLACE:
        return _planned_tile(context, after, moves.cell_of(move))
    if verb == moves.LAY:
        return marks.on_cell(context.layout, context.name(bird), "mark-goal", marks.EGG_SIGN, tapped=False)
    if verb == moves.START or (last and verb in (moves.WALK, moves.JUMP)):
        return marks.on_cell(context.layout, context.name(bird), "mark-goal", tapped=False)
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


def _planned_tile(context: Context, after: Islet, cell: int) -> Sprite:
    name, grid = context.name(cell), after.grid
    place = read_cell(name)
    x, y = context.layout.coastline.ground(place)
    tile = f'<g class="islet-planned">{stack_svg(ids.TILES[grid.tile(cell)], 1, place.points_up)}</g>'
    return Sprite("", x, y - lift(grid.height(cell)), tile + context.layout.outline(name, "mark-goal", 1))
