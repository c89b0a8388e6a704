"""The value network's inputs. Each is a small whole number, and 0 adds nothing.

Some describe an occupied hex, which is one with a pawn, a dolphin or a boat, and the rest the whole table.
None tells a table from its mirror images, so what is learnt in one corner serves all four. A colour counts
only while it has its power. The stored weights go by position, so any change here needs new ones.
"""

from typing import Final

from mypy_extensions import i64

from skerry.core.vec import vec
from skerry.games.survive.rules.pieces import BACK_NAMES, DOLPHIN_TILE, FIGURE_NAMES

# The kinds of occupied hex. Each has weights of its own for every input.
ASHORE: Final = 0
SWIMMING: Final = 1
SAILING: Final = 2
UNMANNED: Final = 3
KINDS: Final = 4

HEX_INPUTS: Final[dict[str, int]] = {}
TABLE_INPUTS: Final[dict[str, int]] = {}
"""How many values each input has. Greater ones count as the last."""


def _hex(name: str, values: int) -> i64:
    HEX_INPUTS[name] = values
    return len(HEX_INPUTS) - 1


def _table(name: str, values: int) -> i64:
    TABLE_INPUTS[name] = values
    return len(TABLE_INPUTS) - 1


def _table_each(things: list[str], name: str, values: int) -> i64:
    """The first of a run of inputs."""
    return min([_table(f"{thing} {name}", values) for thing in things])


def _first_rows(inputs: dict[str, int], kinds: int) -> vec[i64]:
    """Row 0 is for every 0. Then each input has a row for each further value and kind."""
    firsts = [1]
    for values in inputs.values():
        firsts.append(firsts[-1] + (values - 1) * kinds)
    return vec[i64](firsts)


# A hex: what is there.
KIND: Final = _hex("kind", 2)
POINTS: Final = _hex("points", 41)
PAWNS: Final = _hex("pawns", 13)
SAILORS: Final = _hex("sailors", 6)
EXPLORERS: Final = _hex("explorers", 4)
SPECIALISTS: Final = _hex("specialists", 4)
PORTERS: Final = _hex("porters", 4)
FACE_DOWN: Final = _hex("face down", 8)
ONES: Final = _hex("ones", 5)
BEST: Final = _hex("best pawn", 13)
SECOND: Final = _hex("second pawn", 13)
THIRD: Final = _hex("third pawn", 13)
BEST_SAILOR: Final = _hex("best sailor", 13)
BEST_EXPLORER: Final = _hex("best explorer", 13)
BEST_SPECIALIST: Final = _hex("best specialist", 13)
BEST_PORTER: Final = _hex("best porter", 13)
BEST_PASSENGER: Final = _hex("best that is no sailor", 13)
TIRED: Final = _hex("pawns with no sea move left", 4)
OVERBOARD: Final = _hex("swimmers beside a boat", 4)
CARRIERS: Final = _hex("dolphins, and 3 for a boat", 6)
# Where it is.
HEX_CLASS: Final = _hex("hex, up to symmetry", 41)
ON_FOOT: Final = _hex("steps from safety", 9)
BY_BOAT: Final = _hex("sails from safety", 9)
GROUND: Final = _hex("terrain, and 4 by a whirlpool", 8)
COAST: Final = _hex("sea hexes beside", 7)
GROUND_AHEAD: Final = _hex("firmest terrain ahead", 4)
WAYS_AHEAD: Final = _hex("safe ways ahead", 4)
LANDING_GUARD: Final = _hex("serpent near the landing", 6)
SERPENT_NEAR: Final = _hex("serpent near", 6)
SHARK_NEAR: Final = _hex("shark near", 6)
WHALE_NEAR: Final = _hex("whale near", 6)
SQUID_NEAR: Final = _hex("squid near", 6)
# What is around it.
POINTS_BEHIND: Final = _hex("points behind", 13)
POINTS_LEVEL: Final = _hex("points level", 13)
POINTS_AHEAD: Final = _hex("points ahead", 13)
POINTS_BEYOND: Final = _hex("points two away", 13)
POINTS_AFLOAT: Final = _hex("points afloat beside", 13)
HELP_BEHIND: Final = _hex("colours behind", 8)
HELP_LEVEL: Final = _hex("colours level", 8)
HELP_AHEAD: Final = _hex("colours ahead", 8)
HELP_BEYOND: Final = _hex("colours two away", 8)
UNKNOWN_BESIDE: Final = _hex("face down beside", 7)
DOLPHIN_NEAR: Final = _hex("dolphin near", 19)
BOAT_NEAR: Final = _hex("free seat near", 19)
RICHEST_NEAR: Final = _hex("richest hex near", 19)
SWIMMER_NEAR: Final = _hex("swimmer near a carrier", 7)
SHORE_NEAR: Final = _hex("pawn ashore near a carrier", 7)
FIRST_PREY: Final = _hex("first prey of a serpent, and of a shark or whale", 16)
RESPITE: Final = _hex("tiles that can sink first", 12)
FOCUS_NEAR: Final = _hex("flip, sinking or free move near", 4)
# What only a house rule puts there.
PLAIN_PAWNS: Final = _hex("pawns with no power", 6)
BEST_PLAIN: Final = _hex("best with no power", 13)

