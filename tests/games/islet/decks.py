"""Decks for the tests."""

import tomllib
from pathlib import Path

EXAMPLE = Path(__file__).parents[3] / "examples/deck.toml"
TIDE_POOLS = tomllib.loads(EXAMPLE.read_text("utf-8"))
LOPSIDED = dict.fromkeys(TIDE_POOLS["tiles"], 0) | {"water-leaves": 31, "sand-leaves": 31, "clay-flowers": 28}
MARKUP = '<img src=x> [red] {n} & "q"'
"""A name that HTML, the terminal and `str.format` would each make something of."""


def deck_of(side, cards=13, **more):
    """The same tests on both sides of every card."""
    return {"cards": [{"day": side, "night": side, **more} for _ in range(cards)]}
