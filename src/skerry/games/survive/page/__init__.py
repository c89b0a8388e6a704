"""Survive's side of the page."""

from functools import partial
from pathlib import Path

from skerry.core.contracts.presenter import Presenter, stylesheet
from skerry.core.language import N_
from skerry.games.survive.page.cues import cue
from skerry.games.survive.page.endings import ending, score
from skerry.games.survive.page.explanations import explain
from skerry.games.survive.page.levels import DAILY, LEVELS
from skerry.games.survive.page.marks import ring
from skerry.games.survive.page.panels import panel
from skerry.games.survive.page.plans import plan, props, region
from skerry.games.survive.page.prompts import forced, lender, prompt, warning
from skerry.games.survive.page.rulebook_figures import rulebook_html
from skerry.games.survive.page.running_score import running_score
from skerry.games.survive.page.step_taps import as_tapped, step_taps
from skerry.games.survive.page.tile_requests import request
from skerry.games.survive.page.tutorial import TUTORIAL

PRESENTER = Presenter(
    blurb=N_("The island is sinking. Alone or together, get its people past the sea's monsters to safety."),
    levels=LEVELS,
    daily=DAILY,
    tutorials=(TUTORIAL,),
    stylesheet=partial(stylesheet, Path(__file__).parent, "marks", "panels", "buttons", "ending"),
    rulebook_html=rulebook_html,
    prompt=prompt,
    forced=forced,
    panel=panel,
    common_panel=True,
    explain=explain,
    cue=cue,
    plan=plan,
    props=props,
    step_taps=step_taps,
    as_tapped=as_tapped,
    region=region,
    ring=lambda view, place, kind: ring(place, kind),
    warning=warning,
    lender=lender,
    request=request,
    ending=ending,
    score=score,
    running_score=running_score,
)
