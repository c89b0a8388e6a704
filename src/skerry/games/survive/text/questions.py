"""What is asked of whoever decides, and how the game came out."""

from skerry.core.language import N_, _, capitalised, ngettext
from skerry.games.survive.rules import table as phases
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.boats import BUILDERS_NEEDED, strength
from skerry.games.survive.rules.hands import has_extra_action
from skerry.games.survive.rules.pieces import DEAD, FIGURE_NAMES, PAWN_NAMES, SAVED, TERRAIN_NAMES
from skerry.games.survive.rules.sinking import terrain_due
from skerry.games.survive.rules.table import Table
from skerry.games.survive.rules.values import points
from skerry.games.survive.text import names
from skerry.games.survive.text.events import outcome

_PLAIN = {
    phases.NAMING_CREW: N_("The new boat has three seats: choose who boards."),
    phases.PLACING_SQUID: N_("The whale brings a squid: choose where it surfaces."),
    phases.NAMING_VICTIM: N_("The squid strikes: choose the pawn that it takes."),
    phases.OFFERING_DOLPHIN: N_("You may play the dolphin tile now, or keep it."),
    phases.ROLLING_POWER: N_("Roll the number die."),
    phases.TURNING_BACK: N_("Turn over the tile that sank."),
    phases.OVER: N_("The game is over."),
}


def question(table: Table) -> str:
    phase = table.phase
    if phase == phases.ACTING:
        return _actions_left(table)
    if phase == phases.OFFERING_MOVES:
        return _free_moves(table)
    if phase == phases.PLACING_BOATS:
        count = table.boats_to_place
        return ngettext("Place {n} boat beside the island.", "Place {n} boats beside the island.", count)
    if phase == phases.NAMING_BUILDERS:
        missing = BUILDERS_NEEDED - strength(table, table.builders)
        return _("Choose a builder: {points} to go.", points=names.points(missing))
    if phase == phases.OFFERING_REPEL:
        creature = names.the_figure(FIGURE_NAMES[table.subject], NAMES[table.focus])
        return capitalised(_("{creature} is about to strike. Repel it?", creature=creature))
    if phase in (phases.CHOOSING_TILE, phases.DRAWING_TILE):
        return _sinking(table)
    if phase in (phases.FLIPPING, phases.COUNTING):
        return _("Turn over {pawn}.", pawn=names.the_pawn(PAWN_NAMES[table.subject]))
    if phase == phases.ROLLING_CREATURE:
        return _("Roll a red die.") if table.dice_rolled else _("Roll the blue die.")
    return _(_PLAIN[phase])


def verdict(table: Table) -> str:
    return outcome(points(table, SAVED), points(table, DEAD))


def _actions_left(table: Table) -> str:
    left = table.settings.actions - table.actions_used
    if left:
        return ngettext("You have {n} action left.", "You have {n} actions left.", left)
    if has_extra_action(table):
        return _("End the turn, or take an extra action, which makes the island stronger.")
    return _("No action is left: make any free moves, then end the turn.")


def _free_moves(table: Table) -> str:
    hexes = names.hexes(table.free_moves)
    if table.follow_up == phases.SAILS:
        return _("You may sail an empty boat up to {hexes}.", hexes=hexes)
    if table.free_moves:
        return _("You may ride a dolphin up to {hexes}.", hexes=hexes)
    return _("The rider may get off the dolphin.")


def _sinking(table: Table) -> str:
    tile = names.a_tile(TERRAIN_NAMES[terrain_due(table)])
    fields = {"tile": tile, "number": table.sunk + 1, "power": table.power}
    if table.phase == phases.CHOOSING_TILE:
        return _("Choose {tile} to sink ({number} of {power}).", **fields)
    return _("Pick {tile} at random to sink ({number} of {power}).", **fields)
