"""Laying an egg, and the card that is then secured or released (I14)."""

from typing import Final

from skerry.core.native.state import Moves
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.moves import LAY, RELEASE, SECURE, move_of
from skerry.games.islet.rules.payments import egg_prices, may_afford_egg
from skerry.games.islet.rules.pieces import CARD_KINDS, Bundle, Card, common, count, covers, nest_of, one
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
    if table.settings.solo and not conditions_met(table, seat.bird):
        return
    for price in egg_prices(nest, table.settings.chaining):
        if covers(purse, price) and (seat.free_eggs == 0 or _leaves_a_card_to_secure(table, price)):
            out.add(move_of(LAY, price))


def _leaves_a_card_to_secure(table: Table, price: Bundle) -> bool:
    """Securing is compulsory. Only hands beyond the usual limit can drain the supply this far."""
    supply = table.supply + price - common(table.seat.upright(), price)
    card: Card = 0
    while card < CARD_KINDS and not may_secure(table.seat.secured, supply, card):
        card += 1
    return card < CARD_KINDS


def may_secure(secured: Bundle, supply: Bundle, card: Card) -> bool:
    """I14: any type that the supply has, and of which the seat has fewer than two secured."""
    return count(supply, card) > 0 and count(secured, card) < MOST_SECURED


def lay(table: Table, price: Bundle) -> None:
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


def secure(table: Table, card: Card) -> None:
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


def release(table: Table, card: Card) -> None:
    """I14: the card returns to the supply. Of two of that type, a tipped one goes first."""
    seat = table.seat
    seat.tipped -= common(seat.tipped, one(card))
    seat.secured -= one(card)
    table.supply += one(card)
    table.emit("release", table.mover, card)
    _go_on(table)


def _go_on(table: Table) -> None:
    """The last egg ends the game with this round (I15), or in solo wins it at once (I23)."""
    was_last = table.seat.eggs_left() == 0
    if not table.settings.solo:
        table.phase = MOVING
        if was_last:
            trigger_end(table, "last_egg", last_turn_of_round(table))
    elif was_last:
        win(table)
    else:
        table.phase = MEETING
