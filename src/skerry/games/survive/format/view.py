"""The shape of a position and of a view, and a view as a table.

Views are our own writing, and a server reads one for every move, so nothing is checked here.
"""

from typing import NotRequired, TypedDict

from skerry.core.io.fields import Json
from skerry.core.native.rng import Rng
from skerry.core.options import Options
from skerry.games.survive.format.ids import FIGURE_KEYS, PAWN_NUMBERS, PHASE_NAMES, WHEREABOUTS
from skerry.games.survive.format.options import settings_of
from skerry.games.survive.format.read import put_pawn, resume
from skerry.games.survive.rules.board import NUMBERS
from skerry.games.survive.rules.deal import empty_table
from skerry.games.survive.rules.pieces import BACK_NAMES, TERRAIN_NAMES
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import WAITING


class PawnView(TypedDict):
    at: str
    """A hex, `saved` or `dead`."""
    aboard: bool
    value: int | None
    """None while it is face down."""


class Pending(TypedDict):
    """How far the turn has come. It is private, and its numbers are the table's, under the same names."""

    phase: str
    actions_used: int
    extra_used: int
    tile_played: bool
    have_swum: int
    power: int
    sunk: int
    dice_rolled: int
    focus: int
    subject: int
    builders: int
    follow_up: int
    free_moves: int
    follow_hex: int
    rider: int
    lead: int
    lead_place: int
    waiting: list[int]


class Position(TypedDict):
    game: str
    options: Options
    turn: int
    boats_to_place: int
    tiles: dict[str, str]
    """The terrain of each hex that is not sea."""
    backs: dict[str, dict[str, int]]
    """For each terrain, how many of each back are still unseen."""
    pawns: dict[str, PawnView]
    boats: list[str]
    serpents: list[str]
    sharks: list[str]
    whales: list[str]
    squids: list[str]
    dolphins: list[str]
    whirlpools: list[str]
    hands: list[list[str]]
    pending: NotRequired[Pending]
    """Only in the middle of a turn."""


class View(Position):
    seat: int | None
    """Who is looking: None for a spectator."""


Drawable = Position | Json
"""A position, or an editor's draft: the same keys, but they need not make sense together."""

PENDING_NUMBERS = tuple(name for name in Pending.__annotations__ if name not in ("phase", "waiting"))


def sample_state(view: Position, rng: Rng | None = None) -> Survive:
    """The table of a view. It has no secrets to deal."""
    table = empty_table(settings_of(view["options"]))
    table.turn, table.boats_to_place = view["turn"], view["boats_to_place"]
    for hex, terrain in view["tiles"].items():
        table.lay_tile(NUMBERS[hex], TERRAIN_NAMES.index(terrain))
    for terrain, backs in view["backs"].items():
        for back, count in backs.items():
            table.add_unseen(TERRAIN_NAMES.index(terrain), BACK_NAMES.index(back), count)
    for key, figure in FIGURE_KEYS.items():
        for hex in view[key]:
            table.add(figure, NUMBERS[hex], 1)
    for hex in view["whirlpools"]:
        table.add_whirlpool(NUMBERS[hex])
    for name, pawn in view["pawns"].items():
        put_pawn(table, PAWN_NUMBERS[name], WHEREABOUTS[pawn["at"]], pawn["aboard"], pawn["value"])
    for seat, hand in enumerate(view["hands"]):
        for tile in hand:
            table.add_held(seat, BACK_NAMES.index(tile), 1)
    if "pending" in view:
        _take_up_turn(table, view["pending"])
    else:
        resume(table)
    return table


def _take_up_turn(table: Survive, pending: Pending) -> None:
    table.phase = PHASE_NAMES.index(pending["phase"])
    for name in PENDING_NUMBERS:
        setattr(table, name, pending.get(name))
    for hex in pending["waiting"]:
        table.add(WAITING, hex, 1)
