"""S8 and S9: what the sea does to whatever is in a hex."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.bits import bit, lowest, rest
from skerry.games.survive.rules.board import Hex
from skerry.games.survive.rules.pieces import (
    ANIMALS,
    BOAT,
    BY_WHIRLPOOL,
    DEAD,
    DOLPHIN,
    FACE_DOWN,
    SERPENT,
    SHARK,
    WHALE,
    Figure,
    Pawn,
    PawnSet,
)
from skerry.games.survive.rules.table import Table

_FACE_DOWN_TENTHS: Final = 28


def settle(table: Table, hex: Hex) -> None:
    """S8: whirlpools strike first, then serpents and whales at the boat, then the hunters of swimmers."""
    if not table.is_sea(hex):
        return
    if table.by_whirlpool(hex):
        _swallow(table, hex)
    elif table.has_creature(hex):
        serpent = table.count(SERPENT, hex) > 0
        if serpent and table.has_boat(hex):
            crew = table.crew(hex)
            _wreck(table, hex, SERPENT)
            kill(table, crew, SERPENT)
        if table.count(WHALE, hex) and table.has_boat(hex):
            _wreck(table, hex, WHALE)
        if serpent or table.count(SHARK, hex):
            _attack_swimmers(table, hex, SERPENT if serpent else SHARK)


def shielded(table: Table, hex: Hex) -> PawnSet:
    """S9: each dolphin shields one swimmer, the most valuable first, then by id order."""
    exposed = table.swimmers(hex)
    dolphins = table.count(DOLPHIN, hex)
    while exposed and dolphins:
        exposed &= ~bit(_most_valuable(table, exposed))
        dolphins -= 1
    return table.swimmers(hex) & ~exposed


def worth_in_tenths(table: Table, pawn: Pawn) -> i64:
    """S9: a face-down pawn counts 2.8."""
    value = table.values[pawn]
    return i64(_FACE_DOWN_TENTHS) if value == FACE_DOWN else 10 * value


def kill(table: Table, pawns: PawnSet, cause: i64) -> None:
    while pawns:
        pawn = lowest(pawns)
        table.emit("death", pawn, table.where[pawn], cause, table.values[pawn])
        table.take_off(pawn, DEAD)
        pawns = rest(pawns)


def _most_valuable(table: Table, pawns: PawnSet) -> Pawn:
    best = lowest(pawns)
    while pawns:
        if worth_in_tenths(table, lowest(pawns)) > worth_in_tenths(table, best):
            best = lowest(pawns)
        pawns = rest(pawns)
    return best


def _attack_swimmers(table: Table, hex: Hex, creature: Figure) -> None:
    safe = shielded(table, hex)
    if safe:
        table.emit("shield", safe, hex, creature)
    kill(table, table.swimmers(hex) & ~safe, creature)


def _wreck(table: Table, hex: Hex, cause: i64) -> None:
    table.emit("wreck", hex, cause, table.crew(hex))
    table.add(BOAT, hex, -1)
    table.aboard &= ~table.crowds[hex]


def _swallow(table: Table, hex: Hex) -> None:
    if table.has_boat(hex):
        _wreck(table, hex, BY_WHIRLPOOL)
    kill(table, table.crowds[hex], BY_WHIRLPOOL)
    for figure in range(i64(ANIMALS)):
        while table.count(figure, hex):
            table.emit("lost", figure, hex)
            table.add(figure, hex, -1)
