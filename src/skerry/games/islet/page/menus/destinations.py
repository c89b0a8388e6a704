"""Moving the bird: see all that it can reach, look at the way to one cell, and choose how to pay."""

from dataclasses import dataclass, replace
from functools import cached_property

from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.kit.drawing import icon
from skerry.core.language import _, ngettext
from skerry.games.islet.foresight.paths import Path, straightened
from skerry.games.islet.format import ids
from skerry.games.islet.page import marks, pictures, taps
from skerry.games.islet.page.menus.context import Context
from skerry.games.islet.page.menus.end_turn import end_turn
from skerry.games.islet.page.menus.menu import Menu
from skerry.games.islet.page.menus.obstacles import why_no_egg, why_out_of_reach
from skerry.games.islet.page.menus.tolls import TollMenu
from skerry.games.islet.rules.moves import END, JUMP, LAY, verb_of
from skerry.games.islet.rules.pieces import total
from skerry.games.islet.rules.walking import may_rest
from skerry.games.islet.text.names import cards_name, tile_name


def offer(context: Context, tap: str, path: Path) -> Choice:
    """The choice of a path. While the toll is owed it plays nothing yet, and leads to the toll."""
    moves = () if context.owes_toll else context.written(straightened(path))
    picture = pictures.payment(path.paid) if path.paid else icon("islet-walk")
    return Choice(tap, _path_label(path), moves, picture, _price(context, path))


def cell_label(context: Context, cell: int) -> str:
    grid = context.table.grid
    tile = tile_name(ids.TILES[grid.tile(cell)])
    return _("The {tile} tile at height {height}", tile=tile, height=grid.height(cell))


def payment_menu(context: Context, cell: int) -> Menu | str:
    if context.table.grid.is_sea(cell):
        return _("a bird walks only on tiles")
    if cell not in context.paths:
        return why_out_of_reach(context.table, cell)
    if cell == context.table.seat.bird and cell not in context.layings:
        return _("your bird is here, but cannot lay: {reason}", reason=why_no_egg(context.paths[cell]))
    return PaymentMenu(context, (taps.MOVE, context.tap(cell)), cell)


def _path_label(path: Path) -> str:
    verbs = [verb_of(move) for move in path.moves]
    if LAY in verbs:
        return _("Lay here")
    return _("Jump here") if JUMP in verbs else _("Walk here")


def _price(context: Context, path: Path) -> str:
    if not path.paid:
        return _("Free")
    cards = cards_name(ids.write_cards(path.paid))
    tipped = total(path.after.seat.tipped - context.table.seat.tipped)
    return (
        ngettext("{cards} ({n} secured)", "{cards} ({n} secured)", tipped, cards=cards) if tipped else cards
    )


@dataclass(frozen=True)
class DestinationMenu(Menu):
    """Every cell in reach, with the fewest cards that it takes."""

    def prompt(self) -> Prompt:
        context, grid = self.context, self.context.table.grid
        far = [cell for cell in range(grid.size()) if not grid.is_sea(cell) and cell not in context.paths]
        choices, drawn = [], [marks.out_of_reach(context, cell) for cell in far]
        for cell, (path, *_dearer) in context.paths.items():
            if cell in context.layings:
                choices.append(
                    Choice(context.tap(cell), cell_label(context, cell), note=_("You can lay an egg here"))
                )
                drawn.append(marks.nest(context, cell))
            elif path.moves:
                choices.append(
                    Choice(context.tap(cell), cell_label(context, cell), note=_price(context, path))
                )
                drawn.append(marks.in_reach(context, cell, total(path.paid)))
        question = (
            self._question() if choices else _("Your bird has no cards to go anywhere. Explore to earn some.")
        )
        return Prompt(
            question, choices + self._empty_move(), marks.back_to_front(drawn) + marks.stars(context)
        )

    def after(self, tap: str) -> Menu | str | None:
        if tap == taps.TOLL and self.context.owes_toll:
            return TollMenu(self.context, (*self.taps, tap), ())
        return payment_menu(self.context, self.context.cells[tap]) if tap in self.context.cells else None

    def _question(self) -> str:
        if may_rest(self.context.table):
            return _("Where to? Each tile in reach shows how many cards it costs.")
        return _("You can't stop beside another bird. Where to next?")

    def _empty_move(self) -> list[Choice]:
        if self.context.owes_toll:
            return [Choice(taps.TOLL, _("Only pay the toll"))]
        return [end_turn(self.context)] if END in self.context.legal else []


@dataclass(frozen=True)
class PaymentMenu(Menu):
    """The cheapest way to one cell and to lay there, or, when asked, every way."""

    cell: int
    in_full: bool = False

    @cached_property
    def ways(self) -> dict[str, Path]:
        """By their taps: `lay`, `lay:2` and so on, and then `go`, `go:2`. The first is the one proposed."""
        walks = [path for path in self.context.paths[self.cell] if path.moves]
        kinds = {taps.LAY: self.context.layings.get(self.cell, []), taps.GO: walks}
        return {
            f"{kind}:{rank}" if rank > 1 else kind: path
            for kind, paths in kinds.items()
            for rank, path in enumerate(paths, 1)
        }

    @cached_property
    def proposed(self) -> Path:
        return next(iter(self.ways.values()))

    def prompt(self) -> Prompt:
        context = self.context
        shown = [tap for tap in self.ways if self.in_full or tap in (taps.LAY, taps.GO)]
        first, *choices = [offer(context, tap, self.ways[tap]) for tap in shown]
        if len(shown) < len(self.ways):
            choices.append(Choice(taps.OTHERS, _("Other payments")))
        choices = [
            replace(first, note="", primary=True),
            replace(first, tap=context.tap(self.cell)),
            *choices,
        ]
        egg = marks.EGG_SIGN if taps.LAY in self.ways else ""
        goal = marks.on_cell(context.layout, context.name(self.cell), "mark-chosen islet-clear", egg)
        return Prompt(self._question(), choices, [*marks.path(context, straightened(self.proposed)), goal])

    def after(self, tap: str) -> Menu | str | None:
        if tap == taps.OTHERS and not self.in_full:
            return replace(self, taps=(*self.taps, tap), in_full=True)
        path = self.proposed if tap == self.context.tap(self.cell) else self.ways.get(tap)
        if path is None:
            return payment_menu(self.context, self.context.cells[tap]) if tap in self.context.cells else None
        return (
            TollMenu(self.context, (*self.taps, tap), tuple(straightened(path)))
            if self.context.owes_toll
            else self
        )

    def _question(self) -> str:
        if self.in_full:
            return _("Choose how to pay. The cheapest ways come first.")
        if taps.LAY in self.ways:
            return _("An egg here costs you {price}.", price=_price(self.context, self.proposed))
        return _("You can get here, but not lay: {reason}.", reason=why_no_egg(self.context.paths[self.cell]))
