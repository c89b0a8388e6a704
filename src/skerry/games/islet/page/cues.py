"""How the page stages what happens, and how a plan is drawn on the board."""

from collections.abc import Sequence

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.presenter import Cue
from skerry.core.facts import Fact
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import badge, group, icon, use
from skerry.core.language import _
from skerry.games.islet.art import layout
from skerry.games.islet.art.geometry import lift, read_cell
from skerry.games.islet.art.stacks import stack_svg
from skerry.games.islet.format import ids
from skerry.games.islet.format.notation import read_move
from skerry.games.islet.format.view import variant_in
from skerry.games.islet.page import marks
from skerry.games.islet.page.menus.context import Desk
from skerry.games.islet.page.reference_cards import condition_card
from skerry.games.islet.rules import moves
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import AT_SEA

SOUNDS = {
    "place": "place",
    "reward": "card",
    "discard": "card",
    "ashore": "splash",
    "walk": "step",
    "start": "step",
    "jump": "splash",
    "lay": "egg",
    "secure": "card",
    "release": "card",
    "toll": "sink",
    "toll_bag": "sink",
    "meet": "save",
    "reveal": "card",
    "last_egg": "danger",
    "last_tile": "danger",
}
RIPPLE = '<circle class="mark-ripple" r="42"/>'


def cue(view: Json, fact: Fact) -> Cue:
    return Cue(SOUNDS.get(fact.kind, ""), _banner(view, fact), _flourish(view, fact))


def _banner(view: Json, fact: Fact) -> str:
    data = fact.data
    if fact.kind == "reveal":
        content = condition_card(variant_in(view), data["condition"], data["islet"])
    elif fact.kind == "last_egg" and data["sets_end"]:
        content = icon(f"islet-egg-{data['seat']}") + _("Last round")
    elif fact.kind == "last_tile" and data["sets_end"]:
        content = icon("islet-bag") + _("One more round")
    else:
        return ""
    return f'<div class="islet-banner">{content}</div>'


def _flourish(view: Json, fact: Fact) -> list[Sprite]:
    """A ripple where something lands, and a card that rises from where it was earned."""
    if fact.kind in ("place", "ashore", "jump", "lay", "start"):
        cell, markup = fact.data["cell"], RIPPLE
    elif fact.kind == "reward":
        cell, markup = (
            view["pending"]["last_placed"],
            f'<g class="islet-earned">{marks.reward(fact.data["card"])}</g>',
        )
    else:
        return []
    return [Sprite(f"cue:{fact.kind}", *layout(view).centre(cell), markup)]


def plan(view: Json, played: Sequence[str]) -> list[Sprite]:
    """Tiles in their order, the bird's way, its eggs, and the cards to choose."""
    desk = Desk(view)
    trial, steps, drawn = desk.table.copy(), [], []
    for number, text in enumerate(played, 1):
        move = read_move(trial, text.split())
        trial.apply(move)
        steps.append(move)
        if found := _planned(desk, trial, move, number):
            drawn.append(found._replace(key=f"plan:{number}"))
    return marks.route(desk, steps) + drawn


def _planned(desk: Desk, after: Islet, move: int, number: int) -> Sprite | None:
    verb, bird = moves.verb_of(move), after.seat.bird
    if verb == moves.PLACE:
        return _planned_tile(desk, after, moves.cell_of(move), number)
    if verb == moves.LAY:
        return marks.nest(desk, bird, tapped=False)
    if verb == moves.START:
        return marks.on_cell(desk.layout, desk.name(bird), "mark-chosen", tapped=False)
    if verb in (moves.SECURE, moves.RELEASE, moves.DISCARD):
        x, y = desk.layout.mooring(after.mover) if bird == AT_SEA else desk.layout.centre(desk.name(bird))
        card = use(f"islet-card-{ids.CARDS[moves.detail_of(move)]}", scale=marks.CARD_SCALE)
        sign = badge("+" if verb == moves.SECURE else "-", 12, 14, 10)
        return Sprite("", x, y, group(card + sign, -26, -28))
    return None


def _planned_tile(desk: Desk, after: Islet, cell: int, number: int) -> Sprite:
    name, grid = desk.name(cell), after.grid
    place = read_cell(name)
    x, y = desk.layout.chart.ground(place)
    tile = stack_svg(ids.TILES[grid.tile(cell)], 1, place.points_up)
    markup = tile + desk.layout.outline(name, "islet-next", 1) + badge(str(number), size=16)
    return Sprite("", x, y - lift(grid.height(cell)), markup)
