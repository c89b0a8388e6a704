"""What the lab measures in a game of Survive: the points, the ending, and how and where pawns die."""

from typing import Any

from skerry.core.contracts.measures import Amount, Breakdown, Choice, MapHex, Measures, Places
from skerry.core.language import N_, _
from skerry.core.native.state import RawEvent
from skerry.games.survive.rules import board
from skerry.games.survive.rules.pieces import BY_TIME, BY_VOLCANO, CAUSE_NAMES, DEAD, SAVED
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
            Choice("ending", _("How games end"), {name: _(label) for name, label in _ENDINGS.items()}),
            Breakdown(
                "deaths", _("Pawns killed in a game"), {name: _(_CAUSES[name]) for name in CAUSE_NAMES}
            ),
            Places("places", _("Where pawns die"), spots, _("Deaths in 100 games. The island is outlined.")),
        ),
        heeds="death",
        read=_read,
    )


def _read(table: Table, deaths: list[RawEvent]) -> tuple[Any, ...]:
    hexes = [death[2] for death in deaths]
    causes = bytes([death[3] for death in deaths])
    ending = _ENDING_AFTER.get(causes[-1], "cleared") if causes else "cleared"
    toll = tuple(map(causes.count, range(len(CAUSE_NAMES))))
    return points(table, SAVED), points(table, DEAD), ending, toll, hexes
