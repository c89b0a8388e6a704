"""Makes a `skerry.State` from a match, and reads what callers pass to its compiled methods."""

import json
from functools import cache
from operator import index
from typing import Any

from skerry.core.contracts.ruleset import Ruleset
from skerry.core.contracts.searching import Searching
from skerry.core.errors import BadOptions, IllegalMove
from skerry.core.io.fields import Field, Json, quoted
from skerry.core.language import _
from skerry.core.match import Match
from skerry.core.native import state as engine
from skerry.core.native.episode import Encoding
from skerry.core.native.rng import Rng, seeded
from skerry.core.native.search_state import Family, State
from skerry.core.options import read_seed

_SHORT_SEEDS = 1 << 128


def sample_of(match: Match, seed: object, seat: object) -> State:
    """Made from the seat's view, so that nothing else can get into it."""
    viewer = _read_seat(match.state, seat)
    view = match.view(viewer)
    table = match.ruleset.sample_state(view, seeded("", ""))
    return State(table, family_of(match.ruleset, view)).sample(seed, viewer)


def family_of(ruleset: Ruleset[Any], view: Json) -> Family:
    searching, notation = ruleset.searching, ruleset.notation
    if searching is None or notation is None:
        raise BadOptions(_("{game} cannot be searched", game=ruleset.title))
    return Family(
        game=ruleset.name,
        options=json.dumps(view["options"], sort_keys=True),
        support=searching.support,
        encoding=_encoding(searching),
        new_strategy=searching.strategy,
        write_move=notation.write,
        read_rng=_read_rng,
        read_seat=_read_seat,
        read_action=_read_action,
        refusal=_refusal,
    )


@cache
def _encoding(searching: Searching) -> Encoding:
    return searching.encoding()


def _read_rng(seed: object, purpose: str) -> Rng:
    plain = type(seed) is int and 0 <= seed < _SHORT_SEEDS
    return seeded(str(seed) if plain else read_seed(Field(seed, "seed", BadOptions)), purpose)


def _read_seat(table: engine.State, seat: object) -> int:
    """None is the seat that decides; or, while none does, the seat whose turn it is."""
    if seat is None:
        return table.actor() if table.actor() >= 0 else (table.turn - 1) % table.players
    if type(seat) is int and 0 <= seat < table.players:
        return seat
    return Field(seat, "seat", BadOptions).whole(0, table.players - 1)


def _read_action(action: Any) -> int:
    try:
        if not isinstance(action, bool):
            return index(action)
    except TypeError:
        pass
    raise IllegalMove(_("an action is a whole number, not {value}", value=quoted(action)))


def _refusal(table: engine.State, action: object) -> IllegalMove:
    if table.actor() == engine.NOBODY:
        return IllegalMove(_("the game is over"))
    listing = "outcomes()" if table.actor() == engine.CHANCE else "actions()"
    return IllegalMove(
        _("{action} is not among this state's {listing}", action=quoted(action), listing=listing)
    )
