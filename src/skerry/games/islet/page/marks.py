"""What is drawn over the board: lit cells, rewards, costs, eggs to come and paths."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from skerry.core.contracts.artist import Sprite
from skerry.core.kit.drawing import badge, group, use
from skerry.games.islet.art import BoardMap
from skerry.games.islet.art.board import PERCHES
from skerry.games.islet.art.geometry import read_cell
from skerry.games.islet.art.stacks import HEIGHT_SPOTS
from skerry.games.islet.foresight.paths import cells_of_patch
from skerry.games.islet.format import ids
from skerry.games.islet.page import taps
from skerry.games.islet.page.menus.context import Context
from skerry.games.islet.rules.grid import Grid
from skerry.games.islet.rules.moves import JUMP, PLACE, START, WALK, cell_of, detail_of, verb_of
from skerry.games.islet.rules.solo import conditions_met
from skerry.games.islet.rules.spots import SIDES
from skerry.games.islet.rules.table import AT_SEA, EXPLORING

Point = tuple[float, float]

CARD_SCALE = 0.42
TOKEN_SCALE = 0.3
STAR = (
    '<path class="islet-star" '
    'd="M0-13l3.9 8 8.8 1.3-6.4 6.2 1.5 8.8-7.8-4.2-7.8 4.2 1.5-8.8-6.4-6.2 8.8-1.3Z"/>'
)
EGG_SIGN = (
    '<g class="islet-sign"><path d="M0-20C8-20 13-8 13 1a13 13 0 0 1-26 0C-13-8-8-20 0-20Z"/>'
    '<path d="M-6-1H6M0-7V5"/></g>'
)
STAR_SPOTS = {
    True: ((-30, 15), (30, 15), (-19, -6), (19, -6), (0, -30)),
    False: ((27, -16), (0, 32), (19, 6), (-19, 6), (-27, -16)),
}
"""Round the nest, the best first, by whether the cell points up."""
STAR_ROOM = 22
"""How far across or down a star must be from a height or a bird, to cover no part of it."""


def on_cell(plan: BoardMap, name: str, kind: str, markup: str = "", *, tapped: bool = True) -> Sprite:
    """A cell outlined in the CSS class `kind`, with some markup on it."""
    tap = f"{taps.CELL}:{name}" if tapped else ""
    return Sprite(f"mark:{name}", *plan.centre(name), plan.outline(name, kind) + markup, tap)


@cache
def reward(card: str) -> str:
    """The card that a tile would earn, which is empty if its deck is."""
    return use(f"islet-card-{card}", scale=CARD_SCALE) if card else badge("0", size=16)


def nest(context: Context, cell: int, *, tapped: bool = True) -> Sprite:
    """A cell where an egg can be laid."""
    return on_cell(context.layout, context.name(cell), "mark-good islet-bare", EGG_SIGN, tapped=tapped)


def in_reach(context: Context, cell: int, cards: int) -> Sprite:
    """A cell that the bird can get to, and for how many cards."""
    cost = badge(f"-{cards}" if cards else "0", 0, 17, 14)
    return on_cell(context.layout, context.name(cell), "mark-target islet-bare", cost)


def out_of_reach(context: Context, cell: int) -> Sprite:
    name = context.name(cell)
    return Sprite(
        f"veil:{name}", *context.layout.centre(name), context.layout.outline(name, "islet-veil", 0.97)
    )


def stacking_site(context: Context) -> list[Sprite]:
    """While an Explore can go on, its last tile and the places for the next are the page's subject."""
    cells = [cell_of(move) for move in context.moves(PLACE)]
    if context.table.phase != EXPLORING or not cells:
        return []
    return [
        Sprite(f"subject:{name}", *context.layout.centre(name), context.layout.outline(name, "subject", 1))
        for name in dict.fromkeys(map(context.name, [context.table.last_placed, *cells]))
    ]


def back_to_front(drawn: Iterable[Sprite]) -> list[Sprite]:
    """Where a tall stack hides part of another, a tap must find the one in front."""
    return sorted(drawn, key=lambda mark: mark.y)


