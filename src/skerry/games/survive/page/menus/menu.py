"""A menu is one question. Each of its choices plays some moves, or leads to another menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.presenter import Choice, Prompt
from skerry.core.kit.taps import Restart
from skerry.core.language import N_, _
from skerry.games.survive.page import captions
from skerry.games.survive.page.pictures import pawn_icon
from skerry.games.survive.page.previews import Preview
from skerry.games.survive.rules.pieces import PAWN_NAMES, colour_of
from skerry.games.survive.rules.table import Table

TRADES = (N_("Sailor"), N_("Explorer"), N_("Specialist"), N_("Porter"))


def choose_a_button(_tap: str) -> str:
    return _("choose one of the buttons, or cancel")


@dataclass(slots=True)
class Menu:
    question: str
    refusal: Callable[[str], str] = choose_a_button
    """Words why a tap that it does not offer leads nowhere."""
    choices: list[Choice] = field(default_factory=list)
    marks: list[Sprite] = field(default_factory=list)
    further: dict[str, Callable[[], "Menu"]] = field(default_factory=dict)
    """Where taps lead, whether a choice lights them or not."""
    restarts: dict[str, str] = field(default_factory=dict)
    """The taps that drop the selection, each with the tap that starts the next."""
    taps: tuple[str, ...] = ()

    def prompt(self) -> Prompt:
        return Prompt(self.question, self.choices, self.marks)

    def after(self, tap: str) -> "Menu | Restart | None":
        """A second tap on something chosen lets go of it, and of all that was chosen since."""
        if tap in self.further:
            return replace(self.further[tap](), taps=(*self.taps, tap))
        if tap in self.restarts:
            return Restart((self.restarts[tap],))
        return Restart(self.taps[: self.taps.index(tap)]) if tap in self.taps else None

    def why_not(self, tap: str) -> str:
        return self.refusal(tap)

    def play(self, choice: Choice, preview: Preview) -> None:
        """Offer the moves of a preview, with a warning if they do harm."""
        warning = captions.warning(preview) or choice.warning
        self.choices.append(replace(choice, moves=preview.texts, warning=warning))

    def lead(self, choice: Choice, menu: Callable[[], "Menu"]) -> None:
        self.choices.append(choice)
        self.further[choice.tap] = menu

    def offer(self, choice: Choice, next_step: "NextStep") -> None:
        if isinstance(next_step, Preview):
            self.play(choice, next_step)
        else:
            self.lead(choice, next_step)


NextStep = Preview | Callable[[], Menu]
"""What a choice comes to: its moves, or one more question."""


def pawn_choice(table: Table, group: Sequence[int], remark: str = "") -> Choice:
    """The button for some alike pawns, which stands for the first of them. Its icon has the colour."""
    pawn, value = group[0], table.values[group[0]]
    label = captions.counted(_(TRADES[colour_of(pawn)]), len(group))
    worth = _("worth {value}", value=value) if value else ""
    note = ", ".join(filter(None, (worth, remark))) or _("face down")
    return Choice(f"pawn:{PAWN_NAMES[pawn]}", label, icon=pawn_icon(table, pawn), note=note)
