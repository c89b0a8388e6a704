"""The solo game's toll, which is asked for once the player has said where the bird is to go."""

from dataclasses import dataclass, replace

from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.kit.drawing import icon
from skerry.core.language import _, ngettext
from skerry.games.islet.format import ids
from skerry.games.islet.page import marks, taps
from skerry.games.islet.page.menus.menu import Menu
from skerry.games.islet.rules.moves import TOLL, TOLL_BAG, toll_of
from skerry.games.islet.rules.solo import TOLL_TILES
from skerry.games.islet.text.names import tile_name


@dataclass(frozen=True)
class TollMenu(Menu):
    path: tuple[int, ...]
    """The moves that follow the toll."""

    def prompt(self) -> Prompt:
        choices = [self._from_bag()]
        if tolls := self.context.moves(TOLL):
            moves = self.context.written([*tolls, *self.path]) if len(tolls) == 1 else ()
            note = _("Spares the bag")
            choices.append(
                Choice(taps.TOLL_RESERVE, _("From the reserve"), moves, icon("islet-tile-back"), note)
            )
        question = _("A Move costs a toll: three tiles go back in the box. Where from?")
        return Prompt(question, choices, marks.path(self.context, self.path))

    def after(self, tap: str) -> Menu | str | None:
        if tap != taps.TOLL_RESERVE:
            return None
        if not self.context.moves(TOLL):
            return _("your reserve has fewer than three tiles")
        return (
            KeptTilesMenu(self.context, (*self.taps, tap), self.path)
            if len(self.context.moves(TOLL)) > 1
            else self
        )

    def _from_bag(self) -> Choice:
        context = self.context
        warning, left = context.warning(TOLL_BAG), context.after(TOLL_BAG).bag_size()
        moves = context.written([TOLL_BAG] if warning else [TOLL_BAG, *self.path])
        note = _("Loses the game") if warning else ngettext("Leaves {n} tile", "Leaves {n} tiles", left)
        return Choice(taps.TOLL_BAG, _("From the bag"), moves, icon("islet-bag"), note, warning)


@dataclass(frozen=True)
class KeptTilesMenu(Menu):
    """A toll from the reserve, told by the tiles that stay: with the usual reserve, that is one tap."""

    path: tuple[int, ...]

    def prompt(self) -> Prompt:
        others = self._others()
        choices = [
            Choice(tap, _("Keep the {tile} tile", tile=tile_name(tile)), self._moves_keeping(tap))
            for tap, tile in others.items()
        ]
        question = ngettext(
            "Tap the tile that you keep. The other three pay the toll.",
            "Tap the {n} tiles that you keep. The other three pay the toll.",
            len(others) - TOLL_TILES,
        )
        return Prompt(question, choices, marks.path(self.context, self.path))

    def after(self, tap: str) -> Menu | str | None:
        if tap not in self.context.reserve:
            return None
        if tap in self.taps:
            return replace(self, taps=tuple(kept for kept in self.taps if kept != tap))
        return self if self._moves_keeping(tap) else replace(self, taps=(*self.taps, tap))

    def _others(self) -> dict[str, str]:
        return {tap: tile for tap, tile in self.context.reserve.items() if tap not in self.taps}

    def _moves_keeping(self, kept: str) -> tuple[str, ...]:
        boxed = sorted(ids.TILES.index(tile) for tap, tile in self._others().items() if tap != kept)
        return self.context.written([toll_of(*boxed), *self.path]) if len(boxed) == TOLL_TILES else ()
