"""The numbers behind Islet's bots: a few set by hand, and those that scripts/training learns."""

import json
from functools import cache
from pathlib import Path

from skerry.core.errors import BadOptions
from skerry.core.io.fields import Field, Json
from skerry.games.islet.format.options import read_options, settings_of
from skerry.games.islet.rules.deal import set_up
from skerry.games.islet.rules.state import Islet
from skerry.games.islet.rules.table import Table
from skerry.games.islet.strategy.evaluator import Network
from skerry.games.islet.strategy.strategy import Calibration, IsletStrategy

_TUNED = Path(__file__).with_name("weights.json")

PLAIN = {
    # In eggs of lead.
    "race": {
        "eggs_left": -3.0,
        "further_eggs": -3.0,
        "more_eggs": 1.5,
        "more_tiles": 0.25,
        "nest_cards": 0.33,
        "terrain_cards": 0.25,
        "discards": -0.3,
        "lacking_for_one": -0.15,
        "lacking_for_two": -0.08,
        "secured_units": 0.1,
        "first_secured_terrain": 0.1,
        "second_secured_terrain": 0.2,
        "third_secured_terrain": 0.2,
        "highest_egg": 0.05,
    },
    # In tiles.
    "quest": {
        "eggs_left": -40.0,
        "further_eggs": -40.0,
        "more_eggs": 17.0,
        "more_tiles": 1.3,
        "nest_cards": 0.9,
        "terrain_cards": 0.9,
        "discards": -1.0,
        "lacking_for_one": -1.1,
        "lacking_for_two": -0.6,
        "secured_units": 0.4,
        "reserve_short": -1.0,
        "met_here": 1.0,
        "gap_here": -0.2,
        "no_card_here": -8.5,
        "steps_to_jump": -1.2,
        "met_there": 1.7,
        "gap_there": -0.6,
        "chain": 0.3,
        "twins": 0.3,
        "none_met_here": -1.4,
    },
}
"""Where tuning starts; and in a race, the easy bots' whole judgement."""

_MARGIN = {"race": 2.0, "quest": 6.0}
_SLOPPINESS = {"race": 1.4, "quest": 2.0}
_SHORTEST_LOOKAHEAD = 3


def mode_of(players: int) -> str:
    """One network serves for a race of any size, and another for the solo game."""
    return "quest" if players == 1 else "race"


def opening(players: int, options: Json, seed: str) -> Islet:
    """A new table, with the usual options unless others are given."""
    return set_up(
        settings_of(read_options(Field({"players": players, **options}, "options", BadOptions))), seed
    )


@cache
def feature_names(players: int) -> list[str]:
    """In the order in which a network reads them."""
    strategy = IsletStrategy(players, Network([], []), Calibration(0, 0, 1, 0), 0, 0, 0)
    names: list[str] = []
    strategy.extractor.features.names = names
    strategy.features(opening(players, {}, "0"), 0)
    return names


def network_of(players: int, weights: Json) -> Network:
    """A feature that the weights leave out counts for nothing."""
    nothing = [0.0] * (1 + len(weights["outputs"]))
    return Network(
        [weights["rows"].get(name, nothing) for name in feature_names(players)], weights["outputs"]
    )


def plain_weights(players: int) -> Json:
    return {"rows": {name: [weight] for name, weight in PLAIN[mode_of(players)].items()}, "outputs": []}


@cache
def tuned_weights() -> Json:
    weights: Json = json.loads(_TUNED.read_text(encoding="utf-8"))
    return weights


@cache
def _network(players: int, tuned: bool) -> Network:
    return network_of(players, tuned_weights()[mode_of(players)] if tuned else plain_weights(players))


def judge_with(players: int, network: Network) -> IsletStrategy:
    mode, calibration = mode_of(players), Calibration(*tuned_weights()["odds"][str(players)])
    turns = max(_SHORTEST_LOOKAHEAD, players + 1)  # As far as the end of the seat's next turn.
    return IsletStrategy(players, network, calibration, _MARGIN[mode], _SLOPPINESS[mode], turns)


def tuned_strategy(table: Table) -> IsletStrategy:
    return judge_with(table.players, _network(table.players, tuned=True))


def plain_strategy(table: Table) -> IsletStrategy:
    return judge_with(table.players, _network(table.players, tuned=False))


def easy_strategy(table: Table) -> IsletStrategy:
    """Alone there is nobody to go easy on, and the plain weights lose most games."""
    return tuned_strategy(table) if table.settings.solo else plain_strategy(table)
