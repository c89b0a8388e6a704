"""Asking a partner for their tile."""

from skerry.core.contracts.presenter import Prompt
from skerry.core.language import _
from skerry.games.survive.format.notation import read_move
from skerry.games.survive.format.view import View, sample_state
from skerry.games.survive.page import marks
from skerry.games.survive.rules.board import HEXES, NAMES
from skerry.games.survive.rules.moves import source_of, subject_of, target_of
from skerry.games.survive.rules.pieces import (
    BACK_NAMES,
    BOAT,
    DOLPHIN,
    WIND_TILE,
    is_move_tile,
    is_repel_tile,
)
from skerry.games.survive.text import names


def request(view: View, text: str) -> Prompt:
    """The play of a tile, as a question to its holder, with marks on what it would move."""
    table = sample_state(view)
    move = read_move(table, text.lower().split())
    tile = subject_of(move)
    title = names.back(BACK_NAMES[tile])
    if is_repel_tile(tile):
        asked = _("May I play “{tile}”, to drive it off before it strikes?", tile=title)
        return Prompt(asked, marks=[marks.ring(NAMES[table.focus], "mark-danger")])
    if is_move_tile(tile):
        way = [NAMES[source_of(move)], NAMES[target_of(move)]]
        asked = _("May I play “{tile}”, to send it where the arrow points?", tile=title)
        return Prompt(asked, marks=[marks.arrow("request", way, "route"), marks.ring(way[1], "mark-chosen")])
    if tile == WIND_TILE:
        figure, asked = BOAT, _("May I play “{tile}”, to sail three hexes for free?", tile=title)
    else:
        figure, asked = DOLPHIN, _("May I play “{tile}”, to ride three hexes for free?", tile=title)
    places = [NAMES[hex] for hex in range(HEXES) if table.count(figure, hex)]
    return Prompt(asked, marks=[marks.ring(place, "mark-chosen") for place in places])
