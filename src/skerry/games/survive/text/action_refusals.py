"""Why an action, or a free move, is not legal."""

from skerry.core.language import _
from skerry.core.native.bits import has
from skerry.games.survive.rules import moves as verbs
from skerry.games.survive.rules.actions import is_free
from skerry.games.survive.rules.board import NAMES, adjacent, is_landing
from skerry.games.survive.rules.hands import NO_HOLDER, has_action, has_extra_action, holder
from skerry.games.survive.rules.moves import source_of, subject_of, target_of, verb_of
from skerry.games.survive.rules.pawns import has_sea_move, is_sea_move
from skerry.games.survive.rules.pieces import (
    BACK_NAMES,
    BLUES,
    BOAT,
    DEAD,
    DOLPHIN,
    DOLPHIN_TILE,
    FIGURE_NAMES,
    FOREST,
    GREENS,
    IN_BOAT,
    IN_WATER,
    MOST_BOATS,
    MOVE_TILES,
    ON_TILE,
    PAWN_NAMES,
    REDS,
    SAVED,
    WIND_TILE,
    is_repel_tile,
)
from skerry.games.survive.rules.table import DRAGS, Table
from skerry.games.survive.text import names
from skerry.games.survive.text.names import the_hex, the_pawn


def refuse_action(table: Table, move: int) -> str:
    verb, pawn = verb_of(move), subject_of(move)
    if verb == verbs.PLAY:
        return _play(table, move)
    if verb != verbs.DRAG and not has_action(table) and not is_free(table, move):
        return _("no action is left this turn, not even an extra one")
    if verb in (verbs.SAIL, verbs.RIDE):
        return _voyage(table, move)
    if verb == verbs.BUILD:
        return _build(table, target_of(move))
    if not has(table.on_board, pawn):
        return _off_the_board(table, pawn)
    if verb == verbs.FLIP:
        return _("{pawn} is already face up", pawn=the_pawn(PAWN_NAMES[pawn]))
    if verb == verbs.DRAG:
        return _drag(table, pawn)
    return _destination(table, move) or _way(table, move)


def _off_the_board(table: Table, pawn: int) -> str:
    name = the_pawn(PAWN_NAMES[pawn])
    if table.where[pawn] == SAVED:
        return _("{pawn} is already safe", pawn=name)
    if table.where[pawn] == DEAD:
        return _("{pawn} is dead", pawn=name)
    return _("{pawn} is not in this game", pawn=name)


def _destination(table: Table, move: int) -> str:
    """What is wrong with where the pawn would end up, if anything is."""
    verb, pawn, hex = verb_of(move), subject_of(move), target_of(move)
    if verb == verbs.RESCUE:
        if table.place_of(pawn) == ON_TILE or not is_landing(table.where[pawn]):
            return _("{pawn} is not in a landing hex, beside a safe island", pawn=the_pawn(PAWN_NAMES[pawn]))
    elif verb == verbs.WALK and not table.is_tile(hex):
        return _("{hex} is sea, not a tile", hex=the_hex(NAMES[hex]))
    elif verb == verbs.SWIM and not table.is_sea(hex):
        return _("{hex} is a tile, not sea", hex=the_hex(NAMES[hex]))
    elif verb == verbs.BOARD and not table.has_boat(hex):
        return _("{hex} has no boat", hex=the_hex(NAMES[hex]))
    elif verb == verbs.BOARD and not table.has_free_seat(hex):
        return _("{boat} is full", boat=names.the_figure("boat", NAMES[hex]))
    return ""


