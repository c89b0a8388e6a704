"""Why no game can start from a draft. What the reader of positions has refused is shown on the board."""

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.editor import Fault
from skerry.core.errors import BadPosition
from skerry.core.io.fields import Json
from skerry.core.kit.drawing import captions
from skerry.core.language import _
from skerry.games.survive.art import centre
from skerry.games.survive.editor.drafts import KINDS
from skerry.games.survive.format.view import Position
from skerry.games.survive.page import marks
from skerry.games.survive.rules.board import NUMBERS
from skerry.games.survive.text import names


def why_empty(draft: Json) -> str:
    return "" if draft["pawns"] else _("put at least one pawn on the board")


def why_unplayable(position: Position) -> str:
    """S33: a game with no pawn on the board is over."""
    if any(pawn["at"] in NUMBERS for pawn in position["pawns"].values()):
        return ""
    return _("no pawn is left on the board, so the game is over")


def fault(draft: Json, refusal: BadPosition) -> Fault:
    key, *rest = map(str, refusal.location)
    subject, places = "", refusal.places
    if key == "pawns" and rest:
        subject, places = names.the_pawn(rest[0]), (draft["pawns"][rest[0]]["at"],)
    elif key in KINDS:
        subject = names.the_figure(KINDS[key])
    elif key == "backs" and rest:
        subject = _("Under {tile}", tile=names.a_tile(rest[0]))
    elif key == "boats_to_place":
        subject = _("Boats still to place")
    drawn = [mark for place in places if place in NUMBERS for mark in _pointed_out(place)]
    return Fault(f"{subject}: {refusal.reason}" if subject else refusal.reason, drawn)


def _pointed_out(hex: str) -> list[Sprite]:
    """The reason calls the hex by its name, which the board does not otherwise show."""
    name = Sprite(f"name:{hex}", *centre(hex), captions([(hex, 0, -54)], 34))
    return [marks.ring(hex, "mark-danger mark-pulse"), marks.alarm(hex), name]
