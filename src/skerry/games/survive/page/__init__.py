"""Survive's side of the page."""

from functools import cache
from pathlib import Path

from skerry.core.contracts.presenter import Presenter
from skerry.core.language import N_
from skerry.games.survive.page.cues import cue
from skerry.games.survive.page.endings import ending, score
from skerry.games.survive.page.explanations import explain
from skerry.games.survive.page.levels import DAILY, LEVELS
from skerry.games.survive.page.loans import request
from skerry.games.survive.page.panels import panel
from skerry.games.survive.page.plans import plan
from skerry.games.survive.page.prompts import forced, lender, prompt, warning
from skerry.games.survive.page.running_score import running_score
from skerry.games.survive.page.tutorial import TUTORIAL
from skerry.games.survive.rulebook import rulebook_html

PRESENTER = Presenter(
    blurb=N_("The island is sinking. Alone or together, get its people past the sea's monsters to safety."),
    levels=LEVELS,
    daily=DAILY,
    tutorials=(TUTORIAL,),
    stylesheet=cache(lambda: Path(__file__).with_name("page.css").read_text("utf-8")),
    rulebook_html=rulebook_html,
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
