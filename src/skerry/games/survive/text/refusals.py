"""Why a move is not legal. The rules alone decide that it is not; here we only find the words."""

from skerry.core.language import _
from skerry.core.native.bits import has
from skerry.core.native.state import moves_of
from skerry.games.survive.rules import moves as verbs
from skerry.games.survive.rules import table as phases
from skerry.games.survive.rules.actions import is_free
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.moves import source_of, subject_of, target_of, verb_of
from skerry.games.survive.rules.pieces import BACK_NAMES, PAWN_NAMES, SERPENT, TERRAIN_NAMES
from skerry.games.survive.rules.sinking import terrain_due
from skerry.games.survive.rules.table import Table
from skerry.games.survive.text import names
from skerry.games.survive.text.action_refusals import refuse_action
from skerry.games.survive.text.names import the_hex, the_pawn
from skerry.games.survive.text.status import request


def refusal(table: Table, move: int) -> str:
    verb = verb_of(move)
    if table.phase == phases.ACTING and verbs.is_action(verb):
        return refuse_action(table, move)
    if verb in {verb_of(legal) for legal in moves_of(table).listed()} and (reason := _detail(table, move)):
        return reason
    if table.phase == phases.OFFERING_MOVES and is_free(table, move):
        return refuse_action(table, move)
    return _("that cannot be done now. {question}", question=request(table).rstrip("."))


def _detail(table: Table, move: int) -> str:
    """The move is of the kind that is asked for, but names the wrong thing."""
    verb, hex = verb_of(move), target_of(move)
    if verb == verbs.PLACE_BOAT:
        return _mooring(table, hex)
    if verb == verbs.SINK:
        return _sinking(table, hex)
    if verb == verbs.PLACE_SQUID:
        return _lair(table, hex)
    if verb == verbs.PICK:
        return _pick(table, subject_of(move))
    if verb == verbs.VALUE:
        return _value(table, subject_of(move), hex)
    if verb == verbs.BACK:
        tile, back = names.a_tile(TERRAIN_NAMES[table.subject]), names.back(BACK_NAMES[subject_of(move)])
        return _("no “{back}” is left to be found under {tile}", back=back, tile=tile)
    if verb == verbs.CREATURE:
        return _("a red die shows only a serpent, a shark or a whale")
    return _offer(table, move)


def _offer(table: Table, move: int) -> str:
    verb = verb_of(move)
    if verb == verbs.PLAY:
        return _("only the tile on offer can be played now")
    if verb in (verbs.BOARD, verbs.RESCUE):
        return _("only the dolphin's rider may get off now, and only where it is")
    if table.follow_hex not in (phases.ANYWHERE, source_of(move)):
        return _("these moves must go on from the hex that the last one reached")
    if verb == verbs.SAIL and table.crew(source_of(move)):
        return _("the die moves only an empty boat")
    return ""


def _mooring(table: Table, hex: int) -> str:
    if not table.is_sea(hex):
        return _("{hex} is a tile, not sea", hex=the_hex(NAMES[hex]))
    if table.has_boat(hex) or table.count(SERPENT, hex):
        return _("{hex} already has a boat or a serpent", hex=the_hex(NAMES[hex]))
    return _("a starting boat goes beside a tile")


def _sinking(table: Table, hex: int) -> str:
    if not table.is_tile(hex):
        return _("{hex} is sea, not a tile", hex=the_hex(NAMES[hex]))
    if table.terrain(hex) != terrain_due(table):
        tile = names.a_tile(TERRAIN_NAMES[terrain_due(table)])
        return _("beaches sink first, then forests, then mountains: now it must be {tile}", tile=tile)
    return _("tiles beside the sea sink before those inland")


def _lair(table: Table, hex: int) -> str:
    if not table.is_sea(hex):
        return _("{hex} is a tile, not sea", hex=the_hex(NAMES[hex]))
    if table.by_whirlpool(hex):
        return _("the squid cannot surface in a whirlpool's zone")
    if not table.beside_tile(hex):
        return _("the squid must surface beside a tile")
    return _("the squid must surface beside a tile that has a pawn")


def _pick(table: Table, pawn: int) -> str:
    name = the_pawn(PAWN_NAMES[pawn])
    if table.phase == phases.NAMING_VICTIM:
        return _("{pawn} is out of the squid's reach", pawn=name)
    if table.phase == phases.DRAWING_VICTIM:
        return _("{pawn} is not in the boat that the squid has reached", pawn=name)
    if table.phase == phases.NAMING_CREW:
        return _("{pawn} is not swimming by the new boat", pawn=name)
    if table.where[pawn] != table.focus:
        return _("{pawn} is not in the forest where the boat is being built", pawn=name)
    if has(table.builders, pawn):
        return _("{pawn} is already one of the builders", pawn=name)
    cost = table.settings.build_cost
    return _(
        "with {pawn}, the builders could not make exactly {cost} with a red among them", pawn=name, cost=cost
    )


def _value(table: Table, pawn: int, value: int) -> str:
    if pawn != table.subject:
        return _("the pawn being turned over is {pawn}", pawn=the_pawn(PAWN_NAMES[table.subject]))
    return _("every {value} of that colour is already face up", value=value)