def bird_handle(context: Context) -> Sprite:
    """The bird itself takes no taps, so this lies over it."""
    x, y = _perch(context)
    return Sprite("mark:bird", x, y, '<circle class="islet-handle" r="20"/>', taps.BIRD)


def stars(context: Context) -> list[Sprite]:
    """In solo, a star on each free cell that meets a condition card."""
    table, found = context.table, []
    for cell in range(table.grid.size()) if table.settings.solo else ():
        if not table.grid.is_sea(cell) and conditions_met(table, cell):
            name = context.name(cell)
            if context.view["tiles"][name]["egg"] is None:
                star = group(STAR, *_star_spot(context, name))
                found.append(Sprite(f"star:{name}", *context.layout.centre(name), star))
    return found


def _star_spot(context: Context, name: str) -> Point:
    """Stacks are lifted by their heights, so any corner of a cell may have a neighbour's number on it."""
    taken = [_perch(context)]
    for other, stack in context.view["tiles"].items():
        if stack["height"] > 1:
            taken.append(_shifted(context.layout.centre(other), HEIGHT_SPOTS[read_cell(other).points_up]))

    def room(spot: Point) -> float:
        x, y = _shifted(context.layout.centre(name), spot)
        return min(STAR_ROOM, *(max(abs(x - left), abs(y - top)) for left, top in taken))

    return max(STAR_SPOTS[read_cell(name).points_up], key=room)


def _shifted(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def path(context: Context, moves: Sequence[int]) -> list[Sprite]:
    """The bird's way along the walks and jumps among these moves, with each payment where it is made."""
    grid, bird = context.table.grid, context.table.seat.bird
    lines, tolls = "", ""
    for move in moves:
        if verb_of(move) == START:
            bird = cell_of(move)
        if verb_of(move) not in (WALK, JUMP):
            continue
        goal = cell_of(move)
        cells = [bird, goal] if verb_of(move) == JUMP else _trail(grid, bird, goal)
        points = [context.layout.centre(context.name(cell)) for cell in cells]
        lines += _leap(*points) if verb_of(move) == JUMP else _line(points)
        for (before, here), (start, end) in zip(pairwise(cells), pairwise(points), strict=True):
            if grid.patch(before) != grid.patch(here):
                tolls += group(_tokens(detail_of(move)), *_between(start, end))
        bird = goal
    line = f'<path class="islet-route-edge" d="{lines}"/><path class="islet-route" d="{lines}"/>'
    return [Sprite("route", 0, 0, line + tolls)] if lines else []


def _perch(context: Context) -> Point:
    if context.table.seat.bird == AT_SEA:
        return context.layout.mooring(context.table.mover)
    name = context.name(context.table.seat.bird)
    return _shifted(context.layout.centre(name), PERCHES[read_cell(name).points_up][0])


def _trail(grid: Grid, start: int, goal: int) -> list[int]:
    """The fewest cells from one to the other, within their patches. From the sea, any shore will do."""
    allowed = {*cells_of_patch(grid, goal), *(() if start == AT_SEA else cells_of_patch(grid, start))}
    trails, seen = [[goal]], {goal}
    for trail in trails:
        for beside in _neighbours(grid, trail[0]):
            if beside == start or (start == AT_SEA and grid.is_sea(beside)):
                return [beside, *trail]
            if beside in allowed and beside not in seen:
                seen.add(beside)
                trails.append([beside, *trail])
    raise AssertionError("a legal walk has a trail")


def _neighbours(grid: Grid, cell: int) -> Iterator[int]:
    return (grid.neighbour(cell, side) for side in range(SIDES))


def _between(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def _line(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)


def _leap(start: Point, end: Point) -> str:
    """An S, which passes through the middle, where its payment is drawn."""
    (x, y), swing = _between(start, end), abs(end[1] - start[1]) / 3
    return f"M{start[0]:g} {start[1]:g}C{x + swing:.0f} {y:.0f} {x - swing:.0f} {y:.0f} {end[0]:g} {end[1]:g}"


def _tokens(price: int) -> str:
    cards = ids.write_cards(price)
    return "".join(
        use(f"islet-card-{card}", (index - (len(cards) - 1) / 2) * 14, 0, TOKEN_SCALE)
        for index, card in enumerate(cards)
    )
