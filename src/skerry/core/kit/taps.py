"""The tap machine: follows a seat's taps through a game's menus, to the prompt where they end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from skerry.core.contracts.presenter import Prompt


@dataclass(frozen=True, slots=True)
class Restart:
    """Drops the selection, and follows these taps from the first menu instead."""

    taps: tuple[str, ...]


class TapMenu(Protocol):
    """Where some taps have led. It asks one question, and knows where one more tap leads."""

    @property
    def taps(self) -> tuple[str, ...]:
        """Those that lead here from the first menu."""

    def prompt(self) -> Prompt:
        """Its question, choices and marks."""

    def after(self, tap: str) -> "TapMenu | Restart | str | None":
        """The next menu; or why there is none; or None if the tap means nothing here."""

    def why_not(self, tap: str) -> str:
        """The refusal of a tap that means nothing here, nor in the first menu."""


def follow(first: TapMenu, taps: Sequence[str]) -> Prompt:
    """A refused tap changes nothing, and its reason is told if it is the last."""
    menu, refusal = _reach(first, taps)
    return replace(menu.prompt(), taps=menu.taps, refusal=refusal)


def _reach(first: TapMenu, taps: Sequence[str]) -> tuple[TapMenu, str]:
    """A tap that its menu does not know lets go of what it chose, or means what it would at the start."""
    menu, refusal = first, ""
    for tap in taps:
        step = menu.after(tap)
        if step is None:
            step = first if menu.taps == (tap,) else first.after(tap) or menu.why_not(tap)
        if isinstance(step, str):
            refusal = step
        else:
            menu, refusal = _reach(first, step.taps) if isinstance(step, Restart) else (step, "")
    return menu, refusal
