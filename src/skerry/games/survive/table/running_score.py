"""How a running game stands, for a list of games."""

from skerry.core.fields import Json
from skerry.core.language import _
from skerry.games.survive.reading import imagine
from skerry.games.survive.rules.pieces import DEAD, SAVED
from skerry.games.survive.table.tally import pile


def running_score(view: Json) -> str:
    """As the table shows it: a pile with a face-down pawn is an estimate."""
    table = imagine(view)
    piles = pile(table, SAVED), pile(table, DEAD)
    saved, dead = (f"≈{each.estimate}" if each.face_down else each.points for each in piles)
    return _("{saved} saved to {dead} lost", saved=saved, dead=dead)
