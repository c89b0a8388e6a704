"""A menu is one question. Each kind is a subclass, which `core/kit/taps.py` follows taps through."""

from dataclasses import dataclass

from skerry.core.contracts.presenter import Prompt
from skerry.core.language import _
from skerry.games.islet.page.explanations import explain
from skerry.games.islet.page.menus.context import Context


@dataclass(frozen=True)
class Menu:
    context: Context
    taps: tuple[str, ...]

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def after(self, tap: str) -> "Menu | str | None":
        return None

    def why_not(self, tap: str) -> str:
        return explain(self.context.view, tap) or _("there is nothing to do there")
