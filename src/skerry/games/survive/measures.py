"""What the lab measures in a game of Survive: the points, the ending, and how and where pawns die."""

from typing import Any

from skerry.core.contracts.measures import Actions, Amount, Breakdown, Choice, MapHex, Measures, Places
from skerry.core.language import N_, _
from skerry.core.native.state import RawEvent
from skerry.games.survive.format.notation import GRAMMAR
from skerry.games.survive.rules import board
from skerry.games.survive.rules.moves import verb_of
from skerry.games.survive.rules.pieces import BY_TIME, BY_VOLCANO, CAUSE_NAMES, DEAD, PAWNS, SAVED, colour_of
from skerry.games.survive.rules.table import Table
from skerry.games.survive.rules.values import points

_CAUSES = {
    "serpent": N_("Sea serpents"),
    "shark": N_("Sharks"),
    "whale": N_("Whales"),
    "squid": N_("Squids"),
    "whirlpool": N_("Whirlpools"),
    "volcano": N_("The volcano"),
    "building": N_("Building a boat"),
    "time": N_("The last turn"),
}
_ENDINGS = {
    "cleared": N_("No pawn is left on the board"),
    "volcano": N_("The volcano erupts"),
    "time": N_("Turn 100 ends"),
}
_COLOURS = {
    "blue": N_("Blue sailors"),
    "green": N_("Green explorers"),
    "red": N_("Red specialists"),
    "yellow": N_("Yellow porters"),
}
_ACTIONS = {
    "walk": N_("Walking"),
    "board": N_("Boarding a boat"),
    "swim": N_("Swimming"),
    "rescue": N_("Rescuing a pawn"),
    "drag": N_("Bringing a pawn along"),
    "sail": N_("Sailing"),
    "ride": N_("Moving a dolphin"),
    "flip": N_("Turning a pawn over"),
    "build": N_("Building a boat"),
    "play": N_("Playing a tile"),
}
_ENDING_AFTER = {BY_VOLCANO: "volcano", BY_TIME: "time"}
_ROW_HEIGHT = 3**0.5 / 2


def measures(table: Table) -> Measures:
    spots = [
        MapHex(board.NAMES[hex], x / 2, row * _ROW_HEIGHT, hex in board.ISLAND)
        for hex, (x, row) in enumerate(board.COORDINATES)
    ]
    return Measures(
        rivals=False,
        measures=(
            Amount("saved", _("Points saved")),
            Amount("dead", _("Points lost")),
            Breakdown(
                "saved_by_colour",
                _("Points saved, by colour"),
                {name: _(label) for name, label in _COLOURS.items()},
            ),
            Choice("ending", _("How games end"), {name: _(label) for name, label in _ENDINGS.items()}),
            Breakdown(
                "deaths", _("Pawns killed in a game"), {name: _(_CAUSES[name]) for name in CAUSE_NAMES}
            ),
            Places("places", _("Where pawns die"), spots, _("Deaths in 100 games. The island is outlined.")),
        ),
        actions=Actions(
            {word: _(label) for word, label in _ACTIONS.items()}, lambda move: GRAMMAR[verb_of(move)].verb
        ),
        heeds="death",
        read=_read,
    )


def _read(table: Table, deaths: list[RawEvent]) -> tuple[Any, ...]:
    hexes = [death[2] for death in deaths]
    causes = bytes([death[3] for death in deaths])
    ending = _ENDING_AFTER.get(causes[-1], "cleared") if causes else "cleared"
    toll = tuple(map(causes.count, range(len(CAUSE_NAMES))))
    saved, by_colour = points(table, SAVED), [0] * len(_COLOURS)
    for pawn in range(PAWNS if saved else 0):  # Random games seldom save any, and must stay quick.
        if table.where[pawn] == SAVED:
            by_colour[colour_of(pawn)] += table.values[pawn]
    return saved, points(table, DEAD), by_colour, ending, toll, hexes
