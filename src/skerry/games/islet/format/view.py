"""The shape of a position and of a view, and a view as a table with its secrets dealt afresh.

Views are our own writing, and a server reads one for every move, so nothing is checked here.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NotRequired, TypedDict

from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field, Json
from skerry.core.native.bits import bit
from skerry.core.native.rng import Rng
from skerry.core.options import Options
from skerry.games.islet.format import ids
from skerry.games.islet.format.options import settings_of
from skerry.games.islet.format.read import resume
from skerry.games.islet.rules.deal import deal_unknown
from skerry.games.islet.rules.grid import NOWHERE, Grid, open_sea
from skerry.games.islet.rules.options import Settings
from skerry.games.islet.rules.pieces import one
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import NEVER, OVER, Seat

_TILES = {name: tile for tile, name in enumerate(ids.TILES)}
_ONE = {name: one(kind) for kinds in (ids.CARDS, ids.TILES) for kind, name in enumerate(kinds)}


class StackView(TypedDict):
    tile: str
    """The one on top."""
    height: int
    egg: int | None
    """The seat whose egg lies on it."""


class SeatView(TypedDict):
    bird: str | None
    """Its cell, or None at sea."""
    reserve: list[str]
    """A tile that the reader does not know is `ids.UNKNOWN`."""
    cards: dict[str, int]
    secured: dict[str, int]
    free_eggs: int


class Pending(TypedDict):
    """How far the turn has come. Its shape is private."""

    phase: str
    last_placed: str | None
    tipped: dict[str, int]
    busy: bool
    last_turn: int | None


class Position(TypedDict):
    game: str
    options: Options
    turn: int
    last_turn: int | None
    idle: int
    tiles: dict[str, StackView]
    seats: list[SeatView]
    bag: dict[str, int]
    """With the tiles that the reader cannot see elsewhere."""
    boxed: NotRequired[int]
    """Only in solo."""
    conditions: NotRequired[dict[str, list[str]]]
    """Only in solo: the cards of `day`, of `night` and of the `deck`."""
    pending: NotRequired[Pending]
    """Only in the middle of a turn."""


class View(Position):
    seat: int | None
    """Who is looking: None for a spectator."""
    lost: NotRequired[bool]
    """Only in a lost solo game, whose table looks like one that goes on."""


Drawable = Position | Json
"""A position, or an editor's draft: the same keys, but they need not make sense together."""


def sample_state(view: View, rng: Rng) -> Islet:
    """The state depends on the view and the generator alone, not on how the game came to it."""
    grid = _grid(view["tiles"])
    table = Islet(settings_in(view), grid, [_seat(seat, grid) for seat in view["seats"]])
    table.supply -= sum(seat.cards + seat.secured for seat in table.seats)
    table.bag, table.boxed = _bundle(view["bag"]), view.get("boxed", 0)
    table.turn, table.last_turn, table.idle = view["turn"], view["last_turn"] or NEVER, view["idle"]
    if table.settings.solo:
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


def settings_in(view: Drawable) -> Settings:
    return settings_of(view["options"])


@lru_cache(maxsize=4096)
def _spot(name: str) -> int:
    return ids.read_spot(Field(name, "", BadPosition), solo=":" in name)


def _cell(name: str | None, grid: Grid) -> int:
    return NOWHERE if name is None else grid.find(_spot(name))


def _grid(stacks: Mapping[str, StackView]) -> Grid:
    grid = open_sea()
    for name in sorted(stacks, key=_spot):
        stack = stacks[name]
        cell = grid.found_stack(_spot(name), _TILES[stack["tile"]], stack["height"])
        if stack["egg"] is not None:
            grid.put_egg(cell, stack["egg"])
    return grid


def _seat(written: SeatView, grid: Grid) -> Seat:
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


def _take_up_turn(table: Islet, pending: Pending) -> None:
    table.phase = ids.PHASES.index(pending["phase"])
    table.last_placed = _cell(pending["last_placed"], table.grid)
    table.seat.tipped = _bundle(pending["tipped"])
    table.busy = pending["busy"]
    table.ending = pending["last_turn"] or NEVER