def _way(table: Table, move: int) -> str:
    """S12 and S13: why the pawn cannot get there."""
    verb, pawn, target = verb_of(move), subject_of(move), target_of(move)
    name, place, here = the_pawn(PAWN_NAMES[pawn]), table.place_of(pawn), table.where[pawn]
    if is_sea_move(place, verb) and not has_sea_move(table, pawn):
        return _noting_lost_power(table, pawn, BLUES, _("{pawn} has already swum this turn", pawn=name))
    if place == IN_BOAT and verb == verbs.WALK:
        return _("a pawn in a boat cannot go back to the island")
    if place == IN_BOAT and verb == verbs.SWIM:
        return _("a pawn in a boat can jump only into the water of its own hex")
    if place == IN_WATER and verb == verbs.WALK and not has(table.settings.specialists, pawn):
        if not table.settings.specialists:
            return _("in this game red has no power, so nobody can climb back onto the island")
        return _("only a red specialist can climb back onto the island")
    if place == IN_WATER and verb == verbs.BOARD:
        return _("a swimmer can board only the boat in its own hex")
    if target == here:
        return _("{pawn} is already there", pawn=name)
    if place == ON_TILE and has(table.settings.explorers, pawn):
        return _("{pawn} can cross one tile and no more, and never the sea", pawn=name)
    return _noting_lost_power(table, pawn, GREENS, _("{pawn} can move only to an adjacent hex", pawn=name))


def _noting_lost_power(table: Table, pawn: int, colour: int, reason: str) -> str:
    """S36: a player who counts on a colour's power is told that this game is without it."""
    if has(colour & ~table.settings.empowered, pawn):
        return _("{reason}: in this game its colour has no power", reason=reason)
    return reason


def _drag(table: Table, pawn: int) -> str:
    if table.follow_up != DRAGS:
        return _("the last move leaves nobody who can drag a pawn along")
    if not has(table.pawns_in(table.follow_hex, table.lead_place), pawn):
        return _("{pawn} is not in the place that the leader left", pawn=the_pawn(PAWN_NAMES[pawn]))
    return _("{boat} is full", boat=names.the_figure("boat", NAMES[target_of(table.lead)]))


def _voyage(table: Table, move: int) -> str:
    source, target, sailing = source_of(move), target_of(move), verb_of(move) == verbs.SAIL
    if sailing and not table.has_boat(source):
        return _("{hex} has no boat", hex=the_hex(NAMES[source]))
    if not sailing and not table.count(DOLPHIN, source):
        return _("{hex} has no dolphin", hex=the_hex(NAMES[source]))
    if not table.is_sea(target):
        return _("{hex} is a tile, not sea", hex=the_hex(NAMES[target]))
    if not adjacent(source, target):
        return _("boats and dolphins move to an adjacent hex, one at a time")
    if sailing:
        return _("{hex} can hold only one boat", hex=the_hex(NAMES[target]))
    return _("{pawn} is not swimming with that dolphin", pawn=the_pawn(PAWN_NAMES[subject_of(move)]))


def _build(table: Table, hex: int) -> str:
    if table.terrain(hex) != FOREST:
        return _("a boat can be built only in a forest")
    if table.total(BOAT) >= MOST_BOATS:
        return _("all twelve boats are on the board")
    if not table.crowds[hex] & REDS:
        return _("building a boat needs a red specialist")
    return _(
        "no pawns there add up to exactly {cost} with a red among them; a face-down pawn counts 1",
        cost=table.settings.build_cost,
    )


def _play(table: Table, move: int) -> str:
    tile = subject_of(move)
    if holder(table, tile) == NO_HOLDER:
        return _("nobody holds the tile “{tile}”", tile=names.back(BACK_NAMES[tile]))
    if is_repel_tile(tile):
        return _("a creature can be repelled only in the island's phase, as it strikes")
    if table.tile_played and not has_extra_action(table):
        return _("a second tile is an extra action, and none is left this turn")
    if tile == DOLPHIN_TILE:
        return _("there is no dolphin on the board")
    if tile == WIND_TILE:
        return _("there is no boat on the board")
    if not table.count(tile - MOVE_TILES, source_of(move)):
        creature = names.a_figure(FIGURE_NAMES[tile - MOVE_TILES])
        return _("{hex} does not have {creature}", hex=the_hex(NAMES[source_of(move)]), creature=creature)
    return _("a creature can be sent only to sea that has no pawn, boat, creature or dolphin")
