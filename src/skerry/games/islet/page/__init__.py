"""Islet's side of the page: prompts, panels, cues, the ending, guided games and the rules."""

from functools import partial
from pathlib import Path

from skerry.core.contracts.presenter import Presenter, stylesheet
from skerry.core.language import N_
from skerry.games.islet.art import layout
from skerry.games.islet.custom_deck.builder import BUILDER
from skerry.games.islet.page.cues import cue
from skerry.games.islet.page.endings import ending, score
from skerry.games.islet.page.explanations import explain
from skerry.games.islet.page.levels import DAILY, LEVELS
from skerry.games.islet.page.marks import on_cell
from skerry.games.islet.page.panels import panel
from skerry.games.islet.page.plans import plan, props, region
from skerry.games.islet.page.prompts import forced, prompt, warning
from skerry.games.islet.page.rulebook_figures import rulebook_html
from skerry.games.islet.page.running_score import running_score
from skerry.games.islet.page.solo_tutorial import FIRST_SOLO
from skerry.games.islet.page.step_taps import step_taps
from skerry.games.islet.page.tutorial import FIRST_GAME
from skerry.games.islet.page.unwinnable import why_unwinnable

PRESENTER = Presenter(
    blurb=N_("Build an islet tile by tile, walk your bird across it, and lay more eggs than anybody else."),
    levels=LEVELS,
    daily=DAILY,
    tutorials=(FIRST_GAME, FIRST_SOLO),
    stylesheet=partial(stylesheet, Path(__file__).parent, "buttons", "ending", "marks", "panels"),
    rulebook_html=rulebook_html,
    builder=BUILDER,
    prompt=prompt,
    forced=forced,
    panel=panel,
    explain=explain,
    cue=cue,
    plan=plan,
    props=props,
    step_taps=step_taps,
    region=region,
    ring=lambda view, place, kind: on_cell(layout(view), place, kind, tapped=False),
    warning=warning,
    lender=lambda view, move: None,
    ending=ending,
    score=score,
    running_score=running_score,
    why_unwinnable=why_unwinnable,
)
