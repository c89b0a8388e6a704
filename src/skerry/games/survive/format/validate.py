"""Refuses a position whose fields, each well formed, could not be on one table together."""

from skerry.core.io.fields import Field
from skerry.core.language import _
from skerry.core.native.state import moves_of
from skerry.games.survive.rules.board import HEXES, NAMES
from skerry.games.survive.rules.hazards import settle
from skerry.games.survive.rules.state import Survive


def check_settled(table: Survive, field: Field) -> None:
    """In a valid position, settling (S8) would change nothing."""
    trial = table.copy()
    for hex in range(HEXES):
        settle(trial, hex)
        if (trial.census, trial.on_board) != (table.census, table.on_board):
            if table.by_whirlpool(hex):
                field.refuse(_("nothing can be at {hex}, which is in a whirlpool's zone", hex=NAMES[hex]))
            field.refuse(_("the creature at {hex} would already have struck what is there", hex=NAMES[hex]))


def check_room_for_boats(table: Survive, field: Field) -> None:
    if table.boats_to_place and (not table.on_board or moves_of(table).count < table.boats_to_place):
        field.refuse(_("there is no room for so many boats, or no pawn left to use them"))
