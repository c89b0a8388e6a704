"""Whom and what some moves would destroy, for the warning before a tap and for the price of a hint."""

from collections.abc import Callable, Sequence

from skerry.core.facts import Fact
from skerry.core.language import N_, _, capitalised, ngettext
from skerry.games.survive.text import names

LAST_TURN_KILLS = N_("This is the last turn: every pawn left on the board will die.")


def harms(facts: Sequence[Fact], naming: Callable[[list[str]], str] = names.some_pawns) -> list[str]:
    """A sentence for each killer, and for each cause of a lost boat or dolphin."""
    victims: dict[str, list[str]] = {}
    wrecks: dict[str, int] = {}
    dolphins = 0
    for fact in facts:
        if fact.kind == "death":
            victims.setdefault(fact.data["cause"], []).append(fact.data["pawn"])
        elif fact.kind == "wreck":
            wrecks[fact.data["cause"]] = wrecks.get(fact.data["cause"], 0) + 1
        elif fact.kind == "lost" and fact.data["figure"] == "dolphin":
            dolphins += 1
    sentences = [_death(cause, naming(pawns), len(pawns)) for cause, pawns in victims.items()]
    sentences += [_wreck(cause, boats) for cause, boats in wrecks.items()]
    if dolphins:
        sentences.append(
            ngettext(
                "The dolphin will be lost in the whirlpool.",
                "{n} dolphins will be lost in the whirlpool.",
                dolphins,
            )
        )
    return list(map(capitalised, sentences))


def _death(cause: str, who: str, count: int) -> str:
    if cause == "building":
        return ngettext(
            "{who} will die building the boat.", "{who} will die building the boat.", count, who=who
        )
    if cause == "time":
        return _(LAST_TURN_KILLS)
    return _("{killer} will kill {who}.", killer=names.the_figure(cause), who=who)


def _wreck(cause: str, boats: int) -> str:
    return ngettext(
        "{cause} will destroy the boat.",
        "{cause} will destroy {n} boats.",
        boats,
        cause=names.the_figure(cause),
    )
