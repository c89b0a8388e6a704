from dataclasses import dataclass

import pytest

from skerry.core.contracts.presenter import Prompt
from skerry.core.kit.taps import Restart, follow


@dataclass(frozen=True)
class Menu:
    """First a piece, and then a place."""

    taps: tuple = ()

    def prompt(self):
        return Prompt(("Which?", "Where?", "Sure?")[len(self.taps)])

    def after(self, tap):
        if tap in (("boat", "pawn"), ("sea",), ())[len(self.taps)]:
            return Menu((*self.taps, tap))
        return {"swap": Restart(("pawn",)), "reef": "too shallow"}.get(tap) if self.taps else None

    def why_not(self, tap):
        return f"no {tap} after {len(self.taps)}"


@pytest.mark.parametrize(
    ("taps", "question", "standing", "refusal"),
    [
        ("", "Which?", "", ""),
        ("boat sea", "Sure?", "boat sea", ""),
        ("boat boat", "Which?", "", ""),
        ("boat sea pawn", "Where?", "pawn", ""),
        ("boat swap sea", "Sure?", "pawn sea", ""),
        ("boat reef", "Where?", "boat", "too shallow"),
        ("boat moon", "Where?", "boat", "no moon after 1"),
        ("boat moon sea", "Sure?", "boat sea", ""),
    ],
)
def test_where_taps_lead(taps, question, standing, refusal):
    assert follow(Menu(), taps.split()) == Prompt(question, taps=tuple(standing.split()), refusal=refusal)
