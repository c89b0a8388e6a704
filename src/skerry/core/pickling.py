"""Games and states as pickles hold them. Compiled objects cannot be pickled, so they are made again."""

from collections.abc import Callable
from typing import Any

from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import BadRecord
from skerry.core.game import Game, match_of
from skerry.core.io.fields import Field, Json
from skerry.core.io.positions import is_mid_turn
from skerry.core.match import Match
from skerry.core.native.rng import seeded
from skerry.core.native.search_state import State, parts_of
from skerry.core.record import replay_entries
from skerry.core.searching import family_of


def state_of(game: Game) -> Json:
    """Like a record, but it may begin in the middle of a turn, as a bot's stand-in does."""
    match = match_of(game)
    start = match.ruleset.write_position(match.start)
    return {
        "start": start,
        "seed": match.seed,
        "manual": match.manual,
        "names": match.names,
        "moves": game.moves,
    }


def game_of(state: Json, ruleset: Ruleset[Any]) -> Game:
    if is_mid_turn(state["start"]):  # A view that shows everything leaves nothing to be dealt.
        start = ruleset.sample_state(state["start"] | {"seat": None}, seeded("", ""))
    else:
        start = ruleset.read_position(Field(state["start"], "start", BadRecord))
    match = Match(ruleset, start, state["seed"], manual=state["manual"])
    match.names = state["names"]
    replay_entries(match, state["moves"])
    return Game(match)


def packed_state(state: State, rulesets: Callable[[str], Ruleset[Any]]) -> tuple[Json, list[list[int]]]:
    """A spectator's view that shows everything, and the layout that keeps the actions in their order."""
    table, family = parts_of(state)
    ruleset = rulesets(family.game)
    return ruleset.view(table, None) | ruleset.write_position(table), family.support.layout(table)


def unpacked_state(view: Json, layout: list[list[int]], ruleset: Ruleset[Any]) -> State:
    table, family = ruleset.sample_state(view, seeded("", "")), family_of(ruleset, view)
    family.support.restore_layout(table, layout)
    return State(table, family)
