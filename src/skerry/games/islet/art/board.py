"""Draws Islet's board from a view."""

from collections.abc import Iterator
from functools import cache, lru_cache

from skerry.core.drawing import CREAM, use
from skerry.core.fields import Json
from skerry.core.language import N_, _, seat_name, voice
from skerry.core.scene import Scene, Sprite
from skerry.games.islet.art.geometry import TRIANGLES, Cell, Layout, chart, layout
from skerry.games.islet.art.stacks import stack_svg

TERRAINS = {"water": N_("Water"), "sand": N_("Sand"), "clay": N_("Clay")}
NESTS = {"leaves": N_("leaves"), "branches": N_("branches"), "flowers": N_("flowers")}
GRIDS = {"day": N_("{place}, on the day islet"), "night": N_("{place}, on the night islet")}
SHALLOWS = {"day": ("#4cc3cc", "#e9fcff"), "night": ("#4a62b8", "#b9c8f5")}
"""The colours of the shallows and of the surf."""

EXPANSE = 'x="-6000" width="12000" height="12000"'
SWELL = f'<rect {EXPANSE} y="-6000" fill="url(#islet-swell)"/>'
DAY = f'<rect {EXPANSE} y="-6000" fill="url(#islet-day-depth)"/>'
NIGHT = (
    f'<rect {EXPANSE} y="-50" fill="url(#islet-nightfall)"/><rect {EXPANSE} y="20" fill="url(#islet-stars)"/>'
)
EGG_SCALE = 0.34
BIRD_SCALE = 0.54
PERCHES = ((17, -17), (-17, -19), (0, -30), (0, 6))
"""Birds stand beside the nest, which stays in sight. Several share a cell only while one crosses it."""


def scene(view: Json) -> Scene:
    plan, language = layout(view), voice().language
    sprites = list(_waters(tuple(view["tiles"]), language))
    eggs = []
    for cell in plan.chart.land:
        name = cell.name
        stack = view["tiles"][name]
        x, y = plan.centre(name)
        svg, label = _stack(cell.grid, cell.points_up, stack["tile"], stack["height"], language)
        sprites.append(Sprite(f"tile:{name}", x, y, svg, f"cell:{name}", label))
        if stack["egg"] is not None:
            label = _("Egg of {player}", player=seat_name(stack["egg"]))
            eggs.append(
                Sprite(f"egg:{name}", x, y - 3, use(f"islet-egg-{stack['egg']}", 0, 0, EGG_SCALE), "", label)
            )
    if voice().notation:
        sprites.append(_coordinates(plan))
    return Scene(plan.chart.box, [*sprites, *eggs, *_birds(view, plan)])


def coast(cells: list[tuple[Cell, float, float]]) -> str:
    """The sea grows paler towards some cells at their points, and breaks on them."""
    svg = "".join(use(f"islet-{cell.grid or 'day'}-shoal", x, y) for cell, x, y in cells)
    for light, (shallows, surf) in SHALLOWS.items():
        outline = "".join(
            f"M{x - 50:g} {y + 28.9:g}h100l-50-86.6Z"
            if cell.points_up
            else f"M{x - 50:g} {y - 28.9:g}h100l-50 86.6Z"
            for cell, x, y in cells
            if (cell.grid or "day") == light
        )
        for colour, width in ((shallows, 34), (surf, 11)) if outline else ():
            svg += f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"/>'
    return svg


@lru_cache(maxsize=512)
def _waters(names: tuple[str, ...], language: str) -> tuple[Sprite, ...]:
    """All that lies at sea level. It changes only when a tile is placed in the sea."""
    plan = chart(names)
    box, shore, solo = plan.box, set(plan.shore), "night" in plan.origins
    sprites = [Sprite("sea", 0, 0, DAY + (NIGHT if solo else "") + SWELL)]
    if solo:
        sprites.append(Sprite("sun", box.x + 40, box.y + 40, use("islet-sun", scale=0.56)))
        sprites.append(
            Sprite("moon", box.x + box.width - 40, box.y + box.height - 40, use("islet-moon", scale=0.5))
        )
    for grid, origin in plan.origins.items():
        edge = [cell for cell in plan.land if cell.grid == grid and not shore.isdisjoint(cell.neighbours())]
        sprites.append(Sprite(f"coast:{grid}", *origin, coast([(cell, *cell.point) for cell in edge])))
    for cell in plan.shore:
        svg, label = _shore(cell.points_up), _on_grid(_("Sea beside the shore"), cell.grid)
        sprites.append(Sprite(f"shore:{cell.name}", *plan.ground(cell), svg, f"cell:{cell.name}", label))
    return tuple(sprites)


@cache
def _shore(points_up: bool) -> str:
    return f'<path d="{TRIANGLES[points_up]}" fill="#fff" fill-opacity=".02" stroke="#fff" stroke-opacity=".12"/>'


@lru_cache(maxsize=1024)
def _stack(grid: str, points_up: bool, tile: str, height: int, language: str) -> tuple[str, str]:
    terrain, nest = tile.split("-")
    label = _(
        "{terrain} with a nest of {nest}, height {height}",
        terrain=_(TERRAINS[terrain]),
        nest=_(NESTS[nest]),
        height=height,
    )
    return stack_svg(tile, height, points_up, grid == "night"), _on_grid(label, grid)


def _on_grid(place: str, grid: str) -> str:
    return _(GRIDS[grid], place=place) if grid else place


def _birds(view: Json, plan: Layout) -> Iterator[Sprite]:
    cells = [seat["bird"] for seat in view["seats"]]
    for seat, name in enumerate(cells):
        if name is None:
            x, y = plan.mooring(seat)
            svg = use(f"islet-afloat-{seat}", scale=BIRD_SCALE)
            facing_right, label = seat % 2 == 0, _("Bird of {player}, at sea", player=seat_name(seat))
        else:
            (x, y), (across, down) = plan.centre(name), PERCHES[cells[:seat].count(name)]
            x, y, svg = x + across, y + down, use(f"islet-bird-{seat}", scale=BIRD_SCALE)
            facing_right, label = across < 0, _("Bird of {player}", player=seat_name(seat))
        yield Sprite(
            f"bird:{seat}", x, y, f'<g transform="scale(-1 1)">{svg}</g>' if facing_right else svg, "", label
        )


def _coordinates(plan: Layout) -> Sprite:
    pen = f'fill="{CREAM}" stroke="#17496b" stroke-width="2" paint-order="stroke" opacity=".85"'
    texts = []
    for cell in plan.chart.land + plan.chart.shore:
        x, y = plan.centre(cell.name)
        texts.append(
            f'<text x="{x + 26:g}" y="{y + (25 if cell.points_up else -19):g}">{cell.x},{cell.y}</text>'
        )
    font = 'font-family="sans-serif" font-size="9" text-anchor="middle"'
    return Sprite("coordinates", 0, 0, f"<g {pen} {font}>{''.join(texts)}</g>")
