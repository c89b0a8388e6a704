"""Views to draw: from seeded random games, or laid out for a test. And ways to look at a drawing."""

import random
import re
from functools import cache

from skerry import games
from skerry.core.game import Game

TABLES = {
    "survive": ("survive", {"boats": 4, "volcano": "whirlpool"}),
    "islet for four": ("islet", {"players": 4}),
    "islet alone": ("islet", {"players": 1}),
}


@cache
def played(table):
    """The game's name, and a spectator's view after every third move of three games."""
    name, options = TABLES[table]
    views = []
    for seed in range(3):
        game, rng = Game(games.new_match(name, options, seed)), random.Random(seed)
        for step in range(450):
            if step % 3 == 0 or game.result:
                views.append(game.view(None))
            if game.result:
                break
            game.play(rng.choice(game.legal_moves()))
    return name, views


def survive_view(pawns, **rest):
    """`pawns` maps an id to its hex, whether it is aboard, and its value."""
    figures = ("boats", "serpents", "sharks", "whales", "squids", "dolphins", "whirlpools")
    placed = {name: dict(zip(("at", "aboard", "value"), pawn, strict=True)) for name, pawn in pawns.items()}
    return {"tiles": {}, "pawns": placed} | {key: [] for key in figures} | rest


def islet_view(heights, birds=(None, None)):
    tiles = {cell: {"tile": "sand-leaves", "height": height, "egg": None} for cell, height in heights.items()}
    return {"tiles": tiles, "seats": [{"bird": bird} for bird in birds]}


def defined(markup):
    return re.findall(r' id="([^"]+)"', markup)


def used(markup):
    return set(re.findall(r'(?:href="|url\()#([^")]+)', markup))


def by_key(scene):
    return {sprite.key: sprite for sprite in scene.sprites}
