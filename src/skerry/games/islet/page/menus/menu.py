"""A menu is where some taps have led: it asks something, and knows where one more tap leads."""

from dataclasses import dataclass

from skerry.core.contracts.presenter import Prompt
from skerry.games.islet.page.menus.context import Context


@dataclass(frozen=True)
class Menu:
    context: Context
    taps: tuple[str, ...]
    """Those that lead here from the start."""

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def after(self, tap: str) -> "Menu | str | None":
        """The next menu; or why there is none; or None if the tap means what it would at the start."""
        return None
