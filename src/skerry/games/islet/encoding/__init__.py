"""Islet for learning agents. docs/environments.md describes it."""

from skerry.core.contracts.spaces import Part, Spaces
from skerry.games.islet.encoding.observation import CONDITIONS, SEATS, IsletEncoding
from skerry.games.islet.encoding.slots import SLOTS
from skerry.games.islet.format.ids import CARDS, PHASES, TILES, write_condition
from skerry.games.islet.rules.pieces import CARDS_IN_A_DECK, TILES_IN_THE_BOX, TILES_OF_A_KIND

_VERBS = "end place paid discard walk lay secure release start toll bag jump meet"
_MOST_EGGS = 20
_FARTHEST = TILES_IN_THE_BOX + 2


def _of_each_card(name: str, most: int) -> dict[str, int]:
    return {f"{name}_{card}": most for card in CARDS}


_CELL = (
    {"used": 1, "night": 1, "x": _FARTHEST, "y": _FARTHEST, "points_up": 1}
    | dict.fromkeys(CARDS, 1)
    | {"height": TILES_IN_THE_BOX, "egg": SEATS, "bird": SEATS, "last_placed": 1}
)
_SEAT = (
    {"used": 1, "to_move": 1, "at_sea": 1, "crossing": 1, "reserve": 8, "free_eggs": _MOST_EGGS}
    | _of_each_card("cards", CARDS_IN_A_DECK)
    | _of_each_card("secured", 2)
    | _of_each_card("tipped", 2)
)
_TURN = (
    dict.fromkeys(PHASES[:-1], 1)
    | {"seat": SEATS - 1, "bag": TILES_IN_THE_BOX, "idle": 10 * SEATS, "busy": 1}
    | {"turns_left": 2 * SEATS}
)

SPACES = Spaces(
    words=(
        *_VERBS.split(),
        *CARDS,
        *TILES,
        *map(write_condition, range(CONDITIONS)),
        *(f"slot{slot}" for slot in range(SLOTS)),
    ),
    longest_move=14,
    optional_numbers=("tier",),
    parts=(
        Part("cells", SLOTS, _CELL),
        Part("seats", SEATS, _SEAT),
        Part("tiles", len(TILES), {"reserve": 8, "unseen": TILES_OF_A_KIND}),
        Part("conditions", CONDITIONS, {"day": 1, "night": 1, "deck": 1}),
        Part("turn", 1, _TURN),
    ),
    encoding=IsletEncoding,
    returns=lambda options: (-1, 1) if options["players"] > 1 else (0, _MOST_EGGS + TILES_IN_THE_BOX),
)
