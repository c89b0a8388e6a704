"""Survive, as the rest of Skerry sees it."""

from skerry import games
from skerry.core.contracts.ruleset import Ruleset
from skerry.core.contracts.searching import Searching
from skerry.games.survive.format import facts, notation, options, read, view, write
from skerry.games.survive.rules import deal
from skerry.games.survive.rules.search_support import SurviveSupport
from skerry.games.survive.rules.state import Survive
from skerry.games.survive.text import events, refusals, status

RULESET = Ruleset[Survive](
    name="survive",
    title="Survive",
    options=options.OPTIONS,
    read_options=options.read_options,
    set_up=lambda chosen, seed: deal.set_up(options.settings_of(chosen), seed),
    dealer=deal.SurviveDealer,
    read_position=read.read_position,
    write_position=write.write_position,
    result=write.write_result,
    view=write.write_view,
    sample_state=view.sample_state,
    has_secrets=lambda table: False,
    write_move=notation.write_move,
    read_move=notation.read_move,
    refusal=refusals.refusal,
    fact=facts.fact,
    words=events.words,
    question=status.question,
    verdict=status.verdict,
    picture=lambda seen: games.picture("survive", seen),
    printed=lambda seen: games.terminal("survive").printed(seen),
    searching=Searching(
        support=SurviveSupport(),
        encoding=lambda: games.encoding("survive").encoding(),
        strategy=lambda table: games.adviser("survive").strategy(table),
    ),
)
