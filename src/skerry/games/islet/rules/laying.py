"""Laying an egg, and the card that is then secured or released (I14)."""

from typing import Final

from mypy_extensions import i64

from skerry.core.native.state import Moves
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.moves import LAY, RELEASE, SECURE, move_of
from skerry.games.islet.rules.payments import egg_prices, may_afford_egg
from skerry.games.islet.rules.pieces import CARD_KINDS, common, count, covers, nest_of, one
from skerry.games.islet.rules.solo import conditions_met, win
from skerry.games.islet.rules.table import AT_SEA, MEETING, MOVING, RELEASING, SECURING, Table
from skerry.games.islet.rules.turn import last_turn_of_round, trigger_end

MOST_SECURED: Final = 2
"""Of one type."""


def list_lays(table: Table, out: Moves) -> None:
    """I14: on the bird's cell, if it has no egg, for three units of the nest printed there.

    I22: in solo, the cell must meet a card of its islet. The caller sees to rivals (I11).
    """
    grid, seat = table.grid, table.seat
    if seat.bird == AT_SEA or grid.egg(seat.bird) != NO_EGG:
        return
    nest, purse = nest_of(grid.tile(seat.bird)), seat.purse()
    if not may_afford_egg(purse, nest) or seat.eggs_left() == 0:
        return
    if table.variant.solo and not conditions_met(table, seat.bird):
        return
    for price in egg_prices(nest, table.variant.chaining):
        if covers(purse, price) and (seat.free_eggs == 0 or _leaves_a_card_to_secure(table, price)):
            out.add(move_of(LAY, price))


def _leaves_a_card_to_secure(table: Table, price: i64) -> bool:
    """Securing is compulsory. Only hands beyond the usual limit can drain the decks this far."""
    decks = table.supply + price - common(table.seat.upright(), price)
    card: i64 = 0
    while card < CARD_KINDS and not may_secure(table.seat.secured, decks, card):
        card += 1
    return card < CARD_KINDS


def may_secure(secured: i64, decks: i64, card: i64) -> bool:
    """I14: any type whose deck has a card, and of which the seat has fewer than two secured."""
    return count(decks, card) > 0 and count(secured, card) < MOST_SECURED


def lay(table: Table, price: i64) -> None:
    """I14: the egg is a free one if the seat has any; if not, it comes off a secured card."""
    seat = table.seat
    table.emit_at("lay", seat.bird, price)
    table.pay(price)
    table.grid.put_egg(seat.bird, table.mover)
    table.busy = True
    if seat.free_eggs:
        seat.free_eggs -= 1
        table.phase = SECURING
    else:
        table.phase = RELEASING


def list_secures(table: Table, out: Moves) -> None:
    for card in range(CARD_KINDS):
        if may_secure(table.seat.secured, table.supply, card):
            out.add(move_of(SECURE, card))


def secure(table: Table, card: i64) -> None:
    """I14: a second free egg goes on a new secured card."""
    table.supply -= one(card)
    table.seat.secured += one(card)
    table.seat.free_eggs -= 1
    table.emit("secure", table.mover, card)
    _go_on(table)


def list_releases(table: Table, out: Moves) -> None:
    for card in range(CARD_KINDS):
        if count(table.seat.secured, card):
            out.add(move_of(RELEASE, card))


def release(table: Table, card: i64) -> None:
    """I14: the card returns to its deck. Of two of that type, a tipped one goes first."""
    seat = table.seat
    seat.tipped -= common(seat.tipped, one(card))
    seat.secured -= one(card)
    table.supply += one(card)
    table.emit("release", table.mover, card)
    _go_on(table)


def _go_on(table: Table) -> None:
    """The last egg ends the game with this round (I15), or in solo wins it at once (I23)."""
    was_last = table.seat.eggs_left() == 0
    if not table.variant.solo:
        table.phase = MOVING
        if was_last:
            trigger_end(table, "last_egg", last_turn_of_round(table))
    elif was_last:
        win(table)
    else:
        table.phase = MEETING
