"""Islet, as the rest of Skerry sees it."""

from skerry import games
from skerry.core.contracts.ruleset import Ruleset
from skerry.core.contracts.searching import Searching
from skerry.games.islet.format import facts, notation, options, read, unknown_tiles, view, write
from skerry.games.islet.rules import deal
from skerry.games.islet.rules.search_support import IsletSupport
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.text import events, refusals, status

RULESET = Ruleset[Islet](
    name="islet",
    title="Islet",
    options=options.OPTIONS,
    read_options=options.read_options,
    set_up=lambda chosen, seed: deal.set_up(options.settings_of(chosen), seed),
    dealer=deal.IsletDealer,
    deal_unknown=unknown_tiles.with_tiles_dealt,
    read_position=read.read_position,
    write_position=write.write_position,
    result=write.write_result,
    view=write.write_view,
    sample_state=view.sample_state,
    has_secrets=lambda table: not table.settings.solo,
    write_move=notation.write_move,
    read_move=notation.read_move,
    refusal=refusals.refusal,
    fact=facts.fact,
    words=events.words,
    question=status.question,
    verdict=status.verdict,
    picture=lambda seen: games.picture("islet", seen),
    printed=lambda seen: games.terminal("islet").printed(seen),
    searching=Searching(
        support=IsletSupport(),
        encoding=lambda: games.encoding("islet").encoding(),
        strategy=lambda table: games.adviser("islet").strategy(table),
    ),
)
