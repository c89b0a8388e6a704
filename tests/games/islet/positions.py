"""Small positions and random games for Islet's tests."""

import random

import skerry
from skerry.games import new_match

HOUSE_RULES = {"eggs": 2, "hand_limit": 12, "reserve": 6}
MODES = [
    {"players": 1},
    {"players": 1, **HOUSE_RULES},
    {"players": 2, "chaining": False, "hand_limit": 3, "reserve": 1},
    {"players": 3},
    {"players": 4, **HOUSE_RULES},
]


def row(*stacks, islet=""):
    """Stacks at 0,0 1,0 2,0 and so on: each a tile, or a whole stack."""
    return {f"{islet}{x},0": {"tile": s} if isinstance(s, str) else s for x, s in enumerate(stacks)}


def stack(tile, height=1, egg=None):
    return {"tile": tile, "height": height, "egg": egg}


def seat(bird=None, **fields):
    return {"bird": bird, "reserve": [], "free_eggs": 6} | fields


def position(tiles=None, *seats, **fields):
    """Two seats, unless more are given."""
    tiles = row("water-leaves") if tiles is None else tiles
    seats = [*seats, seat(), seat()][: max(2, len(seats))]
    return {"game": "islet", "tiles": tiles, "seats": seats, "bag": {"clay-leaves": 6}} | fields


def solo(bird="day:0,0", /, table=(), **fields):
    """The bird's cell meets c1, and not c2."""
    day = row(stack("water-leaves", 2), "sand-flowers", islet="day:")
    night = row("water-leaves", "water-branches", islet="night:")
    conditions = {"day": ["c1", "c2"], "night": ["c4"], "deck": ["c5", "c10"]}
    return position(day | night, seats=[seat(bird, **fields)], conditions=conditions) | dict(table)


def played(start, *moves):
    game = skerry.from_position(start, manual=True)
    for move in moves:
        game.play(move)
    return game


def random_game(options, seed):
    """Yields one manual match at every moment of a random game that lays whenever it can."""
    match, rng = new_match("islet", options, seed, manual=True), random.Random(seed)
    yield match
    while not match.over:
        moves = match.legal_moves() or list(match.chances())
        match.play(rng.choice([move for move in moves if move.startswith("lay")] or moves))
        yield match
