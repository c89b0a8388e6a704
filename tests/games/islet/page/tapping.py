"""Playing Islet through its presenter, as the page does."""

import random
from xml.etree import ElementTree

from skerry import games
from skerry.core.language import _
from skerry.games.islet.page import PRESENTER
from tests.games.islet.decks import TIDE_POOLS

VARIANTS = {
    "two": {},
    "four": {"players": 4},
    "solo": {"players": 1},
    "house rules": {"players": 1, "reserve": 5, "hand_limit": 10, "chaining": False, "eggs": 4},
    "own deck": {"players": 1, "easy": True, "deck": TIDE_POOLS},
}


def ask(match, *taps):
    return PRESENTER.prompt(match.view(match.to_move), taps)


def choices(match, *taps):
    return {choice.tap: choice for choice in ask(match, *taps).choices}


def lively_game(options, seed):
    """A match at each of its decisions. It lays when it can, so that every verb comes up."""
    match, rng = games.new_match("islet", options, seed), random.Random(seed)
    while not match.over:
        yield match
        legal = match.legal_moves()
        eggs = [choice for choice in ask(match).choices if choice.label == _("Lay here")]
        tiles = [move for move in legal if move.startswith("place")]
        if eggs and rng.random() < 0.8:
            match.play(*(eggs[0].moves or choices(match, eggs[0].tap)["toll:bag"].moves))
        else:
            match.play(rng.choice(tiles if tiles and rng.random() < 0.9 else legal))
    yield match


def at(start, *moves):
    """A manual match, some moves on from a position."""
    match = games.match_from_position(start, manual=True)
    match.play(*moves)
    return match


def well_formed(markup):
    """The markup as a tree. The page's policy allows no inline style."""
    assert "style" not in markup
    return ElementTree.fromstring(f"<div>{markup}</div>")
