"""Islet, as the rest of Skerry knows it."""

from skerry.core.contracts.ruleset import Ruleset
from skerry.core.contracts.searching import Searching
from skerry.core.io.fields import Json
from skerry.games import adviser, artist, encoding, terminal
from skerry.games.islet.format.facts import fact_of
from skerry.games.islet.format.notation import read_move, write_move
from skerry.games.islet.format.options import OPTIONS, read_options, settings_of
from skerry.games.islet.format.read import read_position
from skerry.games.islet.format.unknown_tiles import with_tiles_dealt
from skerry.games.islet.format.view import sample_state
from skerry.games.islet.format.write import write_position, write_result, write_view
from skerry.games.islet.rules.deal import IsletDealer, set_up
from skerry.games.islet.rules.search_support import IsletSupport
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.text.events import words
from skerry.games.islet.text.refusals import refusal
from skerry.games.islet.text.status import question, verdict


def _picture(view: Json) -> str:
    from skerry.core.kit.drawing import standalone  # A simulation never pays for the art.

    return standalone(artist("islet"), view)


RULESET: Ruleset[Islet] = Ruleset(
    name="islet",
    title="Islet",
    options=OPTIONS,
    read_options=read_options,
    set_up=lambda options, seed: set_up(settings_of(options), seed),
    dealer=IsletDealer,
    deal_unknown=with_tiles_dealt,
    read_position=read_position,
    write_position=write_position,
    result=write_result,
    view=write_view,
    sample_state=sample_state,
    has_secrets=lambda table: not table.settings.solo,
    write_move=write_move,
    read_move=read_move,
    refusal=refusal,
    fact=fact_of,
    words=words,
    question=question,
    verdict=verdict,
    picture=_picture,
    printed=lambda view: terminal("islet").printed(view),
    searching=Searching(
        support=IsletSupport(),
        encoding=lambda: encoding("islet").encoding(),
        strategy=lambda table: adviser("islet").strategy(table),
    ),
)
