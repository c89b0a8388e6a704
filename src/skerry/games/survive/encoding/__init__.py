"""Survive for learning agents. docs/environments.md describes it."""

from skerry.core.contracts.spaces import Part, Spaces
from skerry.games.survive.encoding.observation import SurviveEncoding
from skerry.games.survive.rules import pieces
from skerry.games.survive.rules.board import HEXES, NAMES
from skerry.games.survive.rules.pieces import BACK_NAMES, BACKS, DOLPHIN_TILE, LAST_TURN, PAWN_NAMES, PAWNS

_VERBS = "end walk board swim rescue drag sail ride flip build pick play boat sink squid"
_PHASES = (
    "placing_boats acting naming_builders naming_crew choosing_tile placing_squid naming_victim "
    "offering_dolphin offering_moves offering_repel"
)


def _flags(names: str) -> dict[str, int]:
    return dict.fromkeys(names.split(), 1)


_HEX = (
    _flags("beach forest mountain whirlpool zone")
    | {"serpents": 9, "sharks": 6, "whales": 5, "squids": 5, "dolphins": 4, "boat": 1}
    | {"yet_to_hunt": 9, "pawns": PAWNS, "crew": 3}
    | _flags("focus free_from drag_to")
)
_PAWN = (
    {"column": 22, "row": 12}
    | _flags("on_tile in_boat in_water saved dead")
    | {"value": 6}
    | _flags("has_swum builder rider")
)
_BACK = {"beaches": 3, "forests": 3, "mountains": 4, "held": 4}
_TURN = (
    {"number": LAST_TURN, "mine": 1, "boats_to_place": 8}
    | _flags(_PHASES)
    | _flags("free_drags free_rides free_sails free_flips")
    | {"free_moves": PAWNS, "actions_left": 9, "extra_used": 12, "tile_played": 1}
    | {"power": 15, "sunk": 15, "dice_rolled": 3}
)

SPACES = Spaces(
    words=(*_VERBS.split(), *BACK_NAMES[DOLPHIN_TILE:], *PAWN_NAMES, "nobody", *NAMES),
    longest_move=4,
    parts=(
        Part("hexes", HEXES, _HEX),
        Part("pawns", PAWNS, _PAWN),
        Part("backs", BACKS, _BACK),
        Part("turn", 1, _TURN),
    ),
    encoding=SurviveEncoding,
    returns=lambda options: (0, pieces.ALL_POINTS),
)
