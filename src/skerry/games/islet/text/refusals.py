"""Why a move is not legal, in the player's terms.

The engine alone decides what is legal. So each function here looks for the reasons in turn, and
ends with the only one that is left. None of them reads a rival's reserve.
"""

from collections.abc import Callable, Iterable

from skerry.core.language import N_, _, one_of, seat_name
from skerry.core.native.bits import has
from skerry.games.islet.format import ids
from skerry.games.islet.rules import moves
from skerry.games.islet.rules import table as phases
from skerry.games.islet.rules.explore import placeable
from skerry.games.islet.rules.grid import NO_EGG, NOWHERE
from skerry.games.islet.rules.payments import egg_prices, terrain_prices, unit_prices
from skerry.games.islet.rules.pieces import common, count, covers, nest_of, spread
from skerry.games.islet.rules.solo import conditions_met, is_twin
from skerry.games.islet.rules.spots import SIDES
from skerry.games.islet.rules.table import AT_SEA, NO_SEAT, Table
from skerry.games.islet.rules.walking import may_rest, next_patch_in_reach
from skerry.games.islet.text.names import card_name, cards_name, tile_name

# Phases that allow one verb alone: that verb, what to say of any other, and of it at any other time.
_DUE = {
    phases.STARTING: (
        moves.START,
        N_("first choose the tile where your bird starts"),
        N_("your bird has already started"),
    ),
    phases.DRAWING: (
        moves.DRAW,
        N_("a tile must be drawn from the bag first"),
        N_("tiles are drawn only at the end of an Explore"),
    ),
    phases.DISCARDING: (
        moves.DISCARD,
        N_("first discard down to the hand limit"),
        N_("you discard only after an Explore, when you are over the hand limit"),
    ),
    phases.SECURING: (
        moves.SECURE,
        N_("first secure a card with your second egg"),
        N_("you secure a card only just after laying a free egg"),
    ),
    phases.RELEASING: (
        moves.RELEASE,
        N_("first release the secured card that the egg came from"),
        N_("you release a card only just after laying with no free egg"),
    ),
    phases.MEETING: (
        moves.MEET,
        N_("first choose the condition card that your egg met"),
        N_("a condition card is discarded only after laying an egg that meets it"),
    ),
    phases.REVEALING: (
        moves.REVEAL,
        N_("a condition card must be revealed first"),
        N_("a condition card is revealed only after another is met"),
    ),
}
_TOLLS = (moves.TOLL, moves.TOLL_BAG)


def refusal(table: Table, move: int) -> str:
    verb = moves.verb_of(move)
    return _out_of_turn(table, verb) or _REASONS[verb](table, move)


def _out_of_turn(table: Table, verb: int) -> str:
    """Empty if this is a moment for the verb."""
    if table.phase in _DUE:
        due, first, _untimely = _DUE[table.phase]
        return "" if verb == due else _(first)
    for due, _first, untimely in _DUE.values():
        if verb == due:
            return _(untimely)
    if table.phase == phases.EXPLORING and verb not in (moves.PLACE, moves.END):
        return _("you have placed a tile, so this turn is an Explore and your bird cannot move or lay")
    if table.phase == phases.MOVING and verb == moves.PLACE:
        return _("this turn is a Move, so you cannot place a tile")
    if table.phase == phases.MOVING and verb in _TOLLS:
        return _("you have already paid the toll for this Move")
    if table.phase == phases.OPENING and table.settings.solo and verb not in (moves.PLACE, *_TOLLS):
        return _("a solo turn starts by placing a tile, or by paying the toll for a Move")
    return ""


def _is_sea(table: Table, cell: int) -> bool:
    return cell == NOWHERE or table.grid.is_sea(cell)


def _place(table: Table, move: int) -> str:
    cell, tile = moves.cell_of(move), moves.detail_of(move)
    if not count(placeable(table), tile):
        return _("you have no {tile} tile in your reserve", tile=tile_name(ids.TILES[tile]))
    if table.phase == phases.EXPLORING:
        return _further_tile(table, cell)
    if not _is_sea(table, cell):
        return _("the first tile of an Explore goes in the sea, not on a stack")
    if cell == NOWHERE:
        return _("a tile in the sea must share an edge with another tile")
    return _("you can explore only on the islet where your bird is")


def _further_tile(table: Table, cell: int) -> str:
    grid, last = table.grid, table.last_placed
    if _is_sea(table, cell):
        return _("only the first tile of an Explore goes in the sea; the others go on stacks")
    if all(grid.neighbour(last, side) != cell for side in range(SIDES)):
        return _("the next tile must go on a stack beside the one that you just placed")
    if grid.egg(cell) != NO_EGG:
        return _("a tile cannot cover an egg")
    if cell == table.seat.bird or table.rival_at(cell) != NO_SEAT:
        return _("a tile cannot cover a bird")
    return _(
        "each tile must end up higher than the last, at height {last}, and this one would be at {height}",
        last=grid.height(last),
        height=grid.height(cell) + 1,
    )


