"""The `pending` part of a position: how far the turn has come. Its shape is private."""

from skerry.core.io.fields import Json
from skerry.games.survive.rules.table import WAITING, Table

PHASE_NAMES = (
    "placing boats",
    "acting",
    "naming builders",
    "naming crew",
    "choosing tile",
    "placing squid",
    "naming victim",
    "offering dolphin",
    "offering moves",
    "offering repel",
    "flipping",
    "rolling power",
    "drawing tile",
    "turning back",
    "rolling creature",
)
_NUMBERS = (
    "actions_used",
    "extra_used",
    "tile_played",
    "have_swum",
    "power",
    "sunk",
    "dice_rolled",
    "focus",
    "subject",
    "builders",
    "follow_up",
    "free_moves",
    "follow_hex",
    "rider",
    "lead",
    "lead_place",
)


def write_pending(table: Table) -> Json:
    numbers = {name: getattr(table, name) for name in _NUMBERS}
    return {"phase": PHASE_NAMES[table.phase], **numbers, "waiting": table.hexes_of(WAITING)}


def restore_pending(table: Table, pending: Json) -> None:
    """Only for what `write_pending` wrote: nothing is checked."""
    table.phase = PHASE_NAMES.index(pending["phase"])
    for name in _NUMBERS:
        setattr(table, name, pending[name])
    for hex in pending["waiting"]:
        table.add(WAITING, hex, 1)
