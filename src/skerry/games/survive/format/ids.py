"""What positions and moves call the engine's numbers. These are never translated: see `names`."""

from typing import Literal

from skerry.core.io.fields import Field
from skerry.core.language import _
from skerry.games.survive.rules import pieces
from skerry.games.survive.rules.board import NAMES, NUMBERS
from skerry.games.survive.rules.pieces import BEACH, DEAD, PAWN_NAMES, SAVED, TERRAIN_NAMES

FigureKey = Literal["boats", "serpents", "sharks", "whales", "squids", "dolphins"]

FIGURE_KEYS: dict[FigureKey, int] = {
    "boats": pieces.BOAT,
    "serpents": pieces.SERPENT,
    "sharks": pieces.SHARK,
    "whales": pieces.WHALE,
    "squids": pieces.SQUID,
    "dolphins": pieces.DOLPHIN,
}
PILES = {SAVED: "saved", DEAD: "dead"}
WHEREABOUTS = NUMBERS | {name: pile for pile, name in PILES.items()}
PAWN_NUMBERS = {name: pawn for pawn, name in enumerate(PAWN_NAMES)}
LANDS = TERRAIN_NAMES[BEACH:]
NUMBER_FACES = ["D", "1", "2", "3"]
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
    "drawing victim",
)


def whereabouts(where: int) -> str:
    """A hex's name, `saved` or `dead`."""
    return PILES.get(where) or NAMES[where]


def read_hex(field: Field) -> int:
    return field.choice(NAMES, _("a hex of the board, such as G6"))


def read_pawn_name(field: Field) -> int:
    return field.choice(PAWN_NAMES, _("a pawn, such as b0 or y9"))
