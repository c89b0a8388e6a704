"""How a game came out: the count, pawn by pawn."""

from markupsafe import Markup

from skerry.core.io.fields import Json
from skerry.core.language import _
from skerry.games.survive.format.view import View, sample_state
from skerry.games.survive.page.known_score import Pile, pile
from skerry.games.survive.page.panels import PILES
from skerry.games.survive.page.pictures import pawn_picture, sign
from skerry.games.survive.rules.pieces import DEAD, SAVED
from skerry.games.survive.text.events import outcome


def ending(view: View, result: Json) -> Markup:
    """Each part appears after the one before: the dead, then the saved, and only then the verdict."""
    table = sample_state(view)
    count = _count("dead", pile(table, DEAD)) + _count("saved", pile(table, SAVED))
    seated = view["seat"] is not None
    escape = _("You escaped!") if seated else _("They escaped!")
    title = escape if result["winners"] else _("Lost to the sea")
    verdict = outcome(result["saved"], result["dead"], to_a_player=seated)
    html = Markup('<div class="survive-ending survive-pile reveal">{}<h2>{}</h2><p>{}</p></div>')
    return html.format(count, title, verdict)


def _count(kind: str, pawns: Pile) -> Markup:
    """The least valuable come first, and the total last."""
    row = Markup().join(pawn_picture(*pawn) for pawn in sorted(pawns.pawns, key=lambda pawn: pawn[1]))
    html = Markup('<div class="caption">{} {}</div>{}<b class="figure {}">{}</b>')
    return html.format(sign(kind), _(PILES[kind]), row, "good" if kind == "saved" else "bad", pawns.points)


def score(result: Json) -> str:
    return _("{saved} saved to {dead} lost", saved=result["saved"], dead=result["dead"])