# The table: the turn.
BIAS: Final = _table("bias", 2)
TIME: Final = _table("tiles left", 41)
PHASE: Final = _table("phase", 17)
ACTIONS_LEFT: Final = _table("actions left", 10)
EXTRA_USED: Final = _table("extra actions used", 13)
EXTRA_SPENT: Final = _table("no extra action left", 2)
POWER: Final = _table("power of the hunts to come", 10)
TO_SINK: Final = _table("sinkings to come", 7)
DICE_LEFT: Final = _table("dice to come", 4)
FREE_RIDES: Final = _table("free rides", 5)
FREE_SAILS: Final = _table("free sails", 5)
FREE_FLIP: Final = _table("free flip", 2)
TILE_PLAYED: Final = _table("tile played", 2)
FLIPPED: Final = _table("colour being flipped", 5)
CHAIN: Final = _table("face down near a flip", 9)
FOCUS_HEX: Final = _table("hex of a flip or sinking", 41)
BOATS_TO_PLACE: Final = _table("boats to place", 9)
LATENESS: Final = _table("turns past 80, quartered", 6)
# What is left.
BEACHES: Final = _table("beaches", 17)
FORESTS: Final = _table("forests", 17)
MOUNTAINS: Final = _table("mountains", 9)
ON_BOARD: Final = _table("pawns on the board", 41)
AT_STAKE: Final = _table("points on the board, quartered", 29)
UNKNOWN: Final = _table("face down on the board", 41)
ALL_SAILORS: Final = _table("sailors on the board", 11)
ALL_PORTERS: Final = _table("porters on the board", 11)
IN_HAND: Final = _table_each(BACK_NAMES[DOLPHIN_TILE:], "in hand", 4)
FIGURE_COUNT: Final = _table_each(FIGURE_NAMES, "on the board", 7)
UNSEEN: Final = _table_each(BACK_NAMES[: DOLPHIN_TILE + 2], "backs before the mountains", 6)
# The options. Each is 0 by default, so one that training never met changes nothing.
RANDOM_SINKING: Final = _table("random sinking", 2)
ALL_HUNT: Final = _table("all hunt", 2)
FEWER_ACTIONS: Final = _table("fewer actions", 3)
MORE_ACTIONS: Final = _table("more actions", 7)
FEWER_EXTRA: Final = _table("fewer extra actions", 7)
MORE_EXTRA: Final = _table("more extra actions", 7)
FLIPS_BY_TILE: Final = _table("flips chain by tile", 2)
BLIND_SQUID: Final = _table("the squid is blind", 2)
POWERLESS: Final = _table_each(["blue", "green", "red", "yellow"], "has no power", 2)
CHEAPER_BUILDING: Final = _table("cheaper building", 5)
DEARER_BUILDING: Final = _table("dearer building", 7)

HEX_SLOTS: Final[i64] = len(HEX_INPUTS)
TABLE_SLOTS: Final[i64] = len(TABLE_INPUTS)
_HEX_FIRSTS: Final = _first_rows(HEX_INPUTS, KINDS)
_TABLE_FIRSTS: Final = _first_rows(TABLE_INPUTS, 1)


def hex_row(slot: i64, kind: i64, value: i64) -> i64:
    if value <= 0:
        return 0
    following = slot + 1
    return min(_HEX_FIRSTS[slot] + (value - 1) * KINDS, _HEX_FIRSTS[following] - KINDS) + kind


def table_row(slot: i64, value: i64) -> i64:
    if value <= 0:
        return 0
    following = slot + 1
    return min(_TABLE_FIRSTS[slot] + value - 1, _TABLE_FIRSTS[following] - 1)
