"""Games at chosen moments, and a way to play any game on, for tests of the page itself."""

import random

from skerry import games
from skerry.core.record import write_record

SECRET_GAME, OPEN_GAME = "islet", "survive"
KNOWN_TILES = ".panel-hand [data-tap^='tile:']:not([data-tap*='?'])"
MOST_TAPS = 2000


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
