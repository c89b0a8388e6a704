"""Makes a table of a position from outside, checked for sense."""

from typing import NoReturn

from skerry.core.io.fields import Field, Json
from skerry.core.io.positions import refuse_mid_turn
from skerry.core.language import _
from skerry.games.survive.format.ids import FIGURE_KEYS, LANDS, PILES, WHEREABOUTS, read_hex, read_pawn_name
from skerry.games.survive.format.options import read_options, settings_of
from skerry.games.survive.format.validate import check_room_for_boats, check_settled
from skerry.games.survive.rules.board import NAMES
from skerry.games.survive.rules.deal import TILES_IN_THE_BOX, empty_table
from skerry.games.survive.rules.island import go_on
from skerry.games.survive.rules.pieces import (
    BACK_NAMES,
    BACKS_IN_THE_BOX,
    BEACH,
    BOAT,
    DOLPHIN_TILE,
    HIGHEST_VALUE,
    LAST_TURN,
    MOST_BOATS,
    PAWNS_OF_VALUE,
    TERRAIN_NAMES,
    colour_of,
)
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.rules.table import PLACING_BOATS
from skerry.games.survive.rules.values import unseen_values

MOST_OF_A_KIND = 40
"""Of a figure on the board, or of tiles in a hand."""

_PLACES = list(WHEREABOUTS)
_LEFT_OUT: Json = {
    "options": {},
    "turn": 1,
    "boats_to_place": 0,
    "tiles": {},
    "backs": {
        terrain: {back: counts[index] for back, counts in BACKS_IN_THE_BOX.items()}
        for index, terrain in enumerate(LANDS)
    },
    **{key: [] for key in (*FIGURE_KEYS, "whirlpools", "hands")},
}


def read_keys(field: Field) -> dict[str, Field]:
    refuse_mid_turn(field, _("a game cannot start in the middle of a turn"))
    given = field.fields(("game", "pawns"), _LEFT_OUT)
    given["game"].choice(["survive"])
    return given


def read_position(field: Field) -> Survive:
    given = read_keys(field)
    table = empty_table(settings_of(read_options(given["options"])))
    table.turn = given["turn"].whole(1, LAST_TURN)
    for key, terrain in given["tiles"].entries():
        table.lay_tile(read_hex(key), BEACH + terrain.choice(LANDS))
    _read_backs(table, given["backs"])
    _read_figures(table, given)
    for key, pawn in given["pawns"].entries():
        _place_pawn(table, read_pawn_name(key), pawn)
    for seat, hand in enumerate(given["hands"].items(table.players)):
        for tile in hand.items(MOST_OF_A_KIND):
            table.add_held(seat, DOLPHIN_TILE + tile.choice(BACK_NAMES[DOLPHIN_TILE:]), 1)
    check_settled(table, field)
    table.boats_to_place = given["boats_to_place"].whole(0, MOST_BOATS - table.total(BOAT))
    resume(table)
    check_room_for_boats(table, given["boats_to_place"])
    return table


def resume(table: Survive) -> None:
    """Work out what is due on a table that has just been laid out, between two turns."""
    if table.boats_to_place:
        table.phase = PLACING_BOATS
    else:
        go_on(table)


def put_pawn(table: Survive, pawn: int, where: int, aboard: bool, value: int | None) -> None:
    if where in PILES:
        table.where[pawn] = where
    else:
        table.put(pawn, where, aboard)
    if value:
        table.turn_up(pawn, value)


def _refuse_hex(field: Field, hex: int, reason: str) -> NoReturn:
    field.refuse(reason.format(hex=NAMES[hex]), NAMES[hex])


def _sea_hex(table: Survive, field: Field) -> int:
    hex = read_hex(field)
    if not table.is_sea(hex):
        _refuse_hex(field, hex, _("{hex} is a tile, not sea"))
    return hex


def _read_backs(table: Survive, field: Field) -> None:
    for name, counts in field.fields((), {name: {} for name in LANDS}).items():
        terrain = TERRAIN_NAMES.index(name)
        in_the_box = TILES_IN_THE_BOX[terrain]
        total = 0
        for back, count in counts.entries():
            table.add_unseen(terrain, back.choice(BACK_NAMES), count.whole(0, in_the_box))
            total += count.value
        if total > in_the_box:
            counts.refuse(_("there are {total} backs, but the box has {most}", total=total, most=in_the_box))
        if total < table.tiles_left[terrain]:
            tiles = table.tiles_left[terrain]
            counts.refuse(_("there are fewer backs ({total}) than tiles ({tiles})", total=total, tiles=tiles))


def _read_figures(table: Survive, given: dict[str, Field]) -> None:
    for key, figure in FIGURE_KEYS.items():
        for item in given[key].items(MOST_BOATS if figure == BOAT else MOST_OF_A_KIND):
            hex = _sea_hex(table, item)
            if figure == BOAT and table.has_boat(hex):
                _refuse_hex(item, hex, _("{hex} can hold only one boat"))
            table.add(figure, hex, 1)
    for item in given["whirlpools"].items(MOST_OF_A_KIND):
        hex = _sea_hex(table, item)
        if table.is_whirlpool(hex):
            _refuse_hex(item, hex, _("{hex} can hold only one whirlpool"))
        table.add_whirlpool(hex)


def read_pawn(field: Field) -> Json:
    given = field.fields(["at"], {"aboard": False, "value": None})
    return {
        "at": _PLACES[given["at"].choice(_PLACES, _("a hex of the board, saved or dead"))],
        "aboard": given["aboard"].flag(),
        "value": None if given["value"].value is None else given["value"].whole(1, HIGHEST_VALUE),
    }


def _place_pawn(table: Survive, pawn: int, field: Field) -> None:
    given = read_pawn(field)
    where, aboard, value = WHEREABOUTS[given["at"]], given["aboard"], given["value"]
    if aboard and (where in PILES or not table.has_boat(where)):
        field.member("aboard").refuse(_("there is no boat where this pawn is"))
    if aboard and not table.has_free_seat(where):
        field.member("aboard").refuse(_("the boat at {hex} has only three seats", hex=NAMES[where]))
    if value and not unseen_values(table, colour_of(pawn), value):
        most = PAWNS_OF_VALUE[value]
        field.member("value").refuse(_("a colour has only {most} of value {value}", most=most, value=value))
    put_pawn(table, pawn, where, aboard, value)
