"""Survive, as the rest of Skerry sees it."""

from skerry import games
from skerry.core.drawing import standalone
from skerry.core.ruleset import Ruleset
from skerry.games.survive import (
    facts,
    notation,
    options,
    position,
    questions,
    reading,
    refusals,
    status,
    wording,
)
from skerry.games.survive.rules import deal
from skerry.games.survive.rules.survive import Survive

RULESET = Ruleset[Survive](
    name="survive",
    title="Survive",
    options=options.OPTIONS,
    read_options=options.read_options,
    set_up=lambda chosen, seed: deal.set_up(options.settings_of(chosen), seed),
    dealer=deal.SurviveDealer,
    read_position=reading.read_position,
    write_position=position.write_position,
    result=position.result,
    view=position.view,
    imagine=reading.imagine,
    has_secrets=lambda table: False,
    write_move=notation.write_move,
    read_move=notation.read_move,
    refusal=refusals.refusal,
    fact=facts.fact,
    words=wording.words,
    question=status.status,
    verdict=questions.verdict,
    picture=lambda view: standalone(games.artist("survive"), view),
)
