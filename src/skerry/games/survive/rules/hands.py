"""S10 and S19: what actions cost, and playing a tile from a hand."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.state import Move, Moves, SeatIndex
from skerry.games.survive.rules.board import HEXES
from skerry.games.survive.rules.hazards import settle
from skerry.games.survive.rules.moves import PLAY, encode, source_of, subject_of, target_of
from skerry.games.survive.rules.pieces import (
    BANISHABLE,
    BOAT,
    DOLPHIN,
    DOLPHIN_TILE,
    MOVE_TILES,
    TILE_MOVES,
    WIND_TILE,
    Back,
    Figure,
)
from skerry.games.survive.rules.table import ANYWHERE, RIDES, SAILS, Table

NO_HOLDER: Final = -1


def has_extra_action(table: Table) -> bool:
    return table.extra_used < table.settings.extra_actions


def has_action(table: Table) -> bool:
    """S10: a turn has 3 actions, then up to 6 extra ones."""
    return table.actions_used < table.settings.actions or has_extra_action(table)


def spend_action(table: Table) -> None:
    if table.actions_used < table.settings.actions:
        table.actions_used += 1
    else:
        _spend_extra_action(table)


def _spend_extra_action(table: Table) -> None:
    table.extra_used += 1
    table.emit("extra", table.extra_used)
    if table.power:  # S24: the number die is already rolled, and the power rises all the same.
        table.power += 1


def holder(table: Table, tile: Back) -> SeatIndex:
    """S19: your own copy goes first, else that of the next seat in turn order that has one."""
    seat = table.mover()
    for _ in range(table.players):
        if table.held(seat, tile):
            return seat
        seat = seat + 1 if seat + 1 < table.players else i64(0)
    return NO_HOLDER


def may_play(table: Table, tile: Back, figure: Figure) -> bool:
    """S19: the first tile of a turn is free, and each later one is an extra action."""
    affordable = not table.tile_played or has_extra_action(table)
    return affordable and table.total(figure) > 0 and holder(table, tile) != NO_HOLDER


def list_plays(table: Table, out: Moves) -> None:
    if may_play(table, DOLPHIN_TILE, DOLPHIN):
        out.add(encode(PLAY, DOLPHIN_TILE, 0, 0))
    if may_play(table, WIND_TILE, BOAT):
        out.add(encode(PLAY, WIND_TILE, 0, 0))
    for creature in range(i64(BANISHABLE)):
        if may_play(table, MOVE_TILES + creature, creature):
            _list_banishments(table, creature, out)


def _list_banishments(table: Table, creature: Figure, out: Moves) -> None:
    """S19: a figure goes to any sea hex with no pawn, boat, creature or dolphin."""
    source = table.next_with(creature, 0)
    items, first, count = out.room_for(HEXES), out.count, out.count
    for target in range(i64(HEXES)):  # Each is written, and then counted or not, which needs no branch.
        items[count] = encode(PLAY, MOVE_TILES + creature, source, target)
        count += i64(table.is_vacant_sea(target))
    out.count = count
    other = table.next_with(creature, source + 1)
    while other < HEXES:  # The same targets serve every other figure.
        out.add_again(first, count - first, encode(0, 0, other - source, 0))
        other = table.next_with(creature, other + 1)


def discard(table: Table, tile: Back) -> None:
    seat = holder(table, tile)
    table.emit("play", tile, seat, table.mover())
    table.add_held(seat, tile, -1)


def play_tile(table: Table, move: Move) -> None:
    tile = subject_of(move)
    if table.tile_played:
        _spend_extra_action(table)
    table.tile_played = True
    discard(table, tile)
    if tile == DOLPHIN_TILE:
        table.open_follow_up(RIDES, TILE_MOVES, ANYWHERE)
    elif tile == WIND_TILE:
        table.open_follow_up(SAILS, TILE_MOVES, ANYWHERE)
    else:
        table.emit("banish", tile - MOVE_TILES, source_of(move), target_of(move))
        table.shift(tile - MOVE_TILES, source_of(move), target_of(move))
        settle(table, target_of(move))
