"""The features by which the plain strategy judges a table. scripts/training learns what each is worth.

A feature is a row of weights. Where pawns are concerned each entry is a pair: one weight for each
pawn, and one for each point that they are worth.
"""

from typing import Final

from mypy_extensions import i64

from skerry.games.survive.rules.pieces import BACKS, FIGURES, TERRAINS
from skerry.games.survive.rules.table import COUNTING
from skerry.games.survive.strategy.distances import FAR, OUT_OF_SIGHT

PAIR: Final = 2
STEPS: Final = FAR + 1
SPOTS: Final = 3 * STEPS  # A spot is a place (tile, boat or water) and its steps from safety.
RANGES: Final = OUT_OF_SIGHT + 1
NEARNESS: Final = 7  # From a dolphin or a boat: 0 to 5 hexes, or more.
RESPITES: Final = 5

ROWS: Final[dict[str, range]] = {}
PAIRED: Final[set[str]] = set()


def _row(name: str, length: int) -> i64:
    first = sum(len(row) for row in ROWS.values())
    ROWS[name] = range(first, first + length)
    return first


def _pairs(name: str, entries: int) -> i64:
    PAIRED.add(name)
    return _row(name, entries * PAIR)


# The pawns in one place of one hex, by spot.
PAWNS_AT: Final = _pairs("pawns", SPOTS)
GROUPS_AT: Final = _row("groups", SPOTS)
FACE_DOWN_AT: Final = _row("face down", SPOTS)
ONES_AT: Final = _row("ones", SPOTS)
TWOS_AT: Final = _row("twos", SPOTS)
RICHES_AT: Final = _row("points above 3", SPOTS)
BLUES_AT: Final = _row("blues", SPOTS)
GREENS_AT: Final = _row("greens", SPOTS)
YELLOWS_AT: Final = _row("yellows", SPOTS)
WITH_PORTER: Final = _pairs("with a porter", SPOTS)
PORTERS_AT: Final = _row("groups with a porter", SPOTS)
WITH_SAILOR: Final = _pairs("with a sailor each", SPOTS)
WITH_GUIDE: Final = _pairs("with an explorer ashore or a specialist afloat", SPOTS)
# Who is near them.
# The four entries are a hex that is farther from safety, as far, or nearer; and a hex two away.
PORTER_NEAR: Final = _pairs("porter near", 4)
GUIDE_NEAR: Final = _pairs("explorer near", 4)
SAILOR_NEAR: Final = _pairs("sailor near, ashore then afloat", 2 * 4)
COMPANY_AHEAD: Final = _pairs("what a porter can gather", 4)
DOLPHIN_NEAR: Final = _pairs("dolphin near", 3 * NEARNESS)
BOAT_NEAR: Final = _pairs("free seat near", 3 * NEARNESS)
# What threatens them.
HUNTED: Final = _pairs("serpent, then shark or whale, near boat or swimmer", 2 * 2 * RANGES)
FIRST_PREY: Final = _pairs("nearest swimmers to a serpent, a shark, a shark that can be repelled", 3 * RANGES)
SHIELDED: Final = _pairs("shielded", STEPS)
SQUID_NEAR: Final = _pairs("squid near", RANGES)
RESPITE: Final = _pairs("tiles that can sink first", RESPITES)
DOOMED: Final = _pairs("the same, beside a whirlpool", RESPITES)
TERRAIN: Final = _pairs("terrain", TERRAINS)
# Dolphins, then boats.
CARRIER_TO_WATER: Final = _row("carrier's way to a swimmer", 2 * NEARNESS)
CARRIER_TO_SHORE: Final = _row("carrier's way to a pawn ashore", 2 * NEARNESS)
CARRIER_AT: Final = _row("carrier's way to safety", 2 * STEPS)
BOAT_HUNTED: Final = _row("serpent, then whale, near any boat", 2 * RANGES)
# The whole table.
PHASE: Final = _row("phase", COUNTING + 1)
FIGURE_COUNT: Final = _row("figures", FIGURES)
IN_HAND: Final = _row("tiles in hand", BACKS)
CROWDING: Final = _row("pawns on the board, squared", PAIR)
ACTIONS_LEFT: Final = _row("actions left", 1)
EXTRA_USED: Final = _row("extra actions", 1)
POWER_TO_COME: Final = _row("power of the hunts to come", 1)
BOATS_TO_PLACE: Final = _row("boats to place", 1)
FREE_MOVES: Final = _row("free moves of each follow-up", 5)
FLIP_CHAIN: Final = _row("face down near a flip", 8)
FLIP_AT: Final = _row("steps from safety of a flip", STEPS)
SINKING_AT: Final = _row("steps from safety of a sinking", STEPS)
SINKING_ON: Final = _pairs("pawns in a sinking, afloat beside it, ashore beside it", 3)

FEATURES: Final[i64] = sum(len(row) for row in ROWS.values())
