"""A table as data: the whole position, what one seat may know of it, and the result."""

from collections.abc import Collection
from typing import cast

from skerry.core.io.fields import Json
from skerry.core.native.bits import listed
from skerry.games.islet.format import ids
from skerry.games.islet.format.options import write_options
from skerry.games.islet.format.view import Position, SeatView, StackView, View
from skerry.games.islet.rules.grid import NO_EGG, Grid
from skerry.games.islet.rules.scoring import egg_heights
from skerry.games.islet.rules.solo import tier_for
from skerry.games.islet.rules.table import NEVER, OVER, Seat, Table


def write_position(table: Table) -> Position:
    return _write_table(table, shown=range(table.players))


def write_view(table: Table, seat: int | None) -> View:
    """I4: everything is public but which tiles are in the reserves and the bag."""
    view = cast(View, _write_table(table, shown=() if seat is None else (seat,)))
    view["seat"] = seat
    if table.phase == OVER and not table.winners():
        view["lost"] = True
    return view


def write_result(table: Table) -> Json:
    winners = listed(table.winners())
    result: Json = {
        "winners": winners,
        "heights": [egg_heights(table, seat) for seat in range(table.players)],
    }
    if table.settings.solo:
        result |= {"bag": table.bag_size(), "tier": tier_for(table.bag_size()) if winners else None}
    return result


def _write_table(table: Table, shown: Collection[int]) -> Position:
    """The reserves of seats that are not `shown` are unknown tiles, still counted in the bag."""
    seats = list(enumerate(table.seats))
    unseen = table.bag + sum(seat.reserve for number, seat in seats if number not in shown)
    position: Position = {
        "game": "islet",
        "options": write_options(table.settings),
        "turn": table.turn,
        "last_turn": _write_turn(table.last_turn),
        "idle": table.idle,
        "tiles": _write_stacks(table.grid),
        "seats": [_write_seat(table, seat, number in shown) for number, seat in seats],
        "bag": dict(sorted(ids.write_counts(unseen, ids.TILES).items())),
    }
    if table.settings.solo:
        position["boxed"] = table.boxed
        position["conditions"] = {
            "day": ids.write_conditions(table.day_cards),
            "night": ids.write_conditions(table.night_cards),
            "deck": ids.write_conditions(table.condition_deck),
        }
    if not table.at_turn_start():
        position["pending"] = {
            "phase": ids.PHASES[table.phase],
            "last_placed": ids.write_cell(table, table.last_placed),
            "tipped": ids.write_counts(table.seat.tipped, ids.CARDS),
            "busy": table.busy,
            "last_turn": _write_turn(table.ending),
        }
    return position


def _write_turn(turn: int) -> int | None:
    return None if turn == NEVER else turn


def _write_stacks(grid: Grid) -> dict[str, StackView]:
    """Islet by islet and row by row, whatever order they were placed in."""
    return {
        ids.write_spot(grid.spot(cell)): {
            "tile": ids.TILES[grid.tile(cell)],
            "height": grid.height(cell),
            "egg": None if grid.egg(cell) == NO_EGG else grid.egg(cell),
        }
        for cell in sorted(range(grid.size()), key=grid.spot)
        if not grid.is_sea(cell)
    }


def _write_seat(table: Table, seat: Seat, shown: bool) -> SeatView:
    known = ids.write_tiles(seat.reserve) if shown else []
    return {
        "bird": ids.write_cell(table, seat.bird),
        "reserve": [ids.UNKNOWN] * (seat.reserve_size() - len(known)) + known,
        "cards": ids.write_counts(seat.cards, ids.CARDS),
        "secured": ids.write_counts(seat.secured, ids.CARDS),
        "free_eggs": seat.free_eggs,
    }
