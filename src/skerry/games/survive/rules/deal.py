"""S6 and S7: setting up from a seed; and the dealer, who knows what lies face down.

Stored games depend on every draw here: a seed must give the same game in every release.
"""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import filled
from skerry.core.native.rng import Rng, seeded
from skerry.core.native.state import Dealer, Move, Moves, State, dealt_out
from skerry.core.vec import vec
from skerry.games.survive.rules.board import HEXES, OFF_BOARD, RIM, SERPENT_HOMES, spiral
from skerry.games.survive.rules.hex_sets import empty_sets
from skerry.games.survive.rules.moves import BACK, VALUE, encode
from skerry.games.survive.rules.options import Settings
from skerry.games.survive.rules.pieces import (
    ABSENT,
    BACKS,
    BACKS_IN_THE_BOX,
    BEACH,
    COLOURS,
    FACE_DOWN,
    HIGHEST_VALUE,
    NUMBER_DIE,
    PAWNS,
    PER_COLOUR,
    SERPENT,
    TERRAINS,
    Terrain,
)
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import (
    COUNTING,
    DRAWING_TILE,
    DRAWING_VICTIM,
    FLIPPING,
    HEX_SETS,
    OPEN_SEA,
    PLACING_BOATS,
    ROLLING_CREATURE,
    TURNING_BACK,
    WAITING,
    Table,
)
from skerry.games.survive.rules.values import unseen_values

_SPIRALS: Final = vec[i64]([hex for start in RIM for hex in spiral(start)])
_DIE_FACES: Final = dealt_out(NUMBER_DIE)
_ALL_BACKS: Final = vec[i64]([0] * BACKS + [on[t] for t in range(3) for on in BACKS_IN_THE_BOX.values()])
TILES_IN_THE_BOX: Final = vec[i64]([0, 16, 16, 8])

# Each throw of a turn has a generator of its own, so it comes out the same whatever was played before.
_THROWS_A_TURN: Final = 64
_FIRST_CREATURE_THROW: Final = 1
_FIRST_SINKING_THROW: Final = 4
_VICTIMS_THROW: Final = 63  # It branches again for each squid, by how many are yet to hunt.


def empty_table(settings: Settings) -> Survive:
    """Open sea, with no piece, back or hand."""
    hexes = filled(HEXES + 1, OPEN_SEA)
    hexes[OFF_BOARD] = 0
    return Survive(
        settings,
        hexes,
        empty_sets(HEX_SETS),
        filled(HEXES + 1, 0),
        filled(PAWNS, ABSENT),
        filled(PAWNS, FACE_DOWN),
        filled(TERRAINS, 0),
        filled(TERRAINS * BACKS, 0),
        filled(settings.players * BACKS, 0),
    )


def set_up(settings: Settings, seed: str) -> Survive:
    rng = seeded(seed, "survive island")
    table = empty_table(settings)
    table.backs = _ALL_BACKS[:]
    pawns = dealt_out(filled(PAWNS, 1))
    rng.shuffle(pawns)
    first = rng.below(len(RIM)) * PAWNS
    for index in range(i64(PAWNS)):
        hex = _SPIRALS[first + index]
        table.lay_tile(hex, _roll_terrain(table, rng) if index else i64(BEACH))
        table.put(pawns[index], hex, False)
    for index in range(settings.serpents):
        table.add(SERPENT, SERPENT_HOMES[index], 1)
    table.boats_to_place = settings.boats
    if settings.boats:
        table.phase = PLACING_BOATS
    return table


def _roll_terrain(table: Table, rng: Rng) -> Terrain:
    """S6: 1 or D is beach, 2 forest, 3 mountain. Roll again when that terrain has run out."""
    while True:
        terrain = max(_DIE_FACES[rng.below(len(_DIE_FACES))], BEACH)
        if table.tiles_left[terrain] < TILES_IN_THE_BOX[terrain]:
            return terrain


class SurviveDealer(Dealer):
    """Gives each pawn its value and each tile its back, once and for all."""

    def __init__(self, table: Table, seed: str) -> None:
        self.values = _deal_values(table, seeded(seed, "survive values"))
        self.backs = _deal_backs(table, seeded(seed, "survive backs"))
        self.dice = seeded(seed, "survive dice")

    def outcome(self, state: State, possible: Moves) -> Move:
        assert isinstance(state, Table)
        if state.phase == FLIPPING or state.phase == COUNTING:
            return encode(VALUE, state.subject, 0, self.values[state.subject])
        if state.phase == TURNING_BACK:
            return encode(BACK, self.backs[state.focus], 0, 0)
        throw = state.turn * _THROWS_A_TURN
        if state.phase == DRAWING_VICTIM:
            return possible.any_outcome(self.dice.branch(throw + _VICTIMS_THROW).branch(state.total(WAITING)))
        if state.phase == ROLLING_CREATURE:
            throw += _FIRST_CREATURE_THROW + state.dice_rolled
        elif state.phase == DRAWING_TILE:
            throw += _FIRST_SINKING_THROW + state.sunk
        return possible.any_outcome(self.dice.branch(throw))


def _deal_values(table: Table, rng: Rng) -> vec[i64]:
    values, counts = table.values[:], filled(HIGHEST_VALUE + 1, 0)
    for colour in range(i64(COLOURS)):
        for value in range(1, i64(HIGHEST_VALUE + 1)):
            counts[value] = unseen_values(table, colour, value)
        pile = dealt_out(counts)
        rng.shuffle(pile)
        top: i64 = 0
        for pawn in range(colour * PER_COLOUR, (colour + 1) * PER_COLOUR):
            if values[pawn] == FACE_DOWN:
                values[pawn] = pile[top]
                top += 1
    return values


def _deal_backs(table: Table, rng: Rng) -> vec[i64]:
    backs = filled(HEXES, 0)
    for terrain in range(BEACH, i64(TERRAINS)):
        pile = dealt_out(table.backs[terrain * BACKS : (terrain + 1) * BACKS])
        rng.shuffle(pile)
        just_sunk = (
            table.focus if table.phase == TURNING_BACK and table.subject == terrain else i64(OFF_BOARD)
        )
        top: i64 = 0
        for hex in range(i64(HEXES)):
            if table.terrain(hex) == terrain or hex == just_sunk:
                backs[hex] = pile[top]
                top += 1
    return backs
