"""What matters most in a plan, and where, said without its moves."""

from collections.abc import Sequence

from skerry.core.contracts.adviser import Nudge
from skerry.core.facts import Fact
from skerry.core.language import N_, _, ngettext
from skerry.games.islet.rules import table as phases
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.text.names import cards_name

_QUESTIONS = {
    phases.STARTING: N_("Start near the nests that meet a condition card."),
    phases.DISCARDING: N_("Which eggs do you mean to lay next? Keep the cards that they need."),
    phases.SECURING: N_("A secured card pays once in every turn. Which will you need most often?"),
    phases.RELEASING: N_("Which secured card do your last eggs need least?"),
    phases.MEETING: N_("The card that stays has to be met later. Which is easier to meet again?"),
}
"""With so few answers, any word about the plan would give it away. These say how to choose."""


def nudge(before: Islet, _after: Islet, facts: Sequence[Fact]) -> Nudge:
    if before.phase in _QUESTIONS:
        return Nudge(_(_QUESTIONS[before.phase]))
    eggs, tiles, hops = (
        [fact.data["cell"] for fact in facts if fact.kind in kinds]
        for kinds in (("lay",), ("place",), ("ashore", "walk", "jump"))
    )
    if eggs:
        text = ngettext(
            "This is a turn for laying. Which nest makes the best use of your cards?",
            "This is a turn for laying, and your cards can pay for {n} eggs.",
            len(eggs),
        )
        return Nudge(text, eggs[0])
    if tiles:
        return Nudge(_exploring(facts), tiles[0])
    if hops:
        return Nudge(_("Think of your next egg: your bird could stand somewhere better."), hops[-1])
    if any(fact.kind == "toll" for fact in facts):
        return Nudge(_("The tiles in your reserve are little use. How could you draw new ones?"))
    return Nudge(_("Not every move is worth making. Is any left that gains more than it costs?"))


def _exploring(facts: Sequence[Fact]) -> str:
    if cards := cards_name([fact.data["card"] for fact in facts if fact.kind == "reward"]):
        return _("This is a turn for exploring. Look for a way to earn {cards}.", cards=cards)
    return _("This is a turn for exploring, though it earns no card.")
