"""Moving the bird: see all that it can reach, look at the way to one cell, and choose how to pay."""

from dataclasses import dataclass, replace
from functools import cached_property

from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.kit.drawing import icon
from skerry.core.language import _, ngettext
from skerry.games.islet.format import ids
from skerry.games.islet.page import marks, pictures, taps
from skerry.games.islet.page.menus.context import Desk
from skerry.games.islet.page.menus.menu import Stage
from skerry.games.islet.page.menus.obstacles import why_no_egg, why_out_of_reach
from skerry.games.islet.page.menus.paths import Route, straightened
from skerry.games.islet.page.menus.tolls import Toll
from skerry.games.islet.rules.moves import END, JUMP, LAY, verb_of
from skerry.games.islet.rules.pieces import total
from skerry.games.islet.rules.table import OPENING
from skerry.games.islet.rules.walking import may_rest
from skerry.games.islet.text.names import cards_name, tile_name


def offer(desk: Desk, tap: str, route: Route) -> Choice:
    """The choice of a route. While the toll is owed it plays nothing yet, and leads to the toll."""
    moves = () if desk.owes_toll else desk.written(straightened(route))
    picture = pictures.payment(route.paid) if route.paid else icon("islet-walk")
    return Choice(tap, _deed(route), moves, picture, _price(desk, route))


def end_turn(desk: Desk) -> Choice:
    """At the start of a turn it is a pass, which is seldom wanted."""
    warning = desk.warning(END) if len(desk.legal) > 1 else ""
    if desk.table.phase == OPENING:
        return Choice(taps.END, _("Pass"), desk.written([END]), warning=warning)
    return Choice(taps.END, _("End turn"), desk.written([END]), warning=warning, primary=True)


def described(desk: Desk, cell: int) -> str:
    grid = desk.table.grid
    tile = tile_name(ids.TILES[grid.tile(cell)])
    return _("The {tile} tile at height {height}", tile=tile, height=grid.height(cell))


def heading_for(desk: Desk, cell: int) -> Stage | str:
    if desk.table.grid.is_sea(cell):
        return _("a bird walks only on tiles")
    if cell not in desk.routes:
        return why_out_of_reach(desk.table, cell)
    if cell == desk.table.seat.bird and cell not in desk.layings:
        return _("your bird is here, but cannot lay: {reason}", reason=why_no_egg(desk.routes[cell]))
    return Heading(desk, (taps.MOVE, desk.tap(cell)), cell)


def _deed(route: Route) -> str:
    verbs = [verb_of(move) for move in route.moves]
    if LAY in verbs:
        return _("Lay here")
    return _("Jump here") if JUMP in verbs else _("Walk here")


def _price(desk: Desk, route: Route) -> str:
    if not route.paid:
        return _("Free")
    cards = cards_name(ids.write_cards(route.paid))
    tipped = total(route.after.seat.tipped - desk.table.seat.tipped)
    return (
        ngettext("{cards} ({n} secured)", "{cards} ({n} secured)", tipped, cards=cards) if tipped else cards
    )


@dataclass(frozen=True)
class Roaming(Stage):
    """Every cell in reach, with the fewest cards that it takes."""

    def prompt(self) -> Prompt:
        desk, grid = self.desk, self.desk.table.grid
        far = [cell for cell in range(grid.size()) if not grid.is_sea(cell) and cell not in desk.routes]
        choices, drawn = [], [marks.out_of_reach(desk, cell) for cell in far]
        for cell, (route, *_dearer) in desk.routes.items():
            if cell in desk.layings:
                choices.append(
                    Choice(desk.tap(cell), described(desk, cell), note=_("You can lay an egg here"))
                )
                drawn.append(marks.nest(desk, cell))
            elif route.moves:
                choices.append(Choice(desk.tap(cell), described(desk, cell), note=_price(desk, route)))
                drawn.append(marks.in_reach(desk, cell, total(route.paid)))
        question = (
            self._question() if choices else _("Your bird has no cards to go anywhere. Explore to earn some.")
        )
        return Prompt(question, choices + self._empty_move(), marks.back_to_front(drawn) + marks.stars(desk))

    def after(self, tap: str) -> Stage | str | None:
        if tap == taps.TOLL and self.desk.owes_toll:
            return Toll(self.desk, (*self.taps, tap), ())
        return heading_for(self.desk, self.desk.cells[tap]) if tap in self.desk.cells else None

    def _question(self) -> str:
        if may_rest(self.desk.table):
            return _("Where to? Each tile in reach shows how many cards it costs.")
        return _("You can't stop beside another bird. Where to next?")

    def _empty_move(self) -> list[Choice]:
        if self.desk.owes_toll:
            return [Choice(taps.TOLL, _("Only pay the toll"))]
        return [end_turn(self.desk)] if END in self.desk.legal else []


@dataclass(frozen=True)
class Heading(Stage):
    """The cheapest way to one cell and to lay there, or, when asked, every way."""

    cell: int
    in_full: bool = False

    @cached_property
    def ways(self) -> dict[str, Route]:
        """By their taps: `lay`, `lay:2` and so on, and then `go`, `go:2`. The first is the one proposed."""
        walks = [route for route in self.desk.routes[self.cell] if route.moves]
        kinds = {taps.LAY: self.desk.layings.get(self.cell, []), taps.GO: walks}
        return {
            f"{kind}:{rank}" if rank > 1 else kind: route
            for kind, routes in kinds.items()
            for rank, route in enumerate(routes, 1)
        }

    @cached_property
    def proposed(self) -> Route:
        return next(iter(self.ways.values()))

    def prompt(self) -> Prompt:
        desk = self.desk
        shown = [tap for tap in self.ways if self.in_full or tap in (taps.LAY, taps.GO)]
        first, *choices = [offer(desk, tap, self.ways[tap]) for tap in shown]
        if len(shown) < len(self.ways):
            choices.append(Choice(taps.OTHERS, _("Other payments")))
        choices = [replace(first, note="", primary=True), replace(first, tap=desk.tap(self.cell)), *choices]
        egg = marks.EGG_SIGN if taps.LAY in self.ways else ""
        goal = marks.on_cell(desk.layout, desk.name(self.cell), "mark-chosen islet-clear", egg)
        return Prompt(self._question(), choices, [*marks.route(desk, straightened(self.proposed)), goal])

    def after(self, tap: str) -> Stage | str | None:
        if tap == taps.OTHERS and not self.in_full:
            return replace(self, taps=(*self.taps, tap), in_full=True)
        route = self.proposed if tap == self.desk.tap(self.cell) else self.ways.get(tap)
        if route is None:
            return heading_for(self.desk, self.desk.cells[tap]) if tap in self.desk.cells else None
        return Toll(self.desk, (*self.taps, tap), tuple(straightened(route))) if self.desk.owes_toll else self

    def _question(self) -> str:
        if self.in_full:
            return _("Choose how to pay. The cheapest ways come first.")
        if taps.LAY in self.ways:
            return _("An egg here costs you {price}.", price=_price(self.desk, self.proposed))
        return _("You can get here, but not lay: {reason}.", reason=why_no_egg(self.desk.routes[self.cell]))