def _walk(table: Table, move: int) -> str:
    grid, bird = table.grid, table.seat.bird
    cell, price = moves.cell_of(move), moves.detail_of(move)
    if _is_sea(table, cell):
        return _("there is no tile there, and a bird walks only on tiles")
    if cell == bird:
        return _("your bird is already there")
    if bird != AT_SEA and grid.islet(cell) != grid.islet(bird):
        return _("that cell is on the other islet, which takes a jump")
    if bird != AT_SEA and grid.patch(cell) == grid.patch(bird):
        return _("walking within a patch is free, so there is nothing to pay")
    if next_patch_in_reach(table, grid.patch(cell) - 1) != grid.patch(cell):
        if bird == AT_SEA:
            return _("a bird comes ashore only on a patch that touches the sea")
        return _("that patch does not touch your bird's, so walk through the ones in between first")
    return _terrain_payment(table, grid.terrain(cell), price) or _(
        "the bird of {name} is there, and you would have no cards to walk on to a free cell",
        name=seat_name(table.rival_at(cell)),
    )


def _jump(table: Table, move: int) -> str:
    grid, bird, cell = table.grid, table.seat.bird, moves.cell_of(move)
    if _is_sea(table, cell):
        return _("there is no tile there")
    if grid.islet(cell) == grid.islet(bird):
        return _("a jump goes to the other islet")
    if not is_twin(table, cell):
        tile = tile_name(ids.TILES[grid.tile(bird)])
        return _("a jump needs the same terrain and nest as your bird's tile: {tile}", tile=tile)
    return _terrain_payment(table, grid.terrain(cell), moves.detail_of(move))


def _ways(prices: Iterable[int]) -> str:
    return one_of([" + ".join(map(card_name, ids.write_cards(price))) for price in prices])


def _terrain_payment(table: Table, terrain: int, price: int) -> str:
    """Empty if the payment is right."""
    prices = list(terrain_prices(terrain))
    if price not in prices:
        return _("entering {terrain} costs {ways}", terrain=card_name(ids.CARDS[terrain]), ways=_ways(prices))
    return _shortfall(table, price)


def _shortfall(table: Table, price: int) -> str:
    """Empty if the mover has these cards."""
    seat = table.seat
    lacking = price - common(price, seat.purse())
    if not lacking:
        return ""
    cards = cards_name(ids.write_cards(lacking))
    if covers(seat.tipped, lacking):
        return _("you are short of {cards}, because a secured card pays only once a turn", cards=cards)
    return _("you are short of {cards}", cards=cards)


def _lay(table: Table, move: int) -> str:
    grid, seat, price = table.grid, table.seat, moves.detail_of(move)
    if seat.bird == AT_SEA:
        return _("your bird must come ashore before it can lay")
    if not seat.eggs_left():
        return _("you have no eggs left")
    if not may_rest(table):
        return _("you cannot lay where the bird of {name} is", name=seat_name(table.rival_at(seat.bird)))
    if grid.egg(seat.bird) != NO_EGG:
        return _("there is already an egg on this cell")
    if table.settings.solo and not conditions_met(table, seat.bird):
        return _("this cell meets none of the condition cards on its islet")
    nest, chaining = nest_of(grid.tile(seat.bird)), table.settings.chaining
    if price not in list(egg_prices(nest, chaining)):
        return _(
            "an egg here costs exactly three units of {nest}, each paid with {ways}",
            nest=card_name(ids.CARDS[nest]),
            ways=_ways(unit_prices(nest, chaining)),
        )
    return _shortfall(table, price) or _(
        "you would have to secure a card, and no deck has one that you may take"
    )


def _end(table: Table, move: int) -> str:
    name = seat_name(table.rival_at(table.seat.bird))
    return _("you cannot end your turn where the bird of {name} is", name=name)


def _card(move: int) -> str:
    return card_name(ids.CARDS[moves.detail_of(move)])


def _discard(table: Table, move: int) -> str:
    if count(table.seat.secured, moves.detail_of(move)):
        return _("a secured card cannot be discarded, and you have no other {card} card", card=_card(move))
    return _("you have no {card} card", card=_card(move))


def _secure(table: Table, move: int) -> str:
    if count(table.supply, moves.detail_of(move)):
        return _("you already have two secured {card} cards", card=_card(move))
    return _("the {card} deck is empty", card=_card(move))


def _toll(table: Table, move: int) -> str:
    tiles = moves.tiles_tolled(move)
    lacking = spread(tiles - common(tiles, table.seat.reserve))[0]
    return _("your reserve has too few {tile} tiles for that toll", tile=tile_name(ids.TILES[lacking]))


def _meet(table: Table, move: int) -> str:
    if has(table.conditions_at(table.bird_islet()), moves.detail_of(move)):
        return _("your egg's cell does not meet that condition")
    return _("that condition card is not on your bird's islet")


def _draw(table: Table, move: int) -> str:
    return _("no {tile} tile is left in the bag", tile=tile_name(ids.TILES[moves.detail_of(move)]))


_REASONS: dict[int, Callable[[Table, int], str]] = {
    moves.END: _end,
    moves.PLACE: _place,
    moves.DRAW: _draw,
    moves.DISCARD: _discard,
    moves.WALK: _walk,
    moves.LAY: _lay,
    moves.SECURE: _secure,
    moves.RELEASE: lambda table, move: _("you have no secured {card} card", card=_card(move)),
    moves.START: lambda table, move: _("there is no tile there"),
    moves.TOLL: _toll,
    moves.JUMP: _jump,
    moves.MEET: _meet,
    moves.REVEAL: lambda table, move: _("that condition card is not in the deck"),
}
