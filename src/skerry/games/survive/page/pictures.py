"""Small inline pictures for buttons, panels and the rules."""

from functools import cache

from markupsafe import Markup

from skerry.core.kit.drawing import figure, icon
from skerry.games.survive.art import pawn_svg
from skerry.games.survive.page.captions import pawn_title
from skerry.games.survive.rules.pieces import PAWN_NAMES
from skerry.games.survive.rules.table import Table

POSES = ("pawn", "crew", "swimmer")
"""For each place."""


@cache
def sign(name: str) -> Markup:
    """One of the artist's symbols, as an icon."""
    return icon(f"survive-{name}")


def pawn_icon(table: Table, pawn: int) -> Markup:
    return figure(pawn_svg(PAWN_NAMES[pawn], table.values[pawn] or None, POSES[table.place_of(pawn)]))


def pawn_picture(pawn: int, value: int) -> Markup:
    return figure(pawn_svg(PAWN_NAMES[pawn], value or None), pawn_title(pawn, value))
