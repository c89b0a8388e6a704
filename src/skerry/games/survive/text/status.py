"""Where a game stands, in words: what is due now, or how it came out."""

from skerry.core.language import N_, _, capitalised, ngettext, seat_name
from skerry.games.survive.rules import table as phases
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.boats import strength
from skerry.games.survive.rules.hands import has_extra_action
from skerry.games.survive.rules.pieces import DEAD, FIGURE_NAMES, PAWN_NAMES, SAVED, TERRAIN_NAMES
from skerry.games.survive.rules.sinking import terrain_due
from skerry.games.survive.rules.table import Table
from skerry.games.survive.rules.values import points
from skerry.games.survive.text import names
from skerry.games.survive.text.events import outcome

_QUESTIONS = {
    phases.PLACING_BOATS: N_("{name} places the starting boats."),
    phases.NAMING_BUILDERS: N_("{name} chooses who builds the boat."),
    phases.NAMING_CREW: N_("{name} chooses who boards the new boat."),
    phases.PLACING_SQUID: N_("The whale brings a squid, and {name} chooses where it surfaces."),
    phases.NAMING_VICTIM: N_("The squid strikes, and {name} chooses the pawn that it takes."),
    phases.DRAWING_VICTIM: N_("The squid strikes, and chance picks one of the crew."),
    phases.OFFERING_DOLPHIN: N_("{name} may play the dolphin tile now, or keep it."),
    phases.ROLLING_POWER: N_("The number die is rolled next."),
    phases.TURNING_BACK: N_("The tile that sank is turned over next."),
    phases.OVER: N_("The game is over."),
}
_REQUESTS = {
    phases.NAMING_CREW: N_("The new boat has three seats: choose who boards."),
    phases.PLACING_SQUID: N_("The whale brings a squid: choose where it surfaces."),
    phases.NAMING_VICTIM: N_("The squid strikes: choose the pawn that it takes."),
    phases.DRAWING_VICTIM: N_("The squid strikes: pick one of the crew at random."),
    phases.OFFERING_DOLPHIN: N_("You may play the dolphin tile now, or keep it."),
    phases.ROLLING_POWER: N_("Roll the number die."),
    phases.TURNING_BACK: N_("Turn over the tile that sank."),
    phases.OVER: N_("The game is over."),
}


def question(table: Table) -> str:
    """As anybody may hear it: a waiting player, a watcher or a replay."""
    phase, name = table.phase, seat_name(table.mover())
    if phase == phases.ACTING:
        return _acting(table, name)
    if phase == phases.OFFERING_MOVES:
        if table.follow_up == phases.SAILS:
            return _("{name} may sail an empty boat for free.", name=name)
        if table.free_moves:
            return _("{name} may ride a dolphin for free.", name=name)
        return _("The rider may get off the dolphin.")
    if phase == phases.OFFERING_REPEL:
        creature = capitalised(names.the_figure(FIGURE_NAMES[table.subject], NAMES[table.focus]))
        return _("{creature} is about to strike, and {name} may repel it.", creature=creature, name=name)
    if phase in (phases.CHOOSING_TILE, phases.DRAWING_TILE):
        return _sinking(table, name)
    if phase in (phases.FLIPPING, phases.COUNTING):
        return capitalised(_("{pawn} is turned over next.", pawn=names.the_pawn(PAWN_NAMES[table.subject])))
    if phase == phases.ROLLING_CREATURE:
        return _("A red die is rolled next.") if table.dice_rolled else _("The blue die is rolled next.")
    return _(_QUESTIONS[phase], name=name)


def _acting(table: Table, name: str) -> str:
    if left := table.settings.actions - table.actions_used:
        return ngettext("{name} has {n} action left.", "{name} has {n} actions left.", left, name=name)
    if has_extra_action(table):
        return _("{name} may take an extra action, or end the turn.", name=name)
    return _("{name} has no action left.", name=name)


def _sinking(table: Table, name: str) -> str:
    tile = names.a_tile(TERRAIN_NAMES[terrain_due(table)])
    fields = {"tile": tile, "number": table.sunk + 1, "power": table.power}
    if table.phase == phases.CHOOSING_TILE:
        return _("{name} chooses {tile} to sink ({number} of {power}).", name=name, **fields)
    return _("Chance picks {tile} to sink ({number} of {power}).", **fields)


def request(table: Table) -> str:
    """The question, said to the person who is to answer it."""
    phase = table.phase
    if phase == phases.ACTING:
        return _actions_left(table)
    if phase == phases.OFFERING_MOVES:
        return _free_moves(table)
    if phase == phases.PLACING_BOATS:
        count = table.boats_to_place
        return ngettext("Place {n} boat beside the island.", "Place {n} boats beside the island.", count)
    if phase == phases.NAMING_BUILDERS:
        missing = table.settings.build_cost - strength(table, table.builders)
        return _("Choose a builder: {points} to go.", points=names.points(missing))
    if phase == phases.OFFERING_REPEL:
        creature = names.the_figure(FIGURE_NAMES[table.subject], NAMES[table.focus])
        return capitalised(_("{creature} is about to strike. Repel it?", creature=creature))
    if phase in (phases.CHOOSING_TILE, phases.DRAWING_TILE):
        return _request_sinking(table)
    if phase in (phases.FLIPPING, phases.COUNTING):
        return _("Turn over {pawn}.", pawn=names.the_pawn(PAWN_NAMES[table.subject]))
    if phase == phases.ROLLING_CREATURE:
        return _("Roll a red die.") if table.dice_rolled else _("Roll the blue die.")
    return _(_REQUESTS[phase])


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


def _request_sinking(table: Table) -> str:
    tile = names.a_tile(TERRAIN_NAMES[terrain_due(table)])
    fields = {"tile": tile, "number": table.sunk + 1, "power": table.power}
    if table.phase == phases.CHOOSING_TILE:
        return _("Choose {tile} to sink ({number} of {power}).", **fields)
    return _("Pick {tile} at random to sink ({number} of {power}).", **fields)
