"""How a running game stands, for a list of games."""

from skerry.core.language import _
from skerry.games.survive.format.view import View, sample_state
from skerry.games.survive.page.known_score import pile
from skerry.games.survive.rules.pieces import DEAD, SAVED


def running_score(view: View) -> str:
    """As the table shows it: a pile with a face-down pawn is an estimate."""
    table = sample_state(view)
    piles = pile(table, SAVED), pile(table, DEAD)
    saved, dead = (f"≈{each.estimate}" if each.face_down else each.points for each in piles)
    return _("{saved} saved to {dead} lost", saved=saved, dead=dead)
