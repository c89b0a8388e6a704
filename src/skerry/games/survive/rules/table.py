"""The table: what lies where, and how far the turn has come. It knows no rule."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, has, size
from skerry.core.native.state import Move, SeatIndex, State
from skerry.core.vec import vec
from skerry.games.survive.rules.board import (
    HEXES,
    SIDES,
    Hex,
    Ring,
    Sides,
    hex_on,
    neighbour,
    opposite,
    ring_of,
    sides_on_board,
)
from skerry.games.survive.rules.hex_sets import exclude, first_from, include
from skerry.games.survive.rules.options import Settings
from skerry.games.survive.rules.pieces import (
    BACKS,
    BOAT,
    IN_BOAT,
    IN_WATER,
    NO_PAWN,
    ON_TILE,
    SEATS_IN_A_BOAT,
    TERRAINS,
    Back,
    Figure,
    Pawn,
    PawnSet,
    Terrain,
)

Phase = i64
"""What is due next. Only `seat_decides`, `is_offer` and `is_ending` rely on the order."""

GO_ON: Final = -1  # No table is in it: a step of the rules returns it when it leaves nothing to ask.
# Phases in which the seat decides.
PLACING_BOATS: Final = 0
ACTING: Final = 1
NAMING_BUILDERS: Final = 2
NAMING_CREW: Final = 3
CHOOSING_TILE: Final = 4
PLACING_SQUID: Final = 5
NAMING_VICTIM: Final = 6
OFFERING_DOLPHIN: Final = 7
OFFERING_MOVES: Final = 8
OFFERING_REPEL: Final = 9
# Phases of chance.
FLIPPING: Final = 10
ROLLING_POWER: Final = 11
DRAWING_TILE: Final = 12
TURNING_BACK: Final = 13
ROLLING_CREATURE: Final = 14
DRAWING_VICTIM: Final = 15
COUNTING: Final = 16
OVER: Final = 17

# Follow-ups (S11).
NO_FOLLOW_UP: Final = 0
DRAGS: Final = 1
RIDES: Final = 2
SAILS: Final = 3
FLIPS: Final = 4
ANYWHERE: Final = -1

# One integer describes a hex: a count of each figure, flags, the terrain, and the sides that have a tile.
WAITING: Final = 6  # Counted like a figure: the hunters here that have yet to move (S28).
_COUNT_BITS: Final = 7
_COUNT: Final = (1 << _COUNT_BITS) - 1
_CREATURES: Final = (1 << 4 * _COUNT_BITS) - 1
_FIGURES: Final = (1 << 6 * _COUNT_BITS) - 1
_SEA: Final = 1 << 49
_BY_WHIRLPOOL: Final = 1 << 50
_WHIRLPOOL: Final = 1 << 51
_TERRAIN_SHIFT: Final = 52
_TERRAIN: Final = 3 << _TERRAIN_SHIFT
_TILE_SIDES_SHIFT: Final = 54
_SCENERY: Final = _CREATURES | _SEA | _BY_WHIRLPOOL | _WHIRLPOOL | _TERRAIN
OPEN_SEA: Final = _SEA

# A table has a set of hexes for each figure and for WAITING, and after those, one for each terrain.
HEX_SETS: Final = WAITING + TERRAINS


def seat_decides(phase: Phase) -> bool:
    return phase <= OFFERING_REPEL


def is_offer(phase: Phase) -> bool:
    """S20: the players may do something, or decline with `end`."""
    return phase >= OFFERING_DOLPHIN and phase <= OFFERING_REPEL


def is_ending(phase: Phase) -> bool:
    """S34: only the count is left, or not even that."""
    return phase >= COUNTING


class Table(State):
    def __init__(
        self,
        settings: Settings,
        hexes: vec[i64],
        hex_sets: vec[i64],
        crowds: vec[i64],
        where: vec[i64],
        values: vec[i64],
        tiles_left: vec[i64],
        backs: vec[i64],
        hands: vec[i64],
    ) -> None:
        super().__init__(settings.players)
        self.settings: Final = settings
        self.hexes: Final = hexes
        self.hex_sets: Final = hex_sets  # Where each kind of figure and of tile is.
        self.crowds: Final = crowds  # The set of pawns in each hex.
        self.where: Final = where  # Each pawn's hex, or SAVED, DEAD or ABSENT.
        self.values: Final = values  # Each pawn's value, or FACE_DOWN.
        self.tiles_left: Final = tiles_left  # Of each terrain.
        self.backs = backs  # The unseen ones, by terrain and back.
        self.hands = hands  # By seat and back.
        self.census: i64 = 0  # The figures on the whole board, counted as in a hex.
        self.on_board: PawnSet = 0
        self.aboard: PawnSet = 0
        self.face_up: PawnSet = 0
        self.boats_to_place: i64 = 0

        self.phase: Phase = ACTING
        self.actions_used: i64 = 0
        self.extra_used: i64 = 0
        self.tile_played = False
        self.have_swum: PawnSet = 0  # The pawns whose sea move is used.
        self.power: i64 = 0  # Stays 0 until the island's phase.
        self.sunk: i64 = 0
        self.dice_rolled: i64 = 0

        # What the phase is about: a hex, and a pawn, terrain or creature.
        self.focus: Hex = ANYWHERE
        self.subject: i64 = 0
        self.builders: PawnSet = 0

        self.follow_up: i64 = NO_FOLLOW_UP
        self.free_moves: i64 = 0
        self.follow_hex: Hex = ANYWHERE  # Where the free moves must begin.
        self.rider: Pawn = NO_PAWN
        self.lead: Move = 0  # The move that opened the drags,
        self.lead_place: i64 = ON_TILE  # and the place that its pawn left.

    def copy_numbers(self, other: "Table") -> None:
        """Take over all of `other` that is not an array."""
        self.turn = other.turn
        self.census = other.census
        self.on_board = other.on_board
        self.aboard = other.aboard
        self.face_up = other.face_up
        self.boats_to_place = other.boats_to_place
        self.phase = other.phase
        self.actions_used = other.actions_used
        self.extra_used = other.extra_used
        self.tile_played = other.tile_played
        self.have_swum = other.have_swum
        self.power = other.power
        self.sunk = other.sunk
        self.dice_rolled = other.dice_rolled
        self.focus = other.focus
        self.subject = other.subject
        self.builders = other.builders
        self.follow_up = other.follow_up
        self.free_moves = other.free_moves
        self.follow_hex = other.follow_hex
        self.rider = other.rider
        self.lead = other.lead
        self.lead_place = other.lead_place

    def mover(self) -> SeatIndex:
        return (self.turn - 1) % self.players

    def open_follow_up(self, kind: i64, free_moves: i64, hex: Hex) -> None:
        self.follow_up = kind
        self.free_moves = free_moves
        self.follow_hex = hex
        self.rider = NO_PAWN

    def close_follow_up(self) -> None:
        self.open_follow_up(NO_FOLLOW_UP, 0, ANYWHERE)

    # Land and sea

    def terrain(self, hex: Hex) -> Terrain:
        return (self.hexes[hex] & _TERRAIN) >> _TERRAIN_SHIFT

    def is_tile(self, hex: Hex) -> bool:
        return self.hexes[hex] & _TERRAIN != 0

    def is_sea(self, hex: Hex) -> bool:
        return self.hexes[hex] & _SEA != 0

    def is_whirlpool(self, hex: Hex) -> bool:
        return self.hexes[hex] & _WHIRLPOOL != 0

    def by_whirlpool(self, hex: Hex) -> bool:
        """Whether the hex is in a zone, or will be once it has sunk."""
        return self.hexes[hex] & _BY_WHIRLPOOL != 0

    def tile_sides(self, hex: Hex) -> Sides:
        return self.hexes[hex] >> _TILE_SIDES_SHIFT

    def sea_sides(self, hex: Hex) -> Sides:
        return sides_on_board(ring_of(hex)) & ~self.tile_sides(hex)

    def tiles_on(self, ring: Ring) -> Sides:
        tiles: Sides = 0
        for side in range(i64(SIDES)):
            tiles |= i64(self.is_tile(hex_on(ring, side))) << side
        return tiles

    def beside_sea(self, hex: Hex) -> bool:
        return self.sea_sides(hex) != 0

    def beside_tile(self, hex: Hex) -> bool:
        return self.tile_sides(hex) != 0

    def next_tile(self, terrain: Terrain, start: Hex) -> Hex:
        """The first of that terrain from `start` on, or HEXES."""
        return first_from(self.hex_sets, WAITING + terrain, start)

    def tiles(self) -> list[int]:
        return [hex for hex in range(i64(HEXES)) if self.is_tile(hex)]

    def whirlpools(self) -> list[int]:
        return [hex for hex in range(i64(HEXES)) if self.is_whirlpool(hex)]

    def lay_tile(self, hex: Hex, terrain: Terrain) -> None:
        self.hexes[hex] += (terrain << _TERRAIN_SHIFT) - _SEA
        self.tiles_left[terrain] += 1
        include(self.hex_sets, WAITING + terrain, hex)
        self._switch_tile_sides(hex)

    def remove_tile(self, hex: Hex) -> None:
        terrain = self.terrain(hex)
        self.hexes[hex] -= (terrain << _TERRAIN_SHIFT) - _SEA
        self.tiles_left[terrain] -= 1
        exclude(self.hex_sets, WAITING + terrain, hex)
        self._switch_tile_sides(hex)

    def _switch_tile_sides(self, hex: Hex) -> None:
        """Let the neighbours know that a tile has come or gone."""
        ring = ring_of(hex)
        for side in range(i64(SIDES)):
            self.hexes[hex_on(ring, side)] ^= bit(_TILE_SIDES_SHIFT + opposite(side))

    def add_whirlpool(self, hex: Hex) -> None:
        self.hexes[hex] |= _WHIRLPOOL | _BY_WHIRLPOOL
        for side in range(i64(SIDES)):
            self.hexes[neighbour(hex, side)] |= _BY_WHIRLPOOL

    # Figures

    def count(self, figure: Figure, hex: Hex) -> i64:
        return self.hexes[hex] >> figure * _COUNT_BITS & _COUNT

    def total(self, figure: Figure) -> i64:
        return self.census >> figure * _COUNT_BITS & _COUNT

    def next_with(self, figure: Figure, start: Hex) -> Hex:
        """The first hex from `start` on that has such a figure, or HEXES."""
        return first_from(self.hex_sets, figure, start)

    def hexes_of(self, figure: Figure) -> list[int]:
        """In reading order, with one entry a figure."""
        hexes: list[int] = []
        hex = self.next_with(figure, 0)
        while hex < HEXES:
            for _ in range(self.count(figure, hex)):
                hexes.append(hex)
            hex = self.next_with(figure, hex + 1)
        return hexes

    def add(self, figure: Figure, hex: Hex, number: i64) -> None:
        """A negative number takes figures away."""
        change = number * bit(figure * _COUNT_BITS)
        self.hexes[hex] += change
        self.census += change
        if self.count(figure, hex):
            include(self.hex_sets, figure, hex)
        else:
            exclude(self.hex_sets, figure, hex)

    def shift(self, figure: Figure, source: Hex, target: Hex) -> None:
        self.add(figure, source, -1)
        self.add(figure, target, 1)

    def has_boat(self, hex: Hex) -> bool:
        return self.count(BOAT, hex) != 0

    def has_creature(self, hex: Hex) -> bool:
        return self.hexes[hex] & _CREATURES != 0

    def scenery(self, hex: Hex) -> i64:
        """A number that changes with the hex's tile, zone and creatures, and with nothing else."""
        return self.hexes[hex] & _SCENERY

    def is_vacant_sea(self, hex: Hex) -> bool:
        return (self.hexes[hex] & (_SEA | _FIGURES) ^ _SEA) | self.crowds[hex] == 0

    # Pawns

    def place_of(self, pawn: Pawn) -> i64:
        if has(self.aboard, pawn):
            return IN_BOAT
        return IN_WATER if self.is_sea(self.where[pawn]) else ON_TILE

    def pawns_in(self, hex: Hex, place: i64) -> PawnSet:
        return self.crew(hex) if place == IN_BOAT else self.crowds[hex] & ~self.aboard

    def crew(self, hex: Hex) -> PawnSet:
        return self.crowds[hex] & self.aboard

    def swimmers(self, hex: Hex) -> PawnSet:
        """Of a sea hex."""
        return self.crowds[hex] & ~self.aboard

    def has_free_seat(self, hex: Hex) -> bool:
        return self.has_boat(hex) and size(self.crew(hex)) < SEATS_IN_A_BOAT

    def pawns_on(self, ring: Ring, sides: Sides) -> PawnSet:
        pawns: PawnSet = 0
        for side in range(i64(SIDES)):
            pawns |= self.crowds[hex_on(ring, side)] * (sides >> side & 1)
        return pawns

    def ashore_beside(self, hex: Hex) -> PawnSet:
        """The pawns on the tiles adjacent to a hex."""
        return self.pawns_on(ring_of(hex), self.tile_sides(hex))

    def take_off(self, pawn: Pawn, pile: i64) -> None:
        """Take a pawn off the board, to SAVED or DEAD."""
        others = ~bit(pawn)
        self.crowds[self.where[pawn]] &= others
        self.aboard &= others
        self.on_board &= others
        self.where[pawn] = pile

    def put(self, pawn: Pawn, hex: Hex, aboard: bool) -> None:
        """Put a pawn in a hex, from wherever it is."""
        if has(self.on_board, pawn):
            self.take_off(pawn, hex)
        self.where[pawn] = hex
        self.crowds[hex] |= bit(pawn)
        self.on_board |= bit(pawn)
        if aboard:
            self.aboard |= bit(pawn)

    def turn_up(self, pawn: Pawn, value: i64) -> None:
        self.values[pawn] = value
        self.face_up |= bit(pawn)

    # Backs and hands

    def unseen(self, terrain: Terrain, back: Back) -> i64:
        return self.backs[terrain * BACKS + back]

    def add_unseen(self, terrain: Terrain, back: Back, number: i64) -> None:
        self.backs[terrain * BACKS + back] += number

    def held(self, seat: SeatIndex, back: Back) -> i64:
        return self.hands[seat * BACKS + back]

    def add_held(self, seat: SeatIndex, back: Back, number: i64) -> None:
        self.hands[seat * BACKS + back] += number
