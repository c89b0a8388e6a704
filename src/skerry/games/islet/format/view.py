"""A view as a table, with its secrets dealt afresh.

Views are our own writing, and a server reads one for every move, so nothing is checked here.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field, Json
from skerry.core.native.bits import bit
from skerry.core.native.rng import Rng
from skerry.games.islet.format import ids
from skerry.games.islet.format.options import variant_of
from skerry.games.islet.format.read import resume
from skerry.games.islet.rules.deal import deal_unknown
from skerry.games.islet.rules.grid import NOWHERE, Grid, open_sea
from skerry.games.islet.rules.options import Variant
from skerry.games.islet.rules.pieces import one
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import NEVER, OVER, Seat

_TILES = {name: tile for tile, name in enumerate(ids.TILES)}
_ONE = {name: one(kind) for kinds in (ids.CARDS, ids.TILES) for kind, name in enumerate(kinds)}


def sample_state(view: Json, rng: Rng) -> Islet:
    """The state depends on the view and the generator alone, not on how the game came to it."""
    grid = _grid(view["tiles"])
    table = Islet(variant_in(view), grid, [_seat(seat, grid) for seat in view["seats"]])
    table.supply -= sum(seat.cards + seat.secured for seat in table.seats)
    table.bag, table.boxed = _bundle(view["bag"]), view.get("boxed", 0)
    table.turn, table.last_turn, table.idle = view["turn"], view["last_turn"] or NEVER, view["idle"]
    if table.variant.solo:
        piles = (_conditions(view["conditions"][pile]) for pile in (*ids.ISLETS, "deck"))
        table.day_cards, table.night_cards, table.condition_deck = piles
    resume(table)
    if "pending" in view:
        _take_up_turn(table, view["pending"])
    if "lost" in view:
        table.phase = OVER
    for number, seat in enumerate(table.seats):
        if number != view["seat"]:
            deal_unknown(table, seat, rng)
    return table


def variant_in(view: Json) -> Variant:
    return variant_of(view["options"])


@lru_cache(maxsize=4096)
def _spot(name: str) -> int:
    return ids.read_spot(Field(name, "", BadPosition), solo=":" in name)


def _cell(name: str | None, grid: Grid) -> int:
    return NOWHERE if name is None else grid.find(_spot(name))


def _grid(stacks: Json) -> Grid:
    grid = open_sea()
    for name in sorted(stacks, key=_spot):
        stack = stacks[name]
        cell = grid.found_stack(_spot(name), _TILES[stack["tile"]], stack["height"])
        if stack["egg"] is not None:
            grid.put_egg(cell, stack["egg"])
    return grid


def _seat(written: Json, grid: Grid) -> Seat:
    seat = Seat(written["free_eggs"])
    seat.bird = _cell(written["bird"], grid)
    seat.unknown = written["reserve"].count(ids.UNKNOWN)
    seat.reserve = sum(_ONE[tile] for tile in written["reserve"] if tile != ids.UNKNOWN)
    seat.cards, seat.secured = _bundle(written["cards"]), _bundle(written["secured"])
    return seat


def _bundle(counts: Mapping[str, int]) -> int:
    return sum(_ONE[name] * number for name, number in counts.items())


def _conditions(cards: Iterable[str]) -> int:
    return sum(bit(ids.condition_number(card)) for card in cards)


def _take_up_turn(table: Islet, pending: Json) -> None:
    table.phase = ids.PHASES.index(pending["phase"])
    table.last_placed = _cell(pending["last_placed"], table.grid)
    table.seat.tipped = _bundle(pending["tipped"])
    table.busy = pending["busy"]
    table.ending = pending["last_turn"] or NEVER
