"""A game as a pickle holds it. Compiled objects cannot be pickled, so the moves are played again."""

from typing import Any

from skerry.core.contracts.ruleset import Ruleset
from skerry.core.errors import BadRecord
from skerry.core.game import Game, match_of
from skerry.core.io.fields import Field, Json
from skerry.core.io.positions import is_mid_turn
from skerry.core.match import Match
from skerry.core.native.rng import seeded
from skerry.core.record import replay_entries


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
