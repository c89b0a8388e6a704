"""Islet's side of the page: prompts, panels, cues, the ending, guided games and the rules."""

from functools import cache
from pathlib import Path

from skerry.core.language import N_
from skerry.core.presenter import Presenter
from skerry.games.islet.decks.form import BUILDER
from skerry.games.islet.table.cues import cue, plan
from skerry.games.islet.table.duties import forced
from skerry.games.islet.table.endings import ending, score
from skerry.games.islet.table.explanations import explain
from skerry.games.islet.table.first_game import FIRST_GAME
from skerry.games.islet.table.first_solo import FIRST_SOLO
from skerry.games.islet.table.illustrations import rules
from skerry.games.islet.table.levels import DAILY, LEVELS
from skerry.games.islet.table.panels import panel
from skerry.games.islet.table.prompts import prompt, warning
from skerry.games.islet.table.running_score import running_score
from skerry.games.islet.table.unwinnable import why_unwinnable

__all__ = ["PRESENTER"]


@cache
def _stylesheet() -> str:
    return "".join(path.read_text("utf-8") for path in sorted(Path(__file__).parent.glob("*.css")))


PRESENTER = Presenter(
    blurb=N_("Build an islet tile by tile, walk your bird across it, and lay more eggs than anybody else."),
    levels=LEVELS,
    daily=DAILY,
    tutorials=(FIRST_GAME, FIRST_SOLO),
    stylesheet=_stylesheet,
    rules=rules,
    builder=BUILDER,
    prompt=prompt,
    forced=forced,
    panel=panel,
    explain=explain,
    cue=cue,
    plan=plan,
    warning=warning,
    lender=lambda view, move: None,
    ending=ending,
    score=score,
    running_score=running_score,
    why_unwinnable=why_unwinnable,
)
