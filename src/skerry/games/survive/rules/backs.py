"""S24: what the back of a sunk tile does. Each step returns what is due next: see `island`."""

from mypy_extensions import i64

from skerry.games.survive.rules.board import SIDES, Hex, neighbour
from skerry.games.survive.rules.boats import launch
from skerry.games.survive.rules.creatures import arrive
from skerry.games.survive.rules.hands import may_play
from skerry.games.survive.rules.hazards import kill, settle
from skerry.games.survive.rules.pieces import (
    BOAT,
    BOAT_BACK,
    BY_VOLCANO,
    DOLPHIN,
    DOLPHIN_TILE,
    MOST_BOATS,
    SHARK,
    SHARK_BACK,
    SQUID,
    VOLCANO_BACK,
    WHALE,
    WHALE_BACK,
    Back,
    goes_to_hand,
)
from skerry.games.survive.rules.sinking import has_lair
from skerry.games.survive.rules.table import (
    GO_ON,
    NAMING_CREW,
    OFFERING_DOLPHIN,
    PLACING_SQUID,
    Phase,
    Table,
)


def turn_back(table: Table, back: Back) -> Phase:
    """S24: a figure or a whirlpool appears where the tile was, the volcano erupts, or the tile is kept."""
    hex = table.focus
    table.emit("back", back, hex, table.mover())
    table.add_unseen(table.subject, back, -1)
    if goes_to_hand(back):
        return _take_tile(table, back, hex)
    if back == SHARK_BACK:
        table.add(SHARK, hex, 1)
        return arrive(table, SHARK, hex)
    if back == WHALE_BACK:
        return _surface_whale(table, hex)
    if back == BOAT_BACK:
        if table.total(BOAT) < MOST_BOATS:
            return launch_boat(table, hex)
        table.emit("no-boat")
    elif back == VOLCANO_BACK and table.settings.volcano_ends:
        kill(table, table.on_board, BY_VOLCANO)
    else:
        _open_whirlpool(table, hex)
    return GO_ON


def _surface_whale(table: Table, hex: Hex) -> Phase:
    """S24: a whale brings a squid, even if it is lost itself."""
    table.add(WHALE, hex, 1)
    settle(table, hex)
    if has_lair(table):
        return PLACING_SQUID
    table.emit("no-squid")
    return GO_ON


def place_squid(table: Table, hex: Hex) -> None:
    """S24: it strikes only when rolled."""
    table.emit("squid", hex)
    table.add(SQUID, hex, 1)


def launch_boat(table: Table, hex: Hex) -> Phase:
    """S25: of more than three swimmers, the player names the three that board."""
    if not launch(table, hex):
        return GO_ON
    table.focus = hex
    return NAMING_CREW


def _open_whirlpool(table: Table, hex: Hex) -> None:
    table.emit("whirlpool", hex)
    table.add_whirlpool(hex)
    settle(table, hex)
    for side in range(i64(SIDES)):
        settle(table, neighbour(hex, side))


def _take_tile(table: Table, tile: Back, hex: Hex) -> Phase:
    """S24: a dolphin's tile also brings a dolphin, and may be played at once."""
    table.add_held(table.mover(), tile, 1)
    if tile == DOLPHIN_TILE:
        table.add(DOLPHIN, hex, 1)
        settle(table, hex)
        if may_play(table, DOLPHIN_TILE, DOLPHIN):
            return OFFERING_DOLPHIN
    return GO_ON
