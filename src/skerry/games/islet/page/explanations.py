"""What each piece is and does, for a hover or a long press."""

from collections.abc import Callable, Iterator
from itertools import combinations

from skerry.core.language import _, all_of, capitalised, ngettext, seat_name
from skerry.core.native.bits import listed
from skerry.games.islet.format import ids
from skerry.games.islet.format.view import View
from skerry.games.islet.page import taps
from skerry.games.islet.page.menus.context import table_of
from skerry.games.islet.rules.explore import reward_for
from skerry.games.islet.rules.grid import NO_EGG
from skerry.games.islet.rules.pieces import TERRAINS, count, is_terrain, nest_between, nest_of, terrain_of
from skerry.games.islet.rules.solo import TIER_FLOORS, conditions_met
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.text.names import card_name, condition_text, deck_notice, islet_name, tile_name


def explain(view: View, tap: str) -> str:
    """Empty for a name that means nothing."""
    kind, which = taps.split(tap)
    return " ".join(_EXPLAINERS[kind](table_of(view), which)) if kind in _EXPLAINERS else ""


def tier_ranges() -> list[str]:
    """The tiles left in the bag that earn each tier, best first."""
    ceilings = zip(TIER_FLOORS[1:], TIER_FLOORS, strict=False)
    return [f"{TIER_FLOORS[0]}+", *(f"{floor}–{above - 1}" for floor, above in ceilings)]


def _named(card: int) -> str:
    return card_name(ids.CARDS[card])


def _makers(nest: int) -> str:
    """The two terrains that earn a nest card, and stand in for it."""
    (pair,) = (pair for pair in combinations(range(TERRAINS), 2) if nest_between(*pair) == nest)
    return all_of(list(map(_named, pair)))


def _cell(table: Islet, name: str) -> Iterator[str]:
    grid = table.grid
    cell = next((cell for cell in range(grid.size()) if ids.write_cell(table, cell) == name), None)
    if cell is None:
        return
    if grid.is_sea(cell):
        yield _("Sea. The first tile of an Explore goes in the sea, and earns a card of its own terrain.")
        return
    terrain, nest = _named(grid.terrain(cell)), _named(nest_of(grid.tile(cell)))
    yield _(
        "{terrain}, at height {height}. Stepping in from another terrain costs 1 {card} card.",
        terrain=capitalised(terrain),
        card=terrain,
        height=grid.height(cell),
    )
    if grid.egg(cell) == NO_EGG:
        yield _("An egg on its nest costs 3 {nest} cards.", nest=nest)
    else:
        yield _(
            "It holds an egg of {name}, so it takes no other egg or tile.", name=seat_name(grid.egg(cell))
        )
    for number, seat in enumerate(table.seats):
        if seat.bird == cell:
            yield _("The bird of {name} is here.", name=seat_name(number))
    if table.settings.solo and grid.egg(cell) == NO_EGG:
        met = conditions_met(table, cell)
        yield _("It meets a condition card.") if met else _("It meets no condition card of its islet.")


def _tile(table: Islet, which: str) -> Iterator[str]:
    name = taps.split(which)[0]
    if name == ids.UNKNOWN:
        yield _("A tile of a reserve. Only its owner sees it.")
    if name not in ids.TILES:
        return
    terrain = terrain_of(ids.TILES.index(name))
    yield _(
        "A {tile} tile. In the sea or on {terrain}, it earns a {terrain} card.",
        tile=tile_name(name),
        terrain=_named(terrain),
    )
    for covered in range(TERRAINS):
        if covered != terrain:
            earned = _named(reward_for(terrain, covered))
            yield _("On {terrain}, it earns a {card} card.", terrain=_named(covered), card=earned)


def _card(table: Islet, name: str) -> Iterator[str]:
    if name not in ids.CARDS:
        return
    card = ids.CARDS.index(name)
    if is_terrain(card):
        yield _("One {card} card takes your bird onto {card}.", card=_named(card))
        yield _("Two pay for any other terrain.")
        for other in range(TERRAINS):
            if other != card:
                nest = nest_between(card, other)
                yield _("With {other}, it pays for {nest}.", other=_named(other), nest=_named(nest))
    else:
        yield _("Three {card} cards lay an egg on a nest of {card}.", card=_named(card))
        yield _("Stack {pair} to earn one, or pay those two cards in its place.", pair=_makers(card))
        if table.settings.chaining:
            yield _("Two cards of another terrain can replace either.")
    yield ngettext("Its deck has {n} card left.", "Its deck has {n} cards left.", count(table.supply, card))


def _secured(table: Islet, name: str) -> Iterator[str]:
    if name in ids.CARDS:
        yield _(
            "A secured {card} card. It pays once in every turn by tipping its egg, and you keep it. "
            "When your free eggs run out, you lay its egg and give the card up.",
            card=card_name(name),
        )


def _condition(table: Islet, card: str) -> Iterator[str]:
    for number, islet in enumerate(ids.ISLETS):
        if card in map(ids.write_condition, listed(table.conditions_at(number))):
            yield f"{condition_text(table.settings, card, islet)}."
            yield _("An egg on {islet} must meet this card or another there.", islet=islet_name(islet))
            yield deck_notice(table.settings)


def _seat(table: Islet, which: str) -> Iterator[str]:
    for number, seat in enumerate(table.seats):
        if which == str(number):
            name, left = seat_name(number), seat.eggs_left()
            yield ngettext(
                "{name} has {n} egg still to lay.", "{name} has {n} eggs still to lay.", left, name=name
            )
            yield from _eggs(table, "")


def _eggs(table: Islet, which: str) -> Iterator[str]:
    if table.settings.solo:
        yield _("Lay all your eggs before the bag runs out, and you win.")
    else:
        yield _("Whoever has most eggs on the islet wins, and the highest eggs break a tie.")
        yield _("When somebody lays their last egg, that round is the last.")


def _bag(table: Islet, which: str) -> Iterator[str]:
    yield ngettext("The bag has {n} tile.", "The bag has {n} tiles.", table.bag_size())
    if table.settings.solo:
        yield _("If it cannot refill your reserve or pay a toll, you lose.")
    else:
        yield _("It refills your reserve after an Explore. Once it is empty, the next round is the last.")


def _tier(table: Islet, which: str) -> Iterator[str]:
    tiers = [
        _("tier {tier} with {tiles}", tier=tier, tiles=tiles) for tier, tiles in enumerate(tier_ranges(), 1)
    ]
    yield _("The tiles left in the bag rank a win: {tiers}.", tiers=all_of(tiers))
    yield deck_notice(table.settings)


def _bird(table: Islet, which: str) -> Iterator[str]:
    yield _("Your bird walks free over one terrain, and pays a card to step onto another. It lays your eggs.")
    if table.settings.solo:
        yield _("For a card of its terrain, it jumps to an identical tile on the other islet.")


_EXPLAINERS: dict[str, Callable[[Islet, str], Iterator[str]]] = {
    taps.CELL: _cell,
    taps.TILE: _tile,
    taps.CARD: _card,
    taps.SECURED: _secured,
    taps.SECURE: _secured,
    taps.CONDITION: _condition,
    taps.SEAT: _seat,
    taps.EGGS: _eggs,
    taps.BAG: _bag,
    taps.TIER: _tier,
    taps.BIRD: _bird,
    taps.MOVE: _bird,
}
