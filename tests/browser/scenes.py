"""Games at chosen moments, and a way to play any game on, for tests of the page itself."""

import random

from skerry import games
from skerry.core.record import write_record

SECRET_GAME, OPEN_GAME = "islet", "survive"
KNOWN_TILES = ".panel-hand [data-tap^='tile:']:not([data-tap*='?'])"
MOST_TAPS = 2000
FEW_BACKS = {
    "beach": ("shark", "whale", "boat", "dolphin", "wind", "repel-shark"),
    "forest": ("whirlpool", "boat", "move-serpent", "move-shark"),
    "mountain": ("volcano", "shark"),
}


def played(game, steps=None, seed=3, **options):
    """Seeded random play: to the first turn of seat 0 after so many steps, or else to the end."""
    match = games.new_match(game, options, seed)
    match.deal()
    rng = random.Random(seed)
    while not match.over:
        if (
            steps is not None
            and len(match.steps) >= steps
            and match.state.at_turn_start()
            and not match.to_move
        ):
            break
        moves = match.legal_moves()
        match.play("end" if "end" in moves and rng.random() < 0.3 else rng.choice(moves))
    return match


def record_of(game, steps=None, **options):
    return write_record(played(game, steps, **options))


def small_island(hidden=FEW_BACKS, **options):
    """The start of a game of Survive with a tile for each back, so that it is short. Other pawns are dead."""
    match = games.new_match(OPEN_GAME, options, 5)
    start, tiles = match.ruleset.write_position(match.state), {}
    for terrain, backs in hidden.items():
        hexes = [hex for hex, laid in start["tiles"].items() if laid == terrain]
        tiles |= dict.fromkeys(hexes[: len(backs)], terrain)
    return start | {
        "tiles": tiles,
        "backs": {terrain: dict.fromkeys(backs, 1) for terrain, backs in hidden.items()},
        "pawns": {
            name: pawn if pawn["at"] in tiles else {"at": "dead"} for name, pawn in start["pawns"].items()
        },
    }


def last_turn(game, **options):
    """The keywords of `open_game` for a game that is a few moves from its end."""
    match = played(game, **options)
    starts = [at for at, (_, state) in enumerate(match.history(), 1) if state.at_turn_start()]
    return {"record": write_record(match), "at": [at for at in starts if at < len(match.steps)][-1]}


def hurry_on(screen, rng):
    """One tap that tends to bring the end nearer."""
    choices = screen.choices()
    screen.tap("end" if "end" in choices else rng.choice(choices))


def play_out(screen):
    rng = random.Random(1)
    for _ in range(MOST_TAPS):
        if screen.over:
            return
        hurry_on(screen, rng)
    raise AssertionError("the game does not end")
