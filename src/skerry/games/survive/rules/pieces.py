"""S2 to S5: what is in the box, and the numbers that stand for it."""

from typing import Final

from mypy_extensions import i64

from skerry.core.vec import vec

Terrain = i64
Figure = i64
Back = i64
Pawn = i64
PawnSet = i64
"""A bit for each pawn: see `core/native/bits.py`."""

# Terrains, in the order in which they sink.
NO_TILE: Final = 0
BEACH: Final = 1
FOREST: Final = 2
MOUNTAIN: Final = 3
TERRAINS: Final = 4
TERRAIN_NAMES: Final = ["sea", "beach", "forest", "mountain"]

# Figures. They are also the faces of the blue die, and the first three are those of a red one.
SERPENT: Final = 0
SHARK: Final = 1
WHALE: Final = 2
SQUID: Final = 3
DOLPHIN: Final = 4
BOAT: Final = 5
FIGURES: Final = 6
RED_FACES: Final = 3
BANISHABLE: Final = 3  # So many figures, from the first, have a tile that moves them,
ANIMALS: Final = 5  # and so many are not boats.
FIGURE_NAMES: Final = ["serpent", "shark", "whale", "squid", "dolphin", "boat"]

# Backs: first those that act at once, then those that go to a hand.
SHARK_BACK: Final = 0
WHALE_BACK: Final = 1
BOAT_BACK: Final = 2
WHIRLPOOL_BACK: Final = 3
VOLCANO_BACK: Final = 4
DOLPHIN_TILE: Final = 5
WIND_TILE: Final = 6
MOVE_TILES: Final = 7  # Add SERPENT, SHARK or WHALE.
REPEL_TILES: Final = 9  # Add SHARK or WHALE.
BACKS: Final = 12
BACKS_IN_THE_BOX: Final = {  # On beaches, forests and mountains.
    "shark": (3, 2, 1),
    "whale": (3, 2, 0),
    "boat": (1, 3, 0),
    "whirlpool": (0, 2, 4),
    "volcano": (0, 0, 1),
    "dolphin": (3, 1, 0),
    "wind": (2, 0, 0),
    "move-serpent": (1, 1, 0),
    "move-shark": (1, 1, 0),
    "move-whale": (1, 1, 0),
    "repel-shark": (1, 1, 1),
    "repel-whale": (0, 2, 1),
}
BACK_NAMES: Final = list(BACKS_IN_THE_BOX)
TILE_MOVES: Final = 3  # The free rides of a dolphin tile, and the free sails of the wind.

# Pawns are numbered in id order.
BLUE: Final = 0
GREEN: Final = 1
RED: Final = 2
YELLOW: Final = 3
COLOURS: Final = 4
PER_COLOUR: Final = 10
PAWNS: Final = 40
NO_PAWN: Final = 40
BLUES: Final = 0x3FF
GREENS: Final = BLUES << PER_COLOUR
REDS: Final = GREENS << PER_COLOUR
YELLOWS: Final = REDS << PER_COLOUR
PAWN_NAMES: Final = [f"{initial}{number}" for initial in "bgry" for number in range(PER_COLOUR)]
FACE_DOWN: Final = 0
HIGHEST_VALUE: Final = 6
PAWNS_OF_VALUE: Final = vec[i64]([0, 3, 2, 2, 1, 1, 1])  # In each colour.
ALL_POINTS: Final = 112  # Of all forty pawns.

SEATS_IN_A_BOAT: Final = 3
MOST_BOATS: Final = 12
MOST_PLAYERS: Final = 6
LAST_TURN: Final = 100

NUMBER_DIE: Final = vec[i64]([1, 2, 2, 1])  # How many faces show D, which is 0, then 1, 2 and 3.

# Where a pawn is, when it is not on a hex.
SAVED: Final = 200
DEAD: Final = 201
ABSENT: Final = 202

# A pawn's place within its hex.
ON_TILE: Final = 0
IN_BOAT: Final = 1
IN_WATER: Final = 2
PLACE_NAMES: Final = ["tile", "boat", "water"]

# What kills a pawn or wrecks a boat, apart from the creatures.
BY_WHIRLPOOL: Final = 4
BY_VOLCANO: Final = 5
BY_BUILDING: Final = 6
BY_TIME: Final = 7
CAUSE_NAMES: Final = ["serpent", "shark", "whale", "squid", "whirlpool", "volcano", "building", "time"]


def colour_of(pawn: Pawn) -> i64:
    return pawn // PER_COLOUR


def goes_to_hand(back: Back) -> bool:
    """S24: it is kept, to be played later."""
    return back >= DOLPHIN_TILE


def is_move_tile(back: Back) -> bool:
    """S19: it puts a serpent, a shark or a whale on another hex."""
    return back >= MOVE_TILES and back < MOVE_TILES + BANISHABLE


def is_repel_tile(back: Back) -> bool:
    """S30: it removes a shark or a whale that is about to strike."""
    return back == REPEL_TILES + SHARK or back == REPEL_TILES + WHALE
