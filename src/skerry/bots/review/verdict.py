"""Judges a second try at a mistake, against what was played and against the coach's plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from skerry import games
from skerry.bots.review.contrast import Contrast, Plan
from skerry.bots.review.judge import Judge, as_known
from skerry.bots.review.remarks import coachs_plan, played_plan
from skerry.core.io.fields import Json
from skerry.core.language import N_, _

PLAYED, TRIED, COACHS = 0, 1, 2
"""The plans of a verdict's contrast."""


class Outcome(StrEnum):
    WORSE = auto()
    SAME = auto()
    BETTER = auto()
    MATCHES = auto()
    BEATS = auto()

    @property
    def solved(self) -> bool:
        return self in (Outcome.MATCHES, Outcome.BEATS)


_TITLES = {
    Outcome.WORSE: N_("Worse than before"),
    Outcome.SAME: N_("About the same as before"),
    Outcome.BETTER: N_("Better than before"),
    Outcome.MATCHES: N_("As good as the coach!"),
    Outcome.BEATS: N_("Better than the coach!"),
}


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Outcome
    title: str
    paragraphs: tuple[str, ...]
    scale: str
    """What the estimates measure."""
    estimates: tuple[str, ...]
    contrast: Contrast


def verdict(view: Json, played: Sequence[str], tried: Sequence[str], coachs: Sequence[str]) -> Verdict:
    """For three plans from the view of the seat that decides."""
    judge = Judge(games.ruleset(view["game"]), as_known(view))
    plans = [played_plan(played), Plan(_("This try"), _("this try"), tried), coachs_plan(coachs)]
    contrast, estimates = Contrast(view, plans), [judge.outlook(view, plan.moves) for plan in plans]
    gain = judge.lead(estimates[TRIED], estimates[PLAYED])
    lack = judge.lead(estimates[COACHS], estimates[TRIED])
    outcome, paragraphs = outcome_of(gain, lack, judge.scale.noise), []
    gained = judge.gap_text(estimates[TRIED], estimates[PLAYED])
    if outcome is Outcome.WORSE:
        loss = _("It costs {amount} more than what you played.", amount=gained)
        paragraphs.append(f"{loss} {contrast.why(PLAYED, TRIED)}")
    elif outcome is not Outcome.SAME:
        profit = _("It gains {amount} on what you played.", amount=gained)
        paragraphs.append(f"{profit} {contrast.why(TRIED, PLAYED)}")
    if not outcome.solved:
        rest = _("Still to gain: {amount}.", amount=judge.gap_text(estimates[COACHS], estimates[TRIED]))
        paragraphs.append(rest if outcome is Outcome.WORSE else f"{rest} {contrast.why(COACHS, TRIED)}")
    figures = tuple(judge.scale.figure(estimate, fine=True) for estimate in estimates)
    return Verdict(outcome, _(_TITLES[outcome]), tuple(paragraphs), judge.scale.label, figures, contrast)


def outcome_of(gain: float, lack: float, noise: float) -> Outcome:
    """From a try's lead over what was played, and the coach's lead over the try.

    A try within the noise of both goes with the nearer one.
    """
    if lack < -noise:
        return Outcome.BEATS
    if lack <= noise and lack < gain:
        return Outcome.MATCHES
    if abs(gain) <= noise:
        return Outcome.SAME
    return Outcome.BETTER if gain > 0 else Outcome.WORSE
