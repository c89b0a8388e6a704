"""Survive's side of the page."""

from functools import cache
from pathlib import Path

from skerry.core.language import N_
from skerry.core.presenter import Presenter
from skerry.games.survive.table.cues import cue
from skerry.games.survive.table.endings import ending, score
from skerry.games.survive.table.explanations import explain
from skerry.games.survive.table.illustrations import rules
from skerry.games.survive.table.levels import DAILY, LEVELS
from skerry.games.survive.table.loans import request
from skerry.games.survive.table.panels import panel
from skerry.games.survive.table.plans import plan
from skerry.games.survive.table.prompts import forced, lender, prompt, warning
from skerry.games.survive.table.running_score import running_score
from skerry.games.survive.table.tutorial import TUTORIAL

PRESENTER = Presenter(
    blurb=N_("The island is sinking. Alone or together, get its people past the sea's monsters to safety."),
    levels=LEVELS,
    daily=DAILY,
    tutorials=(TUTORIAL,),
    stylesheet=cache(lambda: Path(__file__).with_name("table.css").read_text("utf-8")),
    rules=rules,
    prompt=prompt,
    forced=forced,
    panel=panel,
    explain=explain,
    cue=cue,
    plan=plan,
    warning=warning,
    lender=lender,
    request=request,
    ending=ending,
    score=score,
    running_score=running_score,
)
